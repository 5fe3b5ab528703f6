import { expect, test } from 'vitest';
import { spreadRoute } from './spread.ts';

test('a narrow map holds one page, with the roads to the next running off its edge', () => {
  const { rows, along } = spreadRoute(15, 1, 24);
  expect(rows.map(({ row }) => row)).toEqual([5, 6, 7, 8, 9]);
  expect([5, 7, 9].map(along)).toEqual([10, 50, 90]);
  expect([along(4) < 0, along(10) > 100]).toEqual([true, true]);
});

test('a wide map holds the whole route, unless it is very long', () => {
  const { rows, along } = spreadRoute(15, 1, 65);
  expect(rows.map(({ near }) => +near).join('')).toBe('000001111100000');
  expect(along(7)).toBe(50);
  expect(spreadRoute(40, 0, 65).rows).toHaveLength(5);
});
