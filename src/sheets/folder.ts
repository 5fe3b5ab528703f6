import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { InputError } from '../core/errors.ts';
import { fold, nearest, quote, series } from '../core/words.ts';
import { bundledGames } from './bundled.ts';
import { checkFileSize, FileError } from './limits.ts';
import { type ImageFolder, OutsideError } from './pictures.ts';
import { type GameFile, isRequiredTable, kindOf } from './read.ts';

/** What the system said went wrong, without its code, call and path. */
export function systemReason(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  return /^\w+: ([^,]+)/.exec(message)?.[1] ?? code;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

export async function readRegularFile(path: () => string): Promise<Uint8Array> {
  try {
    const real = path();
    const stats = statSync(real);
    if (!stats.isFile()) throw new FileError('this is not a file.');
    checkFileSize(stats.size);
    return readFileSync(real);
  } catch (error) {
    throw new FileError(`this file cannot be read (${systemReason(error)}). Check it, and close it in other programs.`);
  }
}

/** A game's folder on disk. Nothing is read through it from outside it, even by way of a link. */
export class GameFolder implements ImageFolder {
  private readonly listings = new Map<string, ReadonlyMap<string, string>>();

  constructor(readonly path: string) {}

  list(folder: string): string[] {
    return namesIn(join(this.path, folder));
  }

  find(typed: string): string | undefined {
    let found = '';
    for (const part of typed.split(/[/\\]/).filter((name) => name !== '' && name !== '.')) {
      const names = this.namesBySpelling(found);
      const name = names.get(part) ?? names.get(fold(part));
      if (name === undefined) return undefined;
      found = found === '' ? name : `${found}/${name}`;
    }
    return found;
  }

  read(file: string): Promise<Uint8Array> {
    return readRegularFile(() => {
      const real = realpathSync(join(this.path, file));
      const route = relative(realpathSync(this.path), real);
      if (isAbsolute(route) || route.split(sep)[0] === '..') throw new OutsideError(file);
      return real;
    });
  }

  private namesBySpelling(folder: string): ReadonlyMap<string, string> {
    let names = this.listings.get(folder);
    if (names === undefined) {
      const listed = this.list(folder);
      names = new Map([
        ...listed.map((name) => [fold(name), name] as const),
        ...listed.map((name) => [name, name] as const),
      ]);
      this.listings.set(folder, names);
    }
    return names;
  }
}

/** The folder or workbook that a bundled game's id or a path stands for. A game of that name at hand comes first. */
export function gamePath(nameOrPath: string): string {
  if (namesIn(nameOrPath).some((name) => isRequiredTable(name) || kindOf(name) === 'workbook')) return nameOrPath;
  return bundledGames().find(({ id }) => id === fold(nameOrPath))?.folder ?? nameOrPath;
}

function noGameAt(path: string): InputError {
  const ids = bundledGames().map(({ id }) => id);
  const neighbour =
    nearest(basename(path), namesIn(dirname(path))) ??
    nearest(`${basename(path)}.xlsx`, namesIn(dirname(path)).filter(kindOf));
  const close = nearest(path, ids) ?? (neighbour && join(dirname(path), neighbour));
  const hint = close ? ` Did you mean ${quote(close)}?` : '';
  return new InputError(
    `There is no game at "${path}".${hint} Give a folder of sheets, an .xlsx workbook, or a bundled game: ${series(ids, 'or')}.`,
  );
}

/** Finds a game's files. The path of one CSV file stands for its folder. Throws an `InputError` if there are none. */
export function openGame(nameOrPath: string): { folder: GameFolder; files: GameFile[] } {
  const path = gamePath(nameOrPath);
  let isFolder: boolean;
  try {
    isFolder = statSync(path).isDirectory();
    if (isFolder) readdirSync(path);
  } catch (error) {
    if (/^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw noGameAt(path);
    throw new InputError(`"${path}" cannot be opened (${systemReason(error)}). Check the path and its permissions.`);
  }
  const folder = new GameFolder(isFolder ? path : dirname(path));
  const kind = isFolder ? 'table' : kindOf(basename(path));
  if (kind === undefined)
    throw new InputError(`"${path}" is not a game. Give a folder of CSV files or an .xlsx workbook.`);
  if (kind !== 'table') return { folder, files: [{ name: basename(path), read: () => readRegularFile(() => path) }] };
  const names = folder.list('');
  if (!isFolder && !names.some(isRequiredTable)) {
    throw new InputError(`"${path}" is one table, not a game. A game is a folder with settings.csv and cards.csv.`);
  }
  return { folder, files: names.map((name) => ({ name, read: () => folder.read(name) })) };
}
