import { quote } from '../words.ts';
import { dateNotice, spoilage } from './cell.ts';
import { type Header, isFilled, isNumber } from './header.ts';
import type { Row, Sheet } from './sheet.ts';

/** The label of a row that sums up the others. */
export const TOTAL = /^\s*((grand )?totals?|average):?\s*$/i;

export const QUOTING = 'Put "double quotes" round a cell that holds a comma or a semicolon';

function checkHeader(sheet: Sheet, header: Header): void {
  for (const { column, kind, place } of header.faults) {
    const typed = quote(header.cells[place].trim());
    const first = quote(header.cells[header.columns.get(column) ?? place].trim());
    const message =
      kind === 'slip'
        ? `unknown column ${typed}. Did you mean ${quote(column)}? If it is your own, add "notes" to its name.`
        : `the columns ${first} and ${typed} both give the ${column}. Remove or rename one.`;
    sheet.report('error', message, header.at + 1, column);
  }
  // Sorting a whole sheet can move its header down among the data.
  const width = header.cells.filter(isFilled).length;
  for (const [at, cells] of sheet.source.rows.slice(0, Math.max(0, header.at)).entries()) {
    const filled = cells.filter(isFilled);
    if (filled.length >= Math.min(3, width) && filled.length > width / 2 && filled.some(isNumber)) {
      sheet.report('warning', `this row is above the header (row ${header.at + 1}), so it is ignored.`, at + 1);
    }
  }
}

/** Whether a row has its cells run together, as when it uses another delimiter than the header. */
export function isUnsplit(cells: readonly string[], width: number): boolean {
  return width > 1 && cells.length === 1 && cells[0].split(/[,;\t]/).length >= Math.min(3, width);
}

/** Finds rows whose cells do not line up with the header. */
function checkWidths(sheet: Sheet): void {
  const width = sheet.headers.length;
  const someFit = sheet.rows.some(({ cells }) => cells.length === width);
  const unnamed = new Set<number>();
  for (const { cells, number } of sheet.rows) {
    const extra = cells.slice(width).find(isFilled);
    const counts = `this row has ${cells.length} cells, but the header has ${width}`;
    if (extra !== undefined) {
      sheet.report('error', `${counts}: ${quote(extra)} is left over. ${QUOTING}, or name the column.`, number);
    } else if (cells.length > width && someFit && isFilled(cells[width - 1])) {
      sheet.report('warning', `${counts}. ${QUOTING}.`, number);
    } else if (isUnsplit(cells, width)) {
      sheet.report('error', 'this row is all in one cell. Separate its cells as the header does.', number);
    }
    for (const [place, cell] of cells.slice(0, width).entries()) {
      if (isFilled(sheet.headers[place]) || !isFilled(cell) || unnamed.has(place)) continue;
      unnamed.add(place);
      sheet.report('warning', `${quote(cell)} is in a column with no header, so it is ignored.`, number);
    }
  }
}

function checkCells(row: Row, columns: readonly string[]): void {
  for (const column of columns) {
    const cell = row.cell(column);
    const spoilt = spoilage(cell.text);
    const date = dateNotice(cell.text);
    if (spoilt !== undefined) cell.error(spoilt);
    else if (date !== undefined) cell.warn(date);
  }
}

/** Reports what is wrong with a sheet whatever its columns mean. */
export function checkShape(sheet: Sheet, header: Header, known: readonly string[]): void {
  checkHeader(sheet, header);
  checkWidths(sheet);
  const present = known.filter((column) => sheet.columns.has(column));
  for (const row of sheet.rows) checkCells(row, present);
}

/** Sheets in which one cell cannot be a whole row, and what a row of each is. In `decks` it can: a card's id. */
const ROW_KINDS: ReadonlyMap<string, readonly [row: string, rest: string]> = new Map([
  ['cards', ['a card', 'its numbers']],
  ['abilities', ['an ability', 'its trigger and effect']],
  ['environments', ['an environment', 'a change, even 0%']],
]);

/** Leaves out, with a warning, the rows that are headings, remarks or totals. */
export function withoutAsides(sheet: Sheet): readonly Row[] {
  const filledIn = (row: Row): string[] => row.cells.filter(isFilled);
  const kind = ROW_KINDS.get(sheet.source.name);
  if (kind === undefined || !sheet.rows.some((row) => filledIn(row).length > 1)) return sheet.rows;
  return sheet.rows.filter((row) => {
    const [first, ...rest] = filledIn(row);
    const isTotal = TOTAL.test(first) && rest.every(isNumber);
    if ((rest.length > 0 && !isTotal) || isUnsplit(row.cells, sheet.headers.length)) return true;
    const advice = `If it is ${kind[0]}, ${isTotal ? 'rename it' : `fill in ${kind[1]}`}.`;
    sheet.report(
      'warning',
      `${quote(first)} looks like a ${isTotal ? 'total' : 'remark'}, so it is ignored. ${advice}`,
      row.number,
    );
    return false;
  });
}
