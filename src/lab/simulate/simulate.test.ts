import { expect, onTestFinished, test, vi } from 'vitest';
import { loadGame } from '../../sheets/load.ts';
import { proportionInterval } from '../intervals.ts';
import { simulate } from './simulate.ts';

const game = await loadGame('fantasy');
const run = (options) => simulate(game, { seed: 1, workers: 1, games: 100_000, ...options });

test.each([
  ['medium', 'easy', 0.995, 0.002],
  ['hard', 'medium', 0.86, 0.01],
])('in Classic, %s beats %s at a rate of about %d, from either seat', async (strong, weak, rate, margin) => {
  for (const seat of [0, 1]) {
    const { games, wins, draws, aborted, meanTurns } = await run({ bots: [weak, weak].with(seat, strong) });
    expect(Math.abs(wins[seat] / games - rate)).toBeLessThan(margin);
    expect([wins[0] + wins[1] + draws, aborted, meanTurns]).toEqual([100_000, 0, 13]);
  }
});

test('work that outgrows the calling thread gives the same result', async () => {
  const { wins } = await run({ games: 2000 });
  // Each reading of the clock moves it on, so that the threads are soon called for.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  onTestFinished(() => clock.mockRestore());
  expect((await run({ games: 2000, workers: undefined })).wins).toEqual(wins);
});

test('a new seed is given in the result and repeats it, and another seed does not', async () => {
  const { seed, wins, draws } = await run({ seed: undefined });
  expect(await run({ seed })).toMatchObject({ wins, draws });
  expect((await run({ seed: 1 })).wins).not.toEqual((await run({ seed: 2 })).wins);
});

test('progress rises to the total', async () => {
  const seen = [];
  await run({ games: 5000, onProgress: (done) => seen.push(done) });
  expect(seen.length).toBeGreaterThan(1);
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect(seen.at(-1)).toBe(5000);
});

test('a signal stops it', async () => {
  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error('enough'));
  await expect(run({ games: 2e9, signal: controller.signal, onProgress })).rejects.toThrow('enough');
});

test.each([
  [{ games: 0 }, 'number of games'],
  [{ games: 1.5 }, 'number of games'],
  [{ games: 3e9 }, 'number of games'],
  [{ workers: 0 }, 'number of workers'],
  [{ bots: ['easy', 'easy', 'easy'] }, 'has 2 seats'],
])('%j is refused', async (options, message) => {
  await expect(run(options)).rejects.toThrow(message);
});

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [29, 29, 0.883, 1],
])("Wilson's interval for %i of %i", (successes, trials, low, high) => {
  expect(proportionInterval(successes, trials)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});
