/** Where a game keeps its trophies. */
import { decode } from './csv.ts';
import type { ImageFolder } from './pictures.ts';

export const TROPHY_LIST = 'trophies.json';
export const TROPHY_FOLDER = 'trophies';

/** A path without its file's name: `trophies/`, or nothing. */
export function startOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** A model or sprite lies beside the list, or in the trophies folder. */
export function findTrophyFile(folder: ImageFolder, typed: string): string | undefined {
  return folder.find(typed) ?? folder.find(`${TROPHY_FOLDER}/${typed}`);
}

/** The files that a copy of the game needs for its trophies, even if the list has mistakes. */
export async function trophyFiles(folder: ImageFolder): Promise<string[]> {
  const list = folder.find(TROPHY_LIST);
  if (list === undefined) return [];
  const named = decode(await folder.read(list)).matchAll(/"(?:model|sprite)"\s*:\s*"([^"]+)"/g);
  const files = [...named].flatMap(([, typed]) => findTrophyFile(folder, typed) || []);
  const beside = [...new Set(files.map(startOf))].flatMap((within) => folder.list(within).map((name) => within + name));
  return [...files, ...beside.filter((path) => /\.mtl$/i.test(path))];
}
