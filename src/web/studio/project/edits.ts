/** Changes to sheets. Each gives a new source and leaves the old one as it was. */
import { InputError } from '../../../core/errors.ts';
import { isFilled } from '../../../core/reading/header.ts';
import { MOST_COLUMNS, MOST_ROWS } from '../../../core/reading/sheet.ts';
import type { GameSource, SheetSource } from '../../../core/source.ts';
import { counted, fold, quote } from '../../../core/words.ts';
import { MOST_LINES } from '../../../sheets/limits.ts';
import { inOrder, layoutOf, type Rows, settingAt, sheetOf, widen } from './content.ts';

/** One cell by its indexes from 0, the header being a row like any other. */
export interface Put {
  readonly at: number;
  readonly place: number;
  readonly text: string;
}

const LONGEST_SHEET_NAME = 31;

/** Gives the same source if `change` gives the same rows. */
export function withRows(source: GameSource, name: string, change: (sheet: SheetSource) => Rows): GameSource {
  const sheet = sheetOf(source, name);
  if (sheet === undefined) throw new InputError(`This game has no sheet ${quote(name)}.`);
  const rows = change(sheet);
  if (rows === sheet.rows) return source;
  const kept = rows.slice(0, rows.findLastIndex((row) => row.some(isFilled)) + 1);
  return { sheets: source.sheets.map((other) => (other === sheet ? { ...sheet, rows: kept } : other)) };
}

/** The sheet grows to take cells that lie beyond it. */
export function putCells(source: GameSource, name: string, puts: readonly Put[]): GameSource {
  return withRows(source, name, (sheet) => {
    const changes = puts.filter(({ at, place, text }) => (sheet.rows[at]?.[place] ?? '') !== text);
    if (changes.length === 0) return sheet.rows;
    const before = layoutOf(source, sheet).headers.length;
    const width = changes.reduce((most, { place }) => Math.max(most, place + 1), before);
    const height = changes.reduce((most, { at }) => Math.max(most, at + 1), 0);
    if (
      width > Math.max(before, MOST_COLUMNS) ||
      height > Math.max(sheet.rows.length, Math.min(MOST_LINES, 2 * MOST_ROWS))
    ) {
      throw new InputError(
        `A sheet holds at most ${counted(MOST_ROWS, 'row')} and ${counted(MOST_COLUMNS, 'column')}.`,
      );
    }
    const rows = width > before ? sheet.rows.map((row) => widen(row, width)) : [...sheet.rows];
    while (rows.length < height) rows.push(widen([], width));
    const copies = new Map<number, string[]>();
    for (const { at, place, text } of changes) {
      const copy = copies.get(at) ?? widen(rows[at], width);
      copies.set(at, copy);
      copy[place] = text;
      rows[at] = copy;
    }
    return rows;
  });
}

/** Sets cells of one row by their columns' names. A column that the sheet lacks is added, unless it would stay blank. */
export function putFields(
  source: GameSource,
  name: string,
  at: number,
  fields: Readonly<Record<string, string>>,
): GameSource {
  const whole = sheetOf(source, name) === undefined ? addSheet(source, name) : source;
  const { places, headers, headerAt, first } = layoutOf(whole, sheetOf(whole, name) as SheetSource);
  let width = headers.length;
  const puts = Object.entries(fields).flatMap(([column, text]): Put[] => {
    const row = Math.max(at, first);
    const place = places.get(column);
    if (place !== undefined) return [{ at: row, place, text }];
    if (text === '') return [];
    return [
      { at: Math.max(0, headerAt), place: width, text: column },
      { at: row, place: width++, text },
    ];
  });
  return putCells(whole, name, puts);
}

/** The index at which a row is added to the end of a sheet, which need not exist yet. */
export function endOf(source: GameSource, name: string): number {
  return Math.max(1, sheetOf(source, name)?.rows.length ?? 0);
}

export function withSetting(source: GameSource, setting: string, value: string): GameSource {
  const at = settingAt(source, setting);
  return putFields(
    source,
    'settings',
    at < 0 ? endOf(source, 'settings') : at,
    at < 0 ? { setting, value } : { value },
  );
}

export function removeRows(source: GameSource, name: string, indexes: readonly number[]): GameSource {
  const gone = new Set(indexes);
  return withRows(source, name, ({ rows }) =>
    indexes.some((at) => at < rows.length) ? rows.filter((_, at) => !gone.has(at)) : rows,
  );
}

export function insertRow(source: GameSource, name: string, at: number): GameSource {
  return withRows(source, name, (sheet) =>
    sheet.rows.toSpliced(at, 0, widen([], layoutOf(source, sheet).headers.length)),
  );
}

export function removeColumn(source: GameSource, name: string, place: number): GameSource {
  return withRows(source, name, ({ rows }) => rows.map((row) => row.toSpliced(place, 1)));
}

/** A name that a workbook and a folder can both hold as it is. Throws an `InputError` for any other. */
function newSheetName(source: GameSource, typed: string): string {
  const name = fold(typed);
  if (name === '') throw new InputError('Give the sheet a name.');
  if (sheetOf(source, name) !== undefined) throw new InputError(`There is already a sheet named ${quote(name)}.`);
  if (name.length > LONGEST_SHEET_NAME || /^[.~]|[[\]/\\:*?'<>"|]/.test(name)) {
    throw new InputError(
      `A sheet's name has at most ${LONGEST_SHEET_NAME} letters, and none of [ ] / \\ : * ? ' " < > |`,
    );
  }
  return name;
}

export function addSheet(source: GameSource, typed: string, headers: readonly string[] = []): GameSource {
  const name = newSheetName(source, typed);
  return inOrder({ sheets: [...source.sheets, { name, file: name, rows: headers.length > 0 ? [headers] : [] }] });
}

export function renameSheet(source: GameSource, from: string, typed: string): GameSource {
  if (fold(typed) === from) return source;
  const name = newSheetName(source, typed);
  return inOrder({
    sheets: source.sheets.map((sheet) => (sheet.name === from ? { ...sheet, name, file: name } : sheet)),
  });
}

export function removeSheet(source: GameSource, name: string): GameSource {
  return { sheets: source.sheets.filter((sheet) => sheet.name !== name) };
}
