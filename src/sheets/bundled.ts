import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export interface BundledGame {
  readonly id: string;
  readonly folder: string;
}

/** The games that come with the package, in the order of `games/index.json`: that in which a newcomer should meet them. */
export function bundledGames(): BundledGame[] {
  const games = join(dirname(createRequire(import.meta.url).resolve('cardwright/package.json')), 'games');
  const ids: string[] = JSON.parse(readFileSync(join(games, 'index.json'), 'utf8'));
  return ids.map((id) => ({ id, folder: join(games, id) }));
}
