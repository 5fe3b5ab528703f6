import { realpathSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import { digest } from '../core/replay.ts';
import { bundledGames, gamePath } from '../sheets/load.ts';
import { kindOf } from '../sheets/read.ts';

/**
 * What a profile files a game under: a bundled game's id, or else a name made from where the game is kept. So edits
 * to the sheets keep a game's figures, and a copy has figures of its own. The game must exist.
 */
export function gameKey(nameOrPath: string): string {
  const named = realpathSync.native(gamePath(nameOrPath));
  const path = kindOf(parse(named).base) === 'table' ? dirname(named) : named;
  const bundled = bundledGames().find(({ folder }) => realpathSync.native(folder) === path);
  return bundled?.id ?? `${parse(path).name}@${digest(path).slice(0, 8)}`;
}
