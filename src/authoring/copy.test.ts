import { expect, test } from 'vitest';
import { deepCopy } from './copy.ts';

test.each([{}, { seen: new Set([1]) }])('a copy shares nothing, and keeps what is held twice as one', (more) => {
  const part = { cards: [1, [2]], name: 'a', none: null };
  const state = { part, parts: [part], ...more };
  const copy = deepCopy(state);
  expect(copy).toEqual(state);
  expect(copy.parts[0]).toBe(copy.part);
  expect(copy.part.cards[1]).not.toBe(part.cards[1]);
  expect(() => deepCopy({ ...state, method() {} })).toThrow();
});
