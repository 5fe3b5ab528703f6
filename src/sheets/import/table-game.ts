import { InputError } from '../../core/errors.ts';
import type { GameSource } from '../../core/source.ts';
import { capitalise, fold, quote, series, unknown } from '../../core/words.ts';
import { RULES, type Rule } from '../../rulesets/fantasy/trumps/mode.ts';
import { compileGame } from '../compile.ts';
import { checkFileSize, FileError } from '../limits.ts';
import { type GameFile, kindOf } from '../read.ts';
import { isAmount } from './amounts.ts';
import { gameSheets } from './game-sheets.ts';
import { type Plan, planGame } from './plan.ts';
import type { Rows } from './split.ts';
import { count } from './tally.ts';

export interface TableOptions {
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
}

/** What an import decided. Rows and columns are the table's, counted from 1. */
export interface Decisions extends Pick<Plan, 'names' | 'stats' | 'notes' | 'leftOut' | 'remarks'> {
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
async function readTable(file: GameFile): Promise<Table> {
  const kind = kindOf(file.name);
  if (kind === 'foreign') throw new FileError('this kind of file cannot be read. Save it as .xlsx or .csv.');
  const bytes = await file.read();
  checkFileSize(bytes.length);
  if (kind !== 'workbook') return (await import('./split.ts')).splitTable(bytes);
  const [sheet, ...others] = (await (await import('../xlsx.ts')).readXlsx(bytes))
    .map((each) => ({ ...each, size: count(each.rows, (cells) => cells.some((cell) => isAmount(cell.trim()))) }))
    .sort((a, b) => b.size - a.size);
  const unread = series(others.filter(({ rows }) => rows.length > 0).map(({ file }) => quote(file)));
  const remark = unread === '' ? undefined : `Only the sheet ${quote(sheet.file)} was read, and not ${unread}.`;
  return { rows: sheet?.rows ?? [], remark };
}

/**
 * The sheets of a Card Fantasy game, from a table of names and numbers. Needs no Node API.
 * Throws an `InputError` if the table cannot be read, or is ambiguous.
 */
export async function gameFromTable(
  file: GameFile,
  iconNames: readonly string[],
  options: TableOptions,
): Promise<{ source: GameSource; decisions: Decisions }> {
  const { name, lower = [] } = options;
  const rule = oneOf('rule', options.rule ?? 'trumps', RULES);
  const decimal = options.decimal && oneOf('decimal mark', options.decimal, ['point', 'comma']);
  if (rule === 'duel' && lower.length > 0) {
    throw new InputError('A duel compares one stat with another, so lower cannot be better. Use --rule trumps.');
  }
  const stem = file.name.replace(/(?<=.)\.[^.]*$/, '');
  const title = options.title?.trim() || capitalise(stem.replace(/[-_\s]+/g, ' ').trim());
  const { rows, delimiter, remark } = await readTable(file);
  const { header, cards, ...plan } = planGame(rows, { name, lower, decimal, delimiter });
  const source = gameSheets({ ...plan, header, cards }, title, rule, iconNames);
  const modes = compileGame(source).modes.map(({ id }) => id);
  const remarks = remark === undefined ? plan.remarks : [remark, ...plan.remarks];
  return { source, decisions: { title, modes, headerRow: header?.row ?? null, cards: cards.length, ...plan, remarks } };
}
