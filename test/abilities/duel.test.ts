import { expect, test } from 'vitest';
import { testGame } from '../../src/index.ts';
import { CIRCUMSTANCES, FANTASY_WORDS } from '../../src/rulesets/fantasy/adventure/dialect.ts';
import { coverageOf, failures, inExpression, items } from './coverage.ts';

const FIXTURE = 'test/abilities/duel';
const { game, run, rows, fires } = await coverageOf(FIXTURE);

test.each([FIXTURE, 'games/fantasy'])('the scenarios of %s hold', async (path) => {
  const report = await testGame(path);
  expect([...report.problems, ...failures(report)]).toEqual([]);
  expect(report.ok).toBe(true);
});

test.each([
  ['moment', FANTASY_WORDS.moments, (row, word) => row.trigger.endsWith(word)],
  ['effect', FANTASY_WORDS.effects, (row, word) => row.effect === word],
  ['location', FANTASY_WORDS.locations, (row, word) => items(row.location).includes(word)],
  ['name', [...Object.keys(CIRCUMSTANCES), 'points'], inExpression],
])("a scenario depends on each %s of Card Fantasy's", (_kind, words, uses) => {
  expect(words.filter((word) => !rows.some((row) => uses(row, word) && fires(row)))).toEqual([]);
});

test('rules text speaks of rounds, and says "If" of a passive', () => {
  const text = (id) => game.cards.find((card) => card.id === id).text;
  expect(text('closer')).toMatch(/^At the end of the round: /);
  expect(text('reader')).toBe('If your opponent named Wit, this card has +7 Wit.');
});

test.each([
  ['environment: forj', 'Did you mean "forge"?'],
  ['round: 16', 'only 15 rounds'],
  ['turn: 2', 'unknown word "turn"'],
  ['my total: 3', 'a total comes from a round'],
  ['my hand: pawn, pawn', 'holds "pawn" only once'],
  ['my queue: pawn, rook', 'a queue holds 1 here'],
  ['my hand: pawn 3/2', 'as in "pawn (might 3)"'],
  ['play pawn', '"play CARD for STAT"'],
  ['play pawn for mihgt', 'Did you mean "might"?'],
])('"%s" is a mistake', (line, message) => {
  const { problems } = run(`scenario: One\nmode: adventure\n${line}\nexpect my points: 0`);
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['expect my total: 0', 'none yet'],
  ['expect environment: forge', 'plain'],
  ['expect round: 2', '1'],
  ['expect my hand: pawn (wit 1), rook', 'pawn (wit 20), rook'],
])('"%s" fails', (line, actual) => {
  expect(run(`scenario: One\n${line}`).scenarios).toMatchObject([{ failure: { actual } }]);
});
