/** Where a game keeps its trophies. */
import { posix } from 'node:path';
import { decode } from './csv.ts';
import type { GameFolder } from './folder.ts';

export const TROPHY_LIST = 'trophies.json';
export const TROPHY_FOLDER = 'trophies';

/** A model or sprite lies beside the list, or in the trophies folder. */
export function findTrophyFile(folder: GameFolder, typed: string): string | undefined {
  return folder.find(typed) ?? folder.find(`${TROPHY_FOLDER}/${typed}`);
}

/** The files that a copy of the game needs for its trophies, even if the list has mistakes. */
export async function trophyFiles(folder: GameFolder): Promise<string[]> {
  const list = folder.find(TROPHY_LIST);
  if (list === undefined) return [];
  const named = decode(await folder.read(list)).matchAll(/"(?:model|sprite)"\s*:\s*"([^"]+)"/g);
  const files = [...named].flatMap(([, typed]) => findTrophyFile(folder, typed) || []);
  const beside = [...new Set(files.map(posix.dirname))].flatMap((within) =>
    folder.list(within).map((name) => posix.join(within, name)),
  );
  return [...files, ...beside.filter((path) => /\.mtl$/i.test(path))];
}
