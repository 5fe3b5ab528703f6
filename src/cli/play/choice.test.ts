import { expect, test } from 'vitest';
import { choose } from './choice.ts';

const CARDS = [
  ['Ash Raider'],
  ['Raider King'],
  ['Iron Frigate', 'iron-1'],
  ['Iron Frigate', 'iron-2'],
  ['Old Frigate'],
];

test.each([
  ['2', 1],
  ['raid', 1],
  ['king', 1],
  ['iron', 2],
  ['iron-2', 3],
])('"%s" is option %i', (typed, place) => {
  expect(choose('card', typed, CARDS)).toBe(place);
});

test('a word that two cards share is asked about', () => {
  expect(() => choose('card', 'frigate', CARDS)).toThrow('could be Iron Frigate or Old Frigate');
});
