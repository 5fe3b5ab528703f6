import { expect, test } from 'vitest';
import { percents } from './percents.ts';

test.each([
  { counts: [10_000, 0, 0], shown: [100, 0, 0] },
  { counts: [9990, 0, 10], shown: [99, 0, 1] },
  { counts: [3, 3, 9994], shown: [1, 1, 98] },
  { counts: [3333, 3333, 3334], shown: [33, 33, 34] },
  { counts: [1660, 750, 7590], shown: [17, 7, 76] },
  { counts: [6250, 1250, 2500], shown: [62, 13, 25] },
])('$counts reads as $shown', ({ counts, shown }) => {
  expect(percents(counts)).toEqual(shown);
});
