import { expect, test } from 'vitest';
import { timeLeft } from './progress.ts';

test.each([
  [1000, 10, ''],
  [4000, 10, ', about 40 seconds left'],
  [20_000, 10, ', about 3 minutes left'],
  [20_000, 100, ''],
])('after %i ms and %i of 100 matches, the bar ends in %j', (milliseconds, done, words) => {
  expect(timeLeft(milliseconds, done, 100)).toBe(words);
});
