import { expect, test } from 'vitest';
import { keyed } from './keys.ts';

const keysOf = (...ids: string[]) =>
  keyed(
    ids.map((id, at) => ({ id, key: `place-${at}`, trophies: [{ id: 'cardwright' }, { id: `place-${at}` }] })),
    ({ id }) => id,
  ).map(({ key, trophies }) => [key, ...trophies.map(({ id }) => id)]);

test('a game and its own trophies are filed by its id, and no two games of one copy share a key', () => {
  expect(keysOf('game-a', '', 'game-a')).toEqual([
    ['shared@game-a', 'cardwright', 'shared@game-a'],
    ['place-1', 'cardwright', 'place-1'],
    ['shared@game-a@2', 'cardwright', 'shared@game-a@2'],
  ]);
});

test('ids in any script stay apart', () => {
  expect(keysOf('драконы')).not.toEqual(keysOf('пираты'));
});
