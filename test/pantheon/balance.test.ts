import { expect, test } from 'vitest';
import { loadGame } from '../../src/index.ts';
import { measureShares } from './shares.ts';

const { modes } = await loadGame('games/pantheon');
const first = modes[0].ruleset;
const hard = measureShares(first, 'hard', 400, 'balance');

test('on the first level, hard wins 35 to 65% of its runs, and none is aborted', () => {
  expect(hard.winRate).toBeGreaterThan(0.35);
  expect(hard.winRate).toBeLessThan(0.65);
  expect(hard.aborted).toBe(0);
});

test('random play wins under 5%', () => {
  const random = measureShares(first, 'random', 400, 'balance');
  expect(random.winRate).toBeLessThan(0.05);
  expect(random.aborted).toBe(0);
});

test('every mythology wins, and none has twice its share', () => {
  expect(Math.min(...hard.wins)).toBeGreaterThan(0.5 / hard.wins.length);
  expect(Math.max(...hard.wins)).toBeLessThan(2 / hard.wins.length);
});

test('each third of the route is harder than the one before, and no fight is a wall', () => {
  const [early, middle, late] = [0, 5, 10].map((from) => hard.losses.slice(from, from + 4).reduce((a, b) => a + b));
  expect(early).toBeLessThan(middle);
  expect(middle).toBeLessThan(late);
  expect(Math.max(...hard.losses)).toBeLessThan(0.4);
});

test('no plain fight is much easier than the one before it', () => {
  const drops = hard.losses.slice(1).map((lost, at) => ((at + 1) % 5 === 0 ? 0 : hard.losses[at] - lost));
  expect(Math.max(...drops)).toBeLessThan(0.08);
});

test('the last level is far harder than the first', () => {
  expect(measureShares(modes.at(-1).ruleset, 'hard', 100, 'balance').winRate).toBeLessThan(hard.winRate / 2);
});
