import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BOT_NAMES, balance, checkContract, loadGame, Match, modeOf, readGame, simulate } from '../dist/index.js';
import { defineRuleset } from '../dist/ruleset.js';
import { examplesIn } from './manual.ts';
import { cardwright, scratch } from './run-command.ts';

const FILE = 'examples/spire/ruleset.mjs';
const SPIRE = ['examples/spire', '--ruleset', FILE];
const spire = await loadGame('examples/spire', { ruleset: FILE });

function json(args, input) {
  const { stdout, stderr, status } = cardwright([...args, '--json'], input);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout, (key, value) => (key === 'seconds' ? undefined : value));
}

function folderOf(files) {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test('Spire has generated text, keeps the contract, and hides the order of its deck', () => {
  expect(json(['cards', ...SPIRE]).map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Take 3 damage, then gain 2 energy.', 'When you play an attack: inflict 1 burn.']),
  );
  expect(json(['contract', ...SPIRE, '--seed', '1'])).toEqual({ ok: true, failures: [] });
  const { deck, deckSize } = new Match(spire, { players: ['person'] }).view(0).table.players[0];
  expect([deck, deckSize]).toEqual([deck.toSorted((a, b) => a - b), 14]);
});

test('in Spire, hard beats random, and neither always wins nor never', async () => {
  const wins = async (bot) => (await simulate(spire, { bots: [bot], games: 30, seed: 1, workers: 1 })).wins[0];
  expect(await wins('random')).toBeLessThan(3);
  expect(await wins('hard')).toSatisfy((won) => won > 15 && won < 30);
});

test('a pick among no cards, a passive and made cards all play under the same rules', async () => {
  const abilities = `id,trigger,effect,values,location,position,filter
dig,this played,discard,,my deck,chosen,type = power
cheap,passive,change cost,-1,my hand,,type = attack
make,this played,create,jab,me,,
hit,this played,damage,9,enemy,,`;
  const cards = `name,type,cost,copies,abilities
Jab,attack,2,4,hit\nDig,skill,1,2,dig|make\nThrift,power,1,1,cheap\nBite,intent,,0,hit\nClaw,intent,,0,hit`;
  const game = await readGame({ settings: 'setting,value\nruleset,spire', cards, abilities }, { ruleset: spire.own });
  expect(game.cards[2].text).toBe('Attacks in your hand cost 1 less.');
  expect(checkContract(modeOf(game).ruleset, { seeds: ['1'] })).toEqual([]);
  expect((await simulate(game, { bots: ['random'], games: 50, seed: 1, workers: 1 })).aborted).toBe(0);
});

test('a copy of Spire, where the package is not installed, is played, replayed and simulated on threads', async () => {
  const folder = join(scratch(), 'mine');
  expect(json(['new', folder, '--from', ...SPIRE]).files).toContain('ruleset.mjs');
  const [flag, saved] = [['--ruleset', join(folder, 'ruleset.mjs')], join(folder, 'match.json')];
  const { stdout } = cardwright(['play', folder, ...flag, '--seed', '3', '--save', saved], '1\n'.repeat(200));
  expect(stdout).toMatch(/Next: Triple Peal.*You shuffle the discard pile.*The fight is (won|lost)/s);
  expect(json(['replay', saved, ...flag]).story).toContain('The Warden plays Triple Peal.');
  expect(cardwright(['replay', saved]).stderr).toContain('a replay never loads code. Give its file with --ruleset');
  const { seconds: _, ...here } = await simulate(spire, { bots: ['easy'], games: 30, seed: 's', workers: 1 });
  expect(
    json(['simulate', folder, ...flag, '--bots', 'easy', '--games', '30', '--seed', 's', '--workers', '2']),
  ).toEqual(here);
});

test("the manual's ruleset keeps the contract, and gets a balance report and a tuned copy", () => {
  const cards = 'name,power,copies\nAnt,1,2\nBee,2,2\nCat,2,2\nDog,2,2\nElk,9,1';
  const folder = folderOf({
    'settings.csv': 'setting,value\nruleset,showdown\nrounds,2',
    'cards.csv': cards,
    'rules.mjs': examplesIn('rulesets')[0],
  });
  const game = [folder, '--ruleset', join(folder, 'rules.mjs')];
  const quick = ['--bots', 'random', '--games', '2000', '--seed', '1', '--workers', '1', '--out'];
  expect(json(['contract', ...game, '--games', '2']).ok).toBe(true);
  const verdicts = json(['balance', ...game, ...quick, join(folder, 'report.html')]).cards.map(
    ({ id, verdict }) => `${id} ${verdict}`,
  );
  expect(verdicts).toEqual(expect.arrayContaining(['ant weak', 'elk strong']));
  expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('Elk');
  expect(
    json(['tune', ...game, '--margin', '15', '--cards', 'elk', ...quick, join(folder, 'fair')]).changes,
  ).toMatchObject([{ id: 'elk' }]);
});

test('a sheet never loads code', async () => {
  const code = "import { writeFileSync } from 'node:fs'; writeFileSync(new URL('ran', import.meta.url), '');";
  const folder = folderOf({ 'rules.mjs': code, 'cards.csv': 'name\nAnt' });
  for (const named of ['rules', './rules.mjs', join(folder, 'rules.mjs')]) {
    writeFileSync(join(folder, 'settings.csv'), `setting,value\nruleset,${named}`);
    await expect(loadGame(folder)).rejects.toThrow(/unknown ruleset.*--ruleset FILE/);
  }
  expect(existsSync(join(folder, 'ran'))).toBe(false);
  expect(cardwright(['serve', ...SPIRE]).stderr).toContain('"serve" works only with the bundled rulesets.');
  await expect(loadGame('fantasy', { ruleset: FILE })).rejects.toThrow('but the ruleset given is "spire"');
});

test.each([
  ['export const rules = 1;', 'has no default export'],
  ['export default { id: "mine", read() {} };', 'exports something that is not a ruleset'],
  ['\nmissing();', 'could not be loaded: ReferenceError: missing is not defined (rules.mjs line 2)'],
  ['export default {', 'shows where'],
  ['export default { id: "skirmish", compile() {} };', '"skirmish" is the id of a bundled ruleset'],
])('the file %j is refused', (code, message) => {
  const { status, stdout } = cardwright([
    'check',
    'examples/spire',
    '--ruleset',
    join(folderOf({ 'rules.mjs': code }), 'rules.mjs'),
  ]);
  expect([status, stdout]).toEqual([1, expect.stringContaining(message)]);
});

/** Take 1 or 2 from a heap; whoever takes the last wins. */
function heap(changes = {}) {
  const read = (sheets) => {
    sheets.cards();
    return {
      seats: 2,
      start: () => ({ left: 10, mover: 0 }),
      waiting: ({ mover }) => [mover],
      moves: ({ left }) => (left > 1 ? [1, 2] : [1]),
      apply: (state, seat, move) => Object.assign(state, { left: state.left - move, mover: 1 - seat }),
      winners: ({ left, mover }) => (left > 0 ? undefined : [1 - mover]),
      view: (state) => ({ ...state }),
      sample: (view) => ({ ...view }),
      clone: (state) => ({ ...state }),
      label: (_, move) => `Take ${move}`,
      ...changes,
    };
  };
  return readGame(
    { settings: 'setting,value\nruleset,heap', cards: 'name\nPebble' },
    { ruleset: defineRuleset({ id: 'heap', read }) },
  );
}

test('bots that are told nothing of a game still rank in order', async () => {
  const game = await heap();
  // The second seat loses against the best play, so winning most matches from it takes the better bot.
  for (const [at, weaker] of BOT_NAMES.slice(0, -2).entries()) {
    const { wins } = await simulate(game, { bots: [weaker, BOT_NAMES[at + 1]], games: 300, seed: 1 });
    expect(wins[1], weaker).toBeGreaterThan(wins[0]);
  }
  expect((await simulate(game, { bots: ['expert', 'hard'], games: 10, seed: 1 })).wins).toEqual([10, 0]);
});

test.each([
  [{ label: undefined, sample: undefined }, 'lacks "sample" and "label"'],
  [{ leads: () => 0 }, 'unknown part "leads". Did you mean "lead"?'],
  [{ apply: (state) => state.hand.pop() }, /failed in "apply": TypeError: .* \(own-ruleset.test.ts line \d+\)/],
  [{ apply: (state) => ({ ...state }) }, 'having changed the state in place'],
  [{ moves: () => [] }, 'gave [] from "moves"'],
  [{ winners: () => 0 }, 'gave 0 from "winners"'],
  [{ winners: () => undefined }, 'has not ended a match after 10,000 moves'],
  [{ bots: { easy: () => 3 } }, 'gave 3 from "easy", which must give one of the legal moves'],
])('mistake %# in the rules is told', async (changes, message) => {
  await expect(async () => simulate(await heap(changes), { bots: ['easy'], games: 1, seed: 1 })).rejects.toThrow(
    message,
  );
});

test('what needs a file or a deck says so, and the contract finds a wrong sample', async () => {
  const game = await heap({ sample: () => ({ left: 10, mover: 0 }) });
  await expect(simulate(game, { workers: 2 })).rejects.toThrow('Give loadGame the path');
  await expect(balance(game, { games: 100 })).rejects.toThrow('must deal with deck(');
  expect(checkContract(modeOf(game).ruleset, { seeds: ['1'] }).map(({ check }) => check)).toContain('sample');
});
