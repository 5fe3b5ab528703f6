import { describe, expect, test } from 'vitest';
import { below, branchRng, copyRng, drawSeed, forkRng, makeRng, next, shuffle } from './rng.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const branch = (seed, index) => branchRng(makeRng(seed), index, makeRng(''));

/** How many standard deviations the chi-squared of equally likely cells lies from its mean. */
function unevenness(cells, kinds) {
  const counts = new Map();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = cells.length / kinds;
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquared - (kinds - 1)) / Math.sqrt(2 * (kinds - 1));
}

describe('output that saved replays depend on', () => {
  test.each([
    ['', [1030231414, -846516831, -2061530702]],
    ['1', [386850016, -1483958214, -890463498]],
    ['cardwright', [414418826, -677316894, 1198883855]],
  ])('the seed "%s"', (seed, draws) => {
    const rng = makeRng(seed);
    expect(times(3, () => next(rng))).toEqual(draws);
  });

  test.each([0, 1, 2, 13, 10_000, 0x7fff, 0x8000, 1_000_000])('below %i is the draw as a fraction of it', (bound) => {
    const [rng, twin] = [makeRng('1'), makeRng('1')];
    const exact = () => Number((BigInt(next(twin) >>> 0) * BigInt(bound)) >> 32n);
    expect(times(2000, () => below(rng, bound))).toEqual(times(2000, exact));
  });

  test('branches, forks, shuffles and drawn seeds', () => {
    expect(next(branch('1', 7))).toBe(2069281220);
    expect(next(forkRng(makeRng('1')))).toBe(2003884751);
    expect(shuffle(makeRng('1'), [0, 1, 2, 3, 4, 5, 6, 7])).toEqual([0, 5, 6, 2, 1, 7, 4, 3]);
    expect(drawSeed(makeRng('1'))).toBe('170edce0a78c983acaec9af6b8d565b5');
  });
});

describe.each([
  ['seeds', (at) => [makeRng(`${at}`), makeRng(`${at + 1}`)]],
  ['branches', (at) => [branch('1', at), branch('1', at + 1)]],
  ['roots of one branch', (at) => [branch(`${at}`, 0), branch(`${at + 1}`, 0)]],
])('neighbouring %s are unrelated', (_, neighbours) => {
  test.each([
    ['high', (rng) => below(rng, 8)],
    ['low', (rng) => next(rng) & 7],
  ])('in the %s bits of their first draws', (_, draw) => {
    const pairs = times(10_000, (at) => neighbours(2 * at));
    for (let round = 0; round < 3; round++) {
      const cells = pairs.map(([one, other]) => 8 * draw(one) + draw(other));
      expect(unevenness(cells, 64)).toBeLessThan(4);
    }
  });
});

test('every order of a shuffle is as likely as any other', () => {
  const rng = makeRng('shuffle');
  const orders = times(24_000, () => shuffle(rng, [0, 1, 2, 3]).join());
  expect(unevenness(orders, 24)).toBeLessThan(4);
});

test('copying and branching leave the source as it was', () => {
  const root = makeRng('root');
  next(copyRng(root));
  next(branchRng(root, 3, makeRng('')));
  expect(root).toEqual(makeRng('root'));
});
