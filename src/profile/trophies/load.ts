/** Reads collections from disk. */
import { dirname } from 'node:path';
import type { Game } from '../../core/game.ts';
import { isError } from '../../core/source.ts';
import { bundledGames } from '../../sheets/bundled.ts';
import { errorOf } from '../../sheets/compile.ts';
import { GameFolder, openGame } from '../../sheets/folder.ts';
import { loadGame } from '../../sheets/load.ts';
import { gameKey } from '../game-key.ts';
import { type CheckedTrophies, inspect, type StoredCollection } from './inspect.ts';
import { SHARED } from './trophy.ts';

/** A game's own trophies, and their problems. */
export function checkTrophies(nameOrPath: string, game: Game): Promise<CheckedTrophies> {
  return inspect(openGame(nameOrPath).folder, gameKey(nameOrPath), game);
}

function sound({ collection, problems }: CheckedTrophies): StoredCollection[] {
  if (problems.some(isError)) throw errorOf(problems);
  return collection === undefined ? [] : [collection];
}

let shared: Promise<StoredCollection[]> | undefined;

export function loadSharedTrophies(): Promise<StoredCollection[]> {
  shared ??= inspect(new GameFolder(dirname(bundledGames()[0].folder)), SHARED).then(sound);
  return shared;
}

/** One collection or none. Throws an `InputError` that lists every error. */
export async function loadOwnTrophies(nameOrPath: string, game: Game): Promise<StoredCollection[]> {
  return sound(await checkTrophies(nameOrPath, game));
}

/** The shared collection, then the game's own if it has one. `game` saves reading its sheets again. */
export async function loadCollections(nameOrPath?: string, game?: Game): Promise<StoredCollection[]> {
  const own = nameOrPath === undefined ? [] : await loadOwnTrophies(nameOrPath, game ?? (await loadGame(nameOrPath)));
  return [...(await loadSharedTrophies()), ...own];
}
