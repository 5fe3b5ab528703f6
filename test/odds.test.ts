import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { odds as bareOdds } from '../bench/yardsticks/bare-combat.mjs';
import { InputError } from '../src/core/errors.ts';
import { below, makeRng } from '../src/core/rng.ts';
import { readFights } from '../src/lab/odds/read.ts';
import { loadGame } from '../src/sheets/load.ts';
import { cardwright, scratch } from './run-command.ts';

const FIGHTS = 'test/odds/fights.json';
const KEYWORDS = ['taunt', 'shield', 'poison', 'windfury', 'reborn', 'cleave'];

function fileOf(content) {
  const file = join(scratch(), 'fights.json');
  writeFileSync(file, Buffer.isBuffer(content) || typeof content === 'string' ? content : JSON.stringify(content));
  return file;
}

function odds(file, ...flags) {
  const { status, stdout, stderr } = cardwright(['odds', file, '--seed=odds', '--json', ...flags]);
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout).map(({ seconds, ...rest }) => rest);
}

/** The results that are further apart than `errors` standard errors of their difference. */
function disagreements(ours, theirs, theirRuns, errors) {
  return ours.flatMap((found, at) =>
    ['win', 'tie', 'loss'].flatMap((result) => {
      const [mine, other] = [found[result], theirs[at][result]];
      const pooled = (mine * found.runs + other * theirRuns) / (found.runs + theirRuns);
      const error = Math.sqrt(pooled * (1 - pooled) * (1 / found.runs + 1 / theirRuns));
      return Math.abs(mine - other) > errors * error ? [`${found.name} ${result}: ${mine} against ${other}`] : [];
    }),
  );
}

test("the odds agree with those of Firestone's simulator", () => {
  const theirs = JSON.parse(readFileSync('test/odds/firestone-odds.json', 'utf8'));
  const ours = odds(FIGHTS, '--runs=50000', '--workers=1');
  expect(ours.map(({ name }) => name)).toEqual(theirs.map(({ name }) => name));
  expect(disagreements(ours, theirs, 40_000, 3.5)).toEqual([]);
});

test('on random boards they agree with a second implementation of the rules', () => {
  const rng = makeRng('boards');
  const body = () => ({
    attack: below(rng, 6),
    health: 1 + below(rng, 8),
    keywords: KEYWORDS.filter(() => below(rng, 4) === 0),
  });
  const unit = () => {
    const stats = body();
    // The yardstick never changes who has cleave.
    const kept = stats.keywords.filter((word) => word === 'cleave');
    const base = body();
    base.keywords = [...base.keywords.filter((word) => word !== 'cleave'), ...kept];
    return below(rng, 3) === 0 ? { ...stats, base } : stats;
  };
  const fights = Array.from({ length: 250 }, () => {
    const size = below(rng, 8);
    const side = (count) => Array.from({ length: count }, unit);
    return { a: side(size), b: side(Math.max(0, size - below(rng, 2))) };
  });
  const ours = odds(fileOf(fights), '--runs=2500', '--workers=1');
  expect(ours.filter(({ win }) => win > 0.05 && win < 0.95).length).toBeGreaterThan(50);
  const theirs = fights.map((fight) => bareOdds(fight, 2500));
  expect(disagreements(ours, theirs, 2500, 4.5)).toEqual([]);
});

test('a seed gives the same odds on any number of threads', () => {
  const on = (workers) => odds(FIGHTS, '--runs=20001', `--workers=${workers}`);
  expect(on(2)).toEqual(on(1));
});

test("units may be a game's cards, merged or with other stats, and relics fight too", () => {
  const wall = { attack: 1, health: 3 };
  const fights = [
    { a: ['imp'], b: [wall] },
    { a: [{ card: ' IMP ', merged: true }], b: [wall] },
    { a: [{ card: 'Imp', Defence: 9 }], b: [wall] },
    { a: ['imp', 'horn'], b: [wall] },
    { a: ['bomb'], b: [wall] },
    { a: ['echo'], b: [wall] },
  ];
  const found = odds(fileOf(fights), '--runs=10', '--game=test/odds/game');
  expect(found.map(({ win, tie, loss, aborted }) => [win, tie, loss, aborted])).toEqual([
    [0, 0, 1, 0],
    [0, 1, 0, 0],
    [1, 0, 0, 0],
    [1, 0, 0, 0],
    [0, 1, 0, 0],
    [0, 1, 0, 10],
  ]);
});

test('a file from Notepad, holding one fight, reads as a clean one', () => {
  const fight = { name: 'Łucja’s', a: [{ attack: 2, health: 2, keywords: ['Shield'] }], b: [{ attack: 3, health: 4 }] };
  const typed = Buffer.from(`\ufeff${JSON.stringify(fight, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(odds(fileOf(typed), '--runs=10')).toEqual(odds(fileOf([fight]), '--runs=10'));
});

test('a file that is not JSON is refused', () => {
  const { status, stderr } = cardwright(['odds', fileOf('[{"a": [],}]')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('this is not JSON')]);
});

const small = await loadGame('test/odds/game');
const imp = { attack: 1, health: 1 };
test.each([
  [[{ a: [] }], 'Fight 1: give the lists "a" and "b"'],
  [[{ name: 'x', a: [imp, { ...imp, health: 0 }], b: [] }], 'Fight 1 ("x"), side a, unit 2: "health" must be a whole'],
  [[{ a: [], b: [{ ...imp, keywords: ['tuant'] }] }], 'side b, unit 1: unknown keyword "tuant". Did you mean "taunt"?'],
  [[{ a: [{ ...imp, keyword: [] }], b: [] }], 'unknown field "keyword". Did you mean "keywords"?'],
  [[{ a: [{ ...imp, defense: 2 }], b: [] }], 'a field is given twice'],
  [[{ a: [{ attack: 1 }], b: [] }], 'give "attack" and "health", or a "card"'],
  [[{ a: ['bom'], b: [] }], 'unknown card "bom". Did you mean "bomb"?'],
  [[{ a: Array(8).fill(imp), b: [] }], 'side a: a side holds at most 7 units'],
])('%j is refused', (content, message) => {
  const read = () => readFights(content, small.modes[0].ruleset.content.catalogue, small.cards);
  expect(read).toThrow(InputError);
  expect(read).toThrow(message);
});
