import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../sheets/load.ts';
import { runScenarios } from './scenarios.ts';

const game = await loadGame('games/skirmish');
const runText = (text) => runScenarios(game, [{ name: 'a.txt', text }]);
const run = (lines) => runText(`scenario: One\n${lines.replaceAll('; ', '\n')}`);
const CHECK = 'expect my health: 20';

test.each([
  ['expect my health: 19', '20'],
  ['expect enemy mana: 1', '0'],
  ['expect turn: 2', '1'],
  ['expect whose turn: enemy', 'me'],
  ['expect my hand: ogre', 'empty'],
  ['my hand: ogre; expect my hand: empty', 'ogre 3/3'],
  ['my hand: ogre; expect my hand: 2 cards', '1 card'],
  ['my deck: ogre, golem; expect my deck: golem, ogre', 'ogre 3/3, golem 2/4'],
  ['my board: ogre (damage 1); expect my board: ogre 3/3', 'ogre 3/2'],
  ['my board: ogre; expect my board: ogre (damage 1)', 'ogre 3/3 (damage 0)'],
  ['my board: ogre (taunt); expect my board: ogre (no taunt)', 'ogre 3/3 (taunt)'],
  ['my board: ogre; expect my board: ogre (asleep)', 'ogre 3/3'],
  ['expect result: draw', 'playing'],
  ['my health: 0; expect result: I win', 'enemy wins'],
  ['finish: easy; expect result: aborted', 'draw'],
  ['my hand: damager; play damager; expect abilities: none', 'zap'],
  ['my hand: ogre; expect refused: play ogre', 'the move is legal'],
  ['expect log: Ogre', 'it is not in the log'],
  ['my hand: damager; play damager; expect log: takes 3; expect log: You play', 'it is only earlier in the log'],
  ['my hand: ogre; play ogre; expect not in log: ogre', 'You play Ogre.'],
  [`my hand: ogre; end turn; ${CHECK}`, 'the only legal moves are "play my ogre"'],
  [`enemy hand: ogre; enemy plays ogre; ${CHECK}`, 'the only legal moves are "end turn"'],
  [`my board: ogre (stunned); my deck: golem; attack enemy with ogre; ${CHECK}`, 'the only legal moves are "end turn"'],
  [`my health: 0; end turn; ${CHECK}`, 'the match is over'],
])('%s fails', (lines, actual) => {
  expect(run(lines)).toMatchObject({ ok: false, failed: 1, problems: [], scenarios: [{ failure: { actual } }] });
});

test.each([
  ['my hand: ogre; play ogre', 'line 1: this scenario checks nothing'],
  [`my hand: orge; ${CHECK}`, 'line 2: unknown card "orge". Did you mean "ogre"?'],
  [`my hand: monster; ${CHECK}`, 'line 2: several cards are called "monster". Use an id, such as ogre,'],
  [`my baord: ogre; ${CHECK}`, 'Did you mean "my board"?'],
  [`my board: ogre (tuant); ${CHECK}`, 'Did you mean "taunt"?'],
  [`my board: ogre (damage); ${CHECK}`, '"damage" needs a number'],
  [`my board: ogre (damage 3); ${CHECK}`, 'no defense left'],
  [`my board: ogre (taunt; ${CHECK}`, 'unknown card'],
  [`my deck: ogre 9/9; ${CHECK}`, 'starts as printed'],
  [`my deck: ogre x999999999; ${CHECK}`, 'at most 10000 cards'],
  [`my health: lots; ${CHECK}`, 'not a whole number'],
  [`my mana: 1; ${CHECK}`, 'this game has no mana'],
  [`player 3 hand: ogre; ${CHECK}`, 'no player 3'],
  [`my hand: ogre; my hand: golem; ${CHECK}`, 'line 3: "my hand" is given twice'],
  [`turn: 2; whose turn: me; ${CHECK}`, "turn 2 is player 2's"],
  [`deal; my hand: ogre; ${CHECK}`, 'no position can go with it'],
  [`plya ogre; ${CHECK}`, 'Did you mean "play"?'],
  [`attack ogre; ${CHECK}`, 'attack TARGET with CARD'],
  [`end turn; my health: 20; ${CHECK}`, 'line 3: the position comes before the first move'],
  ['expect my health 20', 'a colon is missing'],
  ['expcet my health: 20', 'Did you mean "expect"?'],
  ['expect reslut: draw', 'Did you mean "result"?'],
  ['expect refused: play orge', 'Did you mean "ogre"?'],
  ['expect abilities: zpa', 'Did you mean "zap"?'],
  ['expect log:', 'give some words'],
  [`setting: strike back = yes; setting: starting helth = 3; ${CHECK}`, 'line 3: unknown setting "starting helth"'],
  [`format: 2; ${CHECK}`, 'Update Cardwright'],
  [`${CHECK}; senario: Two; ${CHECK}`, 'line 3: start a scenario with'],
])('%s is a mistake', (lines, message) => {
  const { ok, problems } = run(lines);
  expect(ok).toBe(false);
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
});

test('a file with no scenario does not pass', () => {
  expect(runText('# To do').problems).toMatchObject([{ file: 'a.txt', line: 1 }]);
});

test('lines above the first scenario are shared, and can be replaced', () => {
  const text = 'my health: 5\nscenario: A\nexpect my health: 5\nscenario: B\nmy health: 6\nexpect my health: 6';
  expect(runText(text)).toMatchObject({ ok: true, passed: 2 });
});

test('case, spacing, titles and curly quotes make no difference', () => {
  const text = 'Scenario:A\r\n  My  Hand : Fire Imp \r\nI play A.Damager\r\nExpect Player 2’s Health:17\r\n';
  expect(runText(text)).toMatchObject({ ok: true, passed: 1 });
});

test("the manual's examples pass", async () => {
  const blocks = [...readFileSync('docs/scenarios.md', 'utf8').matchAll(/```text\n(scenario:.*?)```/gs)];
  const texts = blocks.map(([, text]) => text);
  expect(runText(texts.slice(0, 3).join('\n'))).toMatchObject({ ok: true, passed: 3 });
  for (const [at, id] of ['fantasy', 'armada', 'pantheon'].entries())
    expect(runScenarios(await loadGame(id), [{ name: 'a.txt', text: texts[3 + at] }]).ok).toBe(true);
});
