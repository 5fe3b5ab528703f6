import { CARD_COLUMNS } from '../../../core/cards.ts';
import type { Book } from '../../../core/reading/book.ts';
import { spoilage } from '../../../core/reading/cell.ts';
import { decimalsOf } from '../../../core/reading/numbers.ts';
import { isUnsplit } from '../../../core/reading/shape.ts';
import { parseNumber, type Row, type Sheet } from '../../../core/reading/sheet.ts';
import { capitalise, fold, quote, unknown } from '../../../core/words.ts';
import type { FantasyStat } from '../content.ts';
import { MOST_STATS } from '../duel/view.ts';

export const CLASSIC_STATS: readonly string[] = ['speed', 'strength', 'durability', 'intelligence', 'mana'];
export const FANTASY_CARD_COLUMNS: readonly string[] = [...CARD_COLUMNS, 'modes'];
/** Room for the mass of a star in grams. */
export const LARGEST_STAT = 1e60;

function mostlyNumbers(sheet: Sheet, column: string): boolean {
  const filled = sheet.rows.map((row) => row.cell(column).text).filter((text) => text !== '');
  const numbers = filled.filter((text) => parseNumber(text) !== undefined || spoilage(text) !== undefined);
  return numbers.length > 0 && 2 * numbers.length >= filled.length;
}

/** The `stats` setting; or else the five classic stats, when all are there; or else every column of numbers. */
function statColumns(book: Book, sheet: Sheet): string[] {
  const candidates = [...sheet.columns.keys()].filter((column) => !FANTASY_CARD_COLUMNS.includes(column));
  const setting = book.setting('stats');
  if (setting.text !== '') {
    const named = [...new Set(setting.list().map(fold))];
    const missing = named.filter((column) => !candidates.includes(column));
    for (const column of missing) setting.error(unknown('column of cards', column, candidates));
    return named.filter((column) => candidates.includes(column));
  }
  const classic = CLASSIC_STATS.every((stat) => candidates.includes(stat));
  const found = candidates.filter((column) => CLASSIC_STATS.includes(column) || mostlyNumbers(sheet, column));
  if (!classic) return found;
  for (const column of found.filter((other) => !CLASSIC_STATS.includes(other))) {
    const row = `Add the setting "stats" with the value ${CLASSIC_STATS.join('|')}`;
    const advice = `${row} to keep it so, or end that list with |${column} to play with it.`;
    sheet.report('warning', `this column of numbers is read as notes, not as a stat. ${advice}`, null, column);
  }
  return found.filter((column) => CLASSIC_STATS.includes(column));
}

function lowerColumns(book: Book, columns: readonly string[]): string[] {
  const setting = book.setting('lower is better');
  const named = setting.list().map(fold);
  for (const column of named) if (!columns.includes(column)) setting.error(unknown('stat', column, columns));
  return named;
}

/** A dash is 0. A blank is more likely a number that was forgotten. */
function readValue(sheet: Sheet, row: Row, column: string, lowerIsBetter: boolean): number {
  const cell = row.cell(column);
  if (cell.text === '' && !isUnsplit(row.cells, sheet.headers.length)) {
    const typed = (row.cells[sheet.columns.get(column) ?? 0] ?? '').trim();
    if (!/\p{Pd}|\u2212/u.test(typed)) cell.error('this stat is blank. Type its number, or - for 0.');
    else if (lowerIsBetter) cell.warn(`${quote(typed)} is read as 0, and lower is better here. Type a number.`);
  }
  return cell.number(0, { decimal: true, min: -LARGEST_STAT, max: LARGEST_STAT });
}

export interface StatColumns {
  readonly stats: readonly FantasyStat[];
  /** By row of the sheet, then by stat. */
  readonly values: readonly (readonly number[])[];
}

export function readStats(book: Book, sheet: Sheet): StatColumns {
  const columns = statColumns(book, sheet);
  if (columns.length === 0 && sheet.rows.length > 0) {
    sheet.report('error', 'no column holds numbers. Add a column for each stat, such as speed and strength.');
  }
  if (columns.length > MOST_STATS)
    sheet.report('error', `${columns.length} stats are too many. The most is ${MOST_STATS}.`);
  const lower = lowerColumns(book, columns);
  const values = sheet.rows.map((row) => columns.map((id) => readValue(sheet, row, id, lower.includes(id))));
  const stats = columns.map((id, at): FantasyStat => {
    const header = sheet.headers[sheet.columns.get(id) ?? 0].trim();
    return {
      id,
      name: capitalise(CLASSIC_STATS.includes(id) ? id : header),
      lowerIsBetter: lower.includes(id),
      decimals: values.reduce((most, row) => Math.max(most, decimalsOf(row[at])), 0),
    };
  });
  return { stats, values };
}
