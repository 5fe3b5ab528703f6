import { type GameSource, isError, type Problem, problemAt, type SheetSource } from '../core/source.ts';
import { fold, series } from '../core/words.ts';
import { GAME_SHEETS, REQUIRED_SHEETS } from './compile.ts';
import { checkFileSize, FileError } from './limits.ts';

/** A file from a disk or a browser. */
export interface GameFile {
  readonly name: string;
  /** May throw a `FileError`. */
  read(): Promise<Uint8Array>;
}

export interface ReadSource {
  /** Absent when any problem is an error. */
  readonly source?: GameSource;
  readonly problems: readonly Problem[];
}

export type FileKind = 'table' | 'workbook' | 'foreign';

export function stemOf(file: string): string {
  return fold(file.replace(/\.[^.]*$/, ''));
}

/** What a file's name says it is. Lock files and hidden files are nothing. */
export function kindOf(file: string): FileKind | undefined {
  if (/^(~\$|\.)/.test(file)) return undefined;
  const extension = fold(file.slice(file.lastIndexOf('.')));
  // Excel's tab-separated and Unicode formats end in .txt.
  if (/^\.[ct]sv$/.test(extension) || (extension === '.txt' && GAME_SHEETS.includes(stemOf(file)))) return 'table';
  if (/^\.xls[xm]$/.test(extension)) return 'workbook';
  return /^\.(xls|xlsb|ods|numbers)$/.test(extension) ? 'foreign' : undefined;
}

/** Whether a file is the `settings` or the `cards` of a game kept as separate files. */
export function isRequiredTable(file: string): boolean {
  return kindOf(file) === 'table' && REQUIRED_SHEETS.includes(stemOf(file));
}

/** The parsers are loaded only when a file needs them. */
async function readSheets(file: GameFile): Promise<SheetSource[]> {
  const kind = kindOf(file.name);
  if (kind !== 'table' && kind !== 'workbook') {
    throw new FileError('this kind of file cannot be read. In your spreadsheet, save it as .xlsx.');
  }
  const bytes = await file.read();
  checkFileSize(bytes.length);
  if (kind === 'workbook') return (await import('./xlsx.ts')).readXlsx(bytes);
  return [{ name: stemOf(file.name), file: file.name, ...(await import('./csv.ts')).readCsv(bytes) }];
}

/** Reads each file. One that fails is an error, unless it is a table that no ruleset needs. */
async function readAll(files: readonly GameFile[], problems: Problem[]): Promise<SheetSource[]> {
  const sheets = new Map<string, SheetSource>();
  for (const file of files) {
    try {
      for (const sheet of await readSheets(file)) {
        const twin = sheets.get(sheet.name);
        if (twin === undefined) sheets.set(sheet.name, sheet);
        else {
          const message = `${twin.file} is also the ${sheet.name} sheet. Remove or rename one of them.`;
          problems.push(problemAt(GAME_SHEETS.includes(sheet.name) ? 'error' : 'warning', message, sheet));
        }
      }
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const name = stemOf(file.name);
      const severity = kindOf(file.name) === 'table' && !GAME_SHEETS.includes(name) ? 'warning' : 'error';
      problems.push(problemAt(severity, error.message, { name, file: file.name, row: error.row }));
    }
  }
  return [...sheets.values()];
}

/** Turns a game's files, or its one workbook, into sheets. Needs no Node API. */
export async function readSource(files: readonly GameFile[]): Promise<ReadSource> {
  const [tables, workbooks, foreign] = ['table', 'workbook', 'foreign'].map((kind) =>
    files.filter(({ name }) => kindOf(name) === kind),
  );
  const problems: Problem[] = [];
  let chosen = tables;
  if (tables.some(({ name }) => isRequiredTable(name))) {
    for (const { name } of [...workbooks, ...foreign]) {
      problems.push(problemAt('warning', `${name} is ignored, because the game is read from the CSV files beside it.`));
    }
  } else if (workbooks.length > 1) {
    const names = series(workbooks.map(({ name }) => name));
    return { problems: [problemAt('error', `This folder holds the workbooks ${names}. Give the path of one.`)] };
  } else if (workbooks.length + foreign.length > 0) {
    chosen = [workbooks[0] ?? foreign[0]];
    for (const { name } of tables.filter((table) => GAME_SHEETS.includes(stemOf(table.name)))) {
      problems.push(problemAt('warning', `${name} is ignored, because the game is read from ${chosen[0].name}.`));
    }
  }
  const sheets = await readAll(chosen, problems);
  return problems.some(isError) ? { problems } : { source: { sheets }, problems };
}
