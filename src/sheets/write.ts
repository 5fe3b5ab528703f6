import { CARD_COLUMNS } from '../core/cards.ts';
import { InputError } from '../core/errors.ts';
import { readHeader, SETTING_COLUMNS } from '../core/reading/header.ts';
import type { GameSource, SheetSource } from '../core/source.ts';
import { fold, quote } from '../core/words.ts';

export interface CellEdit {
  readonly sheet: string;
  /** As the spreadsheet numbers it. A row past the end is added. */
  readonly row: number;
  /** A column that the sheet lacks is added on the right. */
  readonly column: string;
  readonly value: string | number;
}

/** Files by their path from the game's folder. */
export type Files = ReadonlyMap<string, Uint8Array | string>;

const WORKBOOK_NAME = 'game.xlsx';

function editSheet(sheet: SheetSource, edits: readonly CellEdit[]): SheetSource {
  if (edits.length === 0) return sheet;
  const edited = [...new Set(edits.map(({ column }) => fold(column)))];
  const header = readHeader(sheet.rows, sheet.name === 'settings' ? SETTING_COLUMNS : [...CARD_COLUMNS, ...edited]);
  if (header === undefined) throw new InputError(`${sheet.file} has no header, so its cells cannot be changed.`);
  const rows = sheet.rows.map((row) => [...row]);
  const put = (at: number, place: number, text: string): void => {
    while (rows.length <= at) rows.push([]);
    while (rows[at].length < place) rows[at].push('');
    rows[at][place] = text;
  };
  // A header that merely looks like an edited column is the designer's own.
  for (const { kind, column } of header.faults) if (kind === 'slip') header.columns.delete(column);
  // Where `health` and `defense` are both stats, each means itself.
  for (const { column, place } of header.faults) {
    if (fold(header.cells[place]) === column) header.columns.set(column, place);
  }
  let width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  for (const { row, column, value } of edits) {
    if (!Number.isInteger(row) || row <= header.at + 1)
      throw new InputError(`${sheet.file} has no data in row ${row}.`);
    let place = header.columns.get(fold(column));
    if (place === undefined) {
      if (sheet.name === 'settings') throw new InputError(`${sheet.file} has no column ${quote(column)}.`);
      place = width++;
      header.columns.set(fold(column), place);
      put(header.at, place, column);
    }
    put(row - 1, place, sheet.decimalComma && typeof value === 'number' ? withComma(value) : String(value));
  }
  return { ...sheet, rows };
}

/** A fourth decimal place keeps `1,125` from being in doubt. */
function withComma(value: number): string {
  return String(value)
    .replace(/\.\d{3}$/, '$&0')
    .replace('.', ',');
}

/** A copy of the sheets with some cells changed, and every other cell, column and row as it was. */
export function withCells(source: GameSource, edits: readonly CellEdit[]): GameSource {
  const stray = edits.find((edit) => !source.sheets.some(({ name }) => name === edit.sheet));
  if (stray !== undefined) throw new InputError(`This game has no sheet ${quote(stray.sheet)}.`);
  return {
    sheets: source.sheets.map((sheet) =>
      editSheet(
        sheet,
        edits.filter((edit) => edit.sheet === sheet.name),
      ),
    ),
  };
}

/** The sheets as a CSV file each, or as one workbook. Needs no Node API. */
export async function sheetFiles(
  source: GameSource,
  { xlsx = false }: { readonly xlsx?: boolean } = {},
): Promise<Files> {
  if (xlsx) {
    const rank = ({ name }: SheetSource): number => ['settings', 'cards'].indexOf(name);
    const sheets = source.sheets.toSorted((a, b) => rank(b) - rank(a));
    return new Map([[WORKBOOK_NAME, await (await import('./xlsx.ts')).writeXlsx({ sheets })]]);
  }
  const { writeCsv } = await import('./csv-write.ts');
  const files = new Map<string, Uint8Array>();
  for (const { name, rows, decimalComma } of source.sheets) {
    let stem = name.replace(/^[.~]|[\p{Cc}<>:"/\\|?*]/gu, '_');
    while (files.has(`${stem}.csv`)) stem += '_';
    files.set(`${stem}.csv`, writeCsv(rows, decimalComma ? ';' : ','));
  }
  return files;
}
