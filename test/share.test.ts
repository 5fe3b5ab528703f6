import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGame } from '../src/sheets/load.ts';
import { cardwright, scratch } from './run-command.ts';

test('each new game has a share id of its own, which a generated or tuned copy keeps', async () => {
  const [first, second, later] = ['first', 'second', 'later'].map((name) => join(scratch(), name));
  cardwright(['new', first, '--from', 'skirmish']);
  cardwright(['new', second, '--from', first]);
  cardwright(['generate', first, 'cards', '--count', '1', '--out', later]);
  const games = await Promise.all([first, second, later].map((folder) => loadGame(folder)));
  expect(games.map(({ title }) => title)).toEqual(['My Skirmish', 'My Skirmish', 'My Skirmish']);
  expect(games.map(({ shareId }) => shareId === games[0].shareId)).toEqual([true, false, true]);
});
