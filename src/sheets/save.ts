import { lstatSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { GameSource } from '../core/source.ts';
import type { GameFolder } from './folder.ts';
import { FileError } from './limits.ts';
import { loadStoredGame, type RulesetOption, type StoredGame } from './load.ts';
import { writeNewFolder } from './new-files.ts';
import { TROPHY_LIST, trophyFiles } from './trophy-files.ts';
import { type Files, sheetFiles } from './write.ts';

export interface SaveOptions {
  /** One workbook in place of a CSV file a sheet. */
  readonly xlsx?: boolean;
  /** Further files to write beside the sheets. */
  readonly others?: Files;
}

export interface CopyOptions extends SaveOptions, RulesetOption {
  /** Sheets to write in place of the game's. */
  readonly source?: GameSource;
}

/** What belongs to a game besides its sheets and images. */
const COMPANIONS = ['scenarios', 'scenarios.txt', TROPHY_LIST];

export function isWorkbook({ sheets }: GameSource): boolean {
  return !sheets.some(({ file }) => /\.[ct]sv$/i.test(file));
}

/** Writes sheets, and any other files, to a new folder. Gives the paths written, from that folder. */
export async function saveGame(
  source: GameSource,
  dir: string,
  { xlsx, others = new Map() }: SaveOptions = {},
): Promise<string[]> {
  const files = new Map([...(await sheetFiles(source, { xlsx })), ...others]);
  await writeNewFolder(dir, files);
  return [...files.keys()];
}

/** Adds a file, or all the files in a folder. */
async function collect(folder: GameFolder, path: string, files: Map<string, string | Uint8Array>): Promise<void> {
  if (lstatSync(join(folder.path, path)).isDirectory()) {
    for (const name of folder.list(path)) await collect(folder, `${path}/${name}`, files);
    return;
  }
  try {
    files.set(path, await folder.read(path));
  } catch (error) {
    throw error instanceof FileError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

export function imageFiles({ images }: StoredGame): Map<string, Uint8Array> {
  return new Map([...images.values()].map(({ path, bytes }) => [path, bytes]));
}

/** A game's images, scenarios and trophies, by their path from its folder. */
export async function companionFiles(stored: StoredGame): Promise<Map<string, Uint8Array>> {
  const [{ folder }, files] = [stored, imageFiles(stored)];
  for (const path of await trophyFiles(folder)) await collect(folder, path, files);
  for (const path of COMPANIONS.flatMap((name) => folder.find(name) ?? [])) await collect(folder, path, files);
  return files;
}

/** Copies a game to a new folder, with its images, scenarios, trophies and any ruleset file beside its sheets. */
export async function copyGame(from: string, dir: string, options: CopyOptions = {}): Promise<string[]> {
  return copyStoredGame(await loadStoredGame(from, { ruleset: options.ruleset }), dir, options);
}

/** As `copyGame`, for a game that is already loaded. */
export async function copyStoredGame(
  stored: StoredGame,
  dir: string,
  { xlsx, source, others: added = new Map() }: CopyOptions,
): Promise<string[]> {
  const others = new Map([...(await companionFiles(stored)), ...added]);
  const code = stored.game.own?.file?.path;
  if (code !== undefined && dirname(code) === resolve(stored.folder.path))
    await collect(stored.folder, basename(code), others);
  return saveGame(source ?? stored.game.source, dir, { xlsx, others });
}
