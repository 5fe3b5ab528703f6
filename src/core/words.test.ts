import { expect, test } from 'vitest';
import { counted, fold, nearest } from './words.ts';

test.each([
  ['zues', ['ares', 'zeus'], 'zeus'],
  ['hdaez', ['hades'], 'hades'],
  ['zzzz', ['ares', 'zeus'], undefined],
])('two swapped letters are one slip: %s among %j is %s', (typed, known, meant) => {
  expect(nearest(typed, known)).toBe(meant);
});

test.each([' Fire Imp ', 'FIRE  IMP', 'fire\timp', 'fire\u00a0imp'])('%j is folded', (typed) => {
  expect(fold(typed)).toBe('fire imp');
});

test('counts have commas from a thousand up', () => {
  expect([1, 999, 1000].map((count) => counted(count, 'card'))).toEqual(['1 card', '999 cards', '1,000 cards']);
});
