import { basename, extname } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { problemAt } from '../../core/source.ts';
import { capitalise, fold, quote, series, unknown } from '../../core/words.ts';
import { RULES, type Rule } from '../../rulesets/fantasy/trumps/mode.ts';
import { compileGame } from '../compile.ts';
import { readRegularFile } from '../folder.ts';
import { checkFileSize, FileError } from '../limits.ts';
import { writeNewFolder } from '../new-files.ts';
import { kindOf } from '../read.ts';
import { sheetFiles } from '../write.ts';
import { isAmount } from './amounts.ts';
import { gameSheets } from './game-sheets.ts';
import { type Plan, planGame } from './plan.ts';
import type { Rows } from './split.ts';
import { count } from './tally.ts';

export interface ImportOptions {
  /** Default `trumps`. */
  readonly rule?: Rule;
  /** The stats in which lower is better, each by its header or its column's number from 1. */
  readonly lower?: readonly string[];
  /** The column of names, by its header or its number from 1. */
  readonly name?: string;
  /** Default: from the file's name. */
  readonly title?: string;
  /** The mark before a fraction, for columns whose numbers do not show it. */
  readonly decimal?: 'point' | 'comma';
  /** One workbook in place of a CSV file a sheet. */
  readonly xlsx?: boolean;
}

/** What an import decided. Rows and columns are the table's, counted from 1. */
export interface Imported extends Pick<Plan, 'names' | 'stats' | 'notes' | 'leftOut' | 'remarks'> {
  readonly dir: string;
  readonly files: readonly string[];
  readonly title: string;
  /** The ids of the game's modes, the default first. */
  readonly modes: readonly string[];
  readonly headerRow: number | null;
  readonly cards: number;
}

interface Table {
  readonly rows: Rows;
  readonly delimiter?: string;
  readonly remark?: string;
}

function oneOf<Word extends string>(kind: string, typed: string, known: readonly Word[]): Word {
  const word = known.find((candidate) => candidate === fold(typed));
  if (word === undefined) throw new InputError(capitalise(unknown(kind, typed, known)));
  return word;
}

/** Of a workbook, the sheet with the most rows of numbers. The parsers are loaded only when a file needs them. */
async function readTable(path: string): Promise<Table> {
  const kind = kindOf(basename(path));
  if (kind === 'foreign') throw new FileError('this kind of file cannot be read. Save it as .xlsx or .csv.');
  const bytes = await readRegularFile(() => path);
  if (kind !== 'workbook') return (await import('./split.ts')).splitTable(bytes);
  const [sheet, ...others] = (await (await import('../xlsx.ts')).readXlsx(bytes))
    .map((each) => ({ ...each, size: count(each.rows, (cells) => cells.some((cell) => isAmount(cell.trim()))) }))
    .sort((a, b) => b.size - a.size);
  const unread = series(others.filter(({ rows }) => rows.length > 0).map(({ file }) => quote(file)));
  const remark = unread === '' ? undefined : `Only the sheet ${quote(sheet.file)} was read, and not ${unread}.`;
  return { rows: sheet?.rows ?? [], remark };
}

async function convert(path: string, dir: string, options: ImportOptions): Promise<Imported> {
  const { name, xlsx, lower = [] } = options;
  const rule = oneOf('rule', options.rule ?? 'trumps', RULES);
  const decimal = options.decimal && oneOf('decimal mark', options.decimal, ['point', 'comma']);
  if (rule === 'duel' && lower.length > 0) {
    throw new InputError('A duel compares one stat with another, so lower cannot be better. Use --rule trumps.');
  }
  const title =
    options.title?.trim() ||
    capitalise(
      basename(path, extname(path))
        .replace(/[-_\s]+/g, ' ')
        .trim(),
    );
  const { rows, delimiter, remark } = await readTable(path);
  const { header, cards, ...plan } = planGame(rows, { name, lower, decimal, delimiter });
  const source = gameSheets({ ...plan, header, cards }, title, rule);
  const modes = compileGame(source).modes.map(({ id }) => id);
  const files = await sheetFiles(source, { xlsx });
  for (const content of files.values()) checkFileSize(content.length);
  await writeNewFolder(dir, files);
  const remarks = remark === undefined ? plan.remarks : [remark, ...plan.remarks];
  const headerRow = header?.row ?? null;
  return { dir, files: [...files.keys()], title, modes, headerRow, cards: cards.length, ...plan, remarks };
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
