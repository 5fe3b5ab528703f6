import { basename } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { problemAt } from '../../core/source.ts';
import { readRegularFile } from '../folder.ts';
import { loadIcons } from '../icons.ts';
import { checkFileSize, FileError } from '../limits.ts';
import { writeNewFolder } from '../new-files.ts';
import { withNewShareId } from '../share-id.ts';
import { sheetFiles } from '../write.ts';
import { type Decisions, gameFromTable, type TableOptions } from './table-game.ts';

export interface ImportOptions extends TableOptions {
  /** One workbook in place of a CSV file a sheet. */
  readonly xlsx?: boolean;
}

export interface Imported extends Decisions {
  readonly dir: string;
  readonly files: readonly string[];
}

async function convert(path: string, dir: string, options: ImportOptions): Promise<Imported> {
  const table = { name: basename(path), read: () => readRegularFile(() => path) };
  const { source, decisions } = await gameFromTable(table, [...loadIcons().keys()], options);
  const files = await sheetFiles(withNewShareId(source), options);
  for (const content of files.values()) checkFileSize(content.length);
  await writeNewFolder(dir, files);
  return { dir, files: [...files.keys()], ...decisions };
}

/**
 * Makes a Card Fantasy game in a new or empty folder, whole or not at all, from a table of names and numbers.
 * Throws an `InputError` if the table cannot be read, or is ambiguous.
 */
export async function importTable(path: string, dir: string, options: ImportOptions = {}): Promise<Imported> {
  try {
    return await convert(path, dir, options);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new InputError(problemAt('error', error.message, { name: path, file: path, row: error.row }).message);
  }
}
