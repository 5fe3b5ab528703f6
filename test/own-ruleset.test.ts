import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BOT_NAMES, balance, checkContract, loadGame, Match, modeOf, readGame, simulate } from '../dist/index.js';
import { defineRuleset, makeRng, shuffle } from '../dist/ruleset.js';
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

test('in Spire, each bot beats the one below, and none always wins', async () => {
  const wins = [];
  for (const bot of BOT_NAMES.slice(0, -1))
    wins.push((await simulate(spire, { bots: [bot], games: 300, seed: 1, workers: 1 })).wins[0]);
  for (const at of [1, 2, 3]) expect(wins[at]).toBeGreaterThan(wins[at - 1] + 20);
  expect(wins[3]).toBeLessThan(290);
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

test('cards that bring each other back for nothing still let a turn end', async () => {
  const abilities = `id,trigger,effect,values,location,position
back,this played,return to hand,,my discard,last\nhit,this played,damage,20,enemy,`;
  const cards = 'name,type,cost,copies,abilities\nEcho,skill,0,5,back\nBite,intent,,0,hit\nClaw,intent,,0,hit';
  const game = await readGame({ settings: 'setting,value\nruleset,spire', cards, abilities }, { ruleset: spire.own });
  expect((await simulate(game, { bots: ['hard'], games: 2, seed: 1, workers: 1 })).meanTurns).toBe(2);
});

test('a copy of Spire, where the package is not installed, is played, replayed and simulated on threads', async () => {
  const folder = join(scratch(), 'mine');
  expect(json(['new', folder, '--from', ...SPIRE]).files).toContain('ruleset.mjs');
  const [flag, saved] = [['--ruleset', join(folder, 'ruleset.mjs')], join(folder, 'match.json')];
  const { stdout } = cardwright(['play', folder, ...flag, '--seed', '3', '--save', saved], '1\n'.repeat(200));
  expect(stdout).toMatch(/Will play Triple Peal.*You shuffle the discard pile.*You (win|lose)\./s);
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

test.each(['Red | Blue', 'Red | Blue | Green'])("the manual's monsters play as %s", async (players) => {
  const sheet = (name) => readFileSync(`examples/mana-duel/${name}.csv`, 'utf8');
  const folder = folderOf({
    'settings.csv': `setting,value\nruleset,brawl\nplayers,${players}`,
    'cards.csv': sheet('cards'),
    'abilities.csv': sheet('abilities'),
    'rules.mjs': examplesIn('rulesets')[1],
  });
  const game = [folder, '--ruleset', join(folder, 'rules.mjs')];
  expect(json(['contract', ...game, '--games', '1'])).toEqual({ ok: true, failures: [] });
  const bots = players.split('|').map((_, seat) => (seat === 1 ? 'hard' : 'random'));
  const { wins } = json([
    'simulate',
    ...game,
    '--bots',
    bots.join(),
    '--games',
    '100',
    '--seed',
    '1',
    '--workers',
    '1',
  ]);
  expect(wins[1]).toBeGreaterThan(75);
});

/** Three are each dealt two cards of one pack, and show one in turn. The highest of the leader's suit wins. */
function trick(changes = () => ({})) {
  const read = (sheets) => {
    const cards = sheets.cards(['rank'], ['suit']);
    const suits = sheets.rows('cards').map((row) => row.cell('suit').text);
    const power = (shown) => shown.map((card) => (suits[card] === suits[shown[0]] ? cards[card].stats.rank : 0));
    return {
      seats: 3,
      start: ({ deal }) => ({ hands: deal(2).hands, shown: [] }),
      waiting: ({ shown }) => [shown.length],
      moves: () => [0, 1],
      apply({ hands, shown }, seat, move, tell) {
        shown.push(hands[seat][move]);
        tell(`${cards[shown[seat]].name} is shown.`, shown[seat]);
      },
      winners: ({ shown }) => (shown.length < 3 ? undefined : [power(shown).indexOf(Math.max(...power(shown)))]),
      view: ({ hands, shown }, viewer) => ({ viewer, hand: [...(hands[viewer] ?? [])], shown: [...shown] }),
      sample: ({ viewer, hand, shown }, rng) => ({
        hands: [0, 1, 2].map((seat) => (seat === viewer ? [...hand] : shuffle(rng, [...cards.keys()]).slice(0, 2))),
        shown: [...shown],
      }),
      label: ({ hand }, move) => cards[hand[move]].name,
      rate: ({ hands }, seat, move) => cards[hands[seat][move]].stats.rank,
      ...changes(cards),
    };
  };
  const cards = 'name,rank,suit\nAnt,1,red\nBee,2,red\nCat,3,red\nDog,4,red\nElk,9,red\nFox,1,blue\nGnu,2,blue';
  return readGame(
    { settings: 'setting,value\nruleset,trick', cards },
    { ruleset: defineRuleset({ id: 'trick', read }) },
  );
}

test('a shared pack is measured with no second copy of any card', async () => {
  const game = await trick();
  const { ruleset } = modeOf(game);
  expect(checkContract(ruleset, { seeds: ['1', '2'] })).toEqual([]);
  for (const seed of 'abcdefgh') {
    const state = ruleset.start({ trial: { seat: 1, card: 4, holds: true } }, makeRng(seed));
    const hands = [0, 1, 2].map((seat) => ruleset.dealt(state, seat));
    expect([hands[1].includes(4), new Set(hands.flat()).size]).toEqual([true, 6]);
  }
  expect((await balance(game, { games: 5000, seed: 1 })).cards[0]).toMatchObject({ id: 'elk', verdict: 'strong' });
});

test('a card named in the story, and a rating that peeks, are caught', async () => {
  const start = (cards) => ({
    start({ deal }, tell) {
      const { hands } = deal(2);
      tell(`The leader draws ${cards[hands[0][0]].name}.`);
      return { hands, shown: [] };
    },
  });
  expect(checkContract(modeOf(await trick(start)).ruleset).map(({ check }) => check)).toEqual(['story']);
  const peeking = await trick(() => ({ rate: ({ hands }, seat, move) => hands[(seat + 1) % 3][move] }));
  await expect(simulate(peeking, { games: 2000, seed: 1 })).rejects.toThrow('"rate" reads a secret');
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
  await expect(balance(game, { games: 100 })).rejects.toThrow('must call deck(');
  expect(checkContract(modeOf(game).ruleset, { seeds: ['1'] }).map(({ check }) => check)).toContain('sample');
});
