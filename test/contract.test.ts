import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundledGames, checkContract, loadGame } from '../dist/index.js';

const isGame = (path) => path.endsWith('.xlsx') || existsSync(join(path, 'settings.csv'));
const paths = ['games', 'examples']
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  // Those with a ruleset of their own have tests of their own.
  .filter((path) => isGame(path) && !existsSync(join(path, 'ruleset.mjs')));
const modes = await Promise.all(
  paths.map(async (path) =>
    (await loadGame(path)).modes
      // The levels of a game for one differ only in their numbers.
      .filter(({ ruleset }, at) => ruleset.seats > 1 || at === 0)
      .map(({ id, ruleset }) => [path, id, ruleset]),
  ),
);

test('every game in games/ is bundled, the simplest first', () => {
  const ids = bundledGames().map(({ id }) => id);
  expect(ids).toEqual(['fantasy', 'skirmish', 'pantheon', 'armada']);
  expect(paths.filter((path) => path.startsWith('games'))).toEqual(ids.toSorted().map((id) => join('games', id)));
});

test.each(modes.flat())('%s keeps the contract in %s', (_path, _mode, ruleset) => {
  const options = ruleset.slowness === undefined ? {} : { seeds: ['1', '2'] };
  expect(checkContract(ruleset, options).map(({ message }) => message)).toEqual([]);
});
