/** Where a command may write its file. */
import { accessSync, constants, readFileSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { InputError } from '../core/errors.ts';
import { fold, series } from '../core/words.ts';
import { CSV_COLUMNS } from '../report/csv.ts';
import { GAME_SHEETS } from '../sheets/compile.ts';
import { openGame, systemReason } from '../sheets/folder.ts';

const FORMATS = { '.html': 'html', '.htm': 'html', '.csv': 'csv', '.pdf': 'pdf' } as const;

export interface Target {
  readonly path: string;
  readonly format: (typeof FORMATS)[keyof typeof FORMATS];
}

const isSame = (a: Stats, b: Stats): boolean => a.dev === b.dev && a.ino === b.ino;

/** Any table in a game's folder is read as a sheet. Only an earlier report there is not the designer's own work. */
function isSheetOf(game: string, path: string, exists: boolean): boolean {
  if (!isSame(statSync(openGame(game).folder.path), statSync(dirname(path)))) return false;
  if (GAME_SHEETS.includes(fold(basename(path, extname(path))))) return true;
  return exists && !readFileSync(path, 'utf8').trimStart().startsWith(CSV_COLUMNS.join());
}

function faultOf({ path, format }: Target, games: readonly string[]): string | undefined {
  try {
    accessSync(dirname(path), constants.W_OK);
    const present = statSync(path, { throwIfNoEntry: false });
    if (!statSync(dirname(path)).isDirectory()) return 'Its folder is a file. Choose another place.';
    if (present?.isFile() === false) return 'It is not a file. Choose another name.';
    if (present !== undefined) accessSync(path, constants.W_OK);
    const sheet = format === 'csv' && games.some((game) => isSheetOf(game, path, present !== undefined));
    return sheet
      ? "That name belongs to one of the game's own sheets. Choose another, such as balance.csv."
      : undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return 'Its folder does not exist. Make the folder first.';
    return `The system says: ${systemReason(error)}. Choose another place.`;
  }
}

/**
 * Tells a file's format from its name, and throws an `InputError` now if writing it later would fail, or would harm
 * one of the games (given by id or path).
 */
export function checkTarget(path: string, formats: readonly Target['format'][], games: readonly string[]): Target {
  const format = FORMATS[fold(extname(path)) as keyof typeof FORMATS];
  const fault = formats.includes(format)
    ? faultOf({ path, format }, games)
    : `Give a name that ends in ${series(
        formats.map((known) => `.${known}`),
        'or',
      )}.`;
  if (fault !== undefined) throw new InputError(`Cannot write "${path}". ${fault}`);
  return { path, format };
}
