import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export interface BundledGame {
  readonly id: string;
  readonly folder: string;
}

/** The games that come with the package, by id. */
export function bundledGames(): BundledGame[] {
  const games = join(dirname(createRequire(import.meta.url).resolve('cardwright/package.json')), 'games');
  return readdirSync(games)
    .sort()
    .map((id) => ({ id, folder: join(games, id) }))
    .filter(({ folder }) => existsSync(join(folder, 'settings.csv')));
}
