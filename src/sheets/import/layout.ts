import { cellText } from '../../core/reading/cell.ts';
import { MOST_TITLE_ROWS } from '../../core/reading/header.ts';
import { QUOTING, TOTAL } from '../../core/reading/shape.ts';
import { MOST_COLUMNS, MOST_ROWS } from '../../core/reading/sheet.ts';
import { counted } from '../../core/words.ts';
import { FileError } from '../limits.ts';
import { amountOf, isAmount, isMissing } from './amounts.ts';
import type { Rows } from './split.ts';
import { commonest, count } from './tally.ts';

export interface Line {
  /** As a spreadsheet numbers it. */
  readonly row: number;
  readonly cells: readonly string[];
}

export interface LeftOut extends Line {
  readonly reason: string;
}

export interface Layout {
  readonly header: Line | undefined;
  readonly width: number;
  /** The rows that may become cards. */
  readonly body: readonly Line[];
  readonly leftOut: readonly LeftOut[];
}

const SAMPLE_ROWS = 1000;
const NO_NUMBERS = 'this table has no numbers to play with. Add a column of numbers for each stat, such as speed.';

const filled = ({ cells }: Line): number => count(cells, (cell) => !isMissing(cell));
const reach = ({ cells }: Line): number => cells.findLastIndex((cell) => cell !== '') + 1;

/** Whether a row's numbers are labels: `name, 1, 2`, `country, 2019, 2020`, or `100m, 200m` above bare numbers. */
function labelsColumns({ cells }: Line, next: Line | undefined): boolean {
  const amounts = cells.flatMap((cell) => amountOf(cell) ?? []);
  const below = next?.cells.flatMap((cell) => amountOf(cell) ?? []) ?? [];
  const isYear = ({ digits }: { digits: string }): boolean => /^(19|20)\d\d$/.test(digits);
  return (
    cells.some((cell) => /^name$/i.test(cell)) ||
    (amounts.length > 1 && amounts.every(isYear) && !below.some(isYear)) ||
    (amounts.every(({ unit }) => unit !== '') && below.length > 0 && below.every(({ unit }) => unit === ''))
  );
}

/** The widest row above the data that has words over a column of numbers. */
function findHeader(lines: readonly Line[]): Line | undefined {
  const sample = lines.slice(0, SAMPLE_ROWS);
  const data = sample.filter(({ cells }) => cells.some(isAmount));
  const places = [...Array(Math.max(...data.map(reach))).keys()];
  const numeric = places.filter((at) => 2 * count(data, ({ cells }) => isAmount(cells[at] ?? '')) >= data.length);
  const usual = commonest(data.map(filled)) ?? 0;
  const isData = (line: Line): boolean =>
    2 * count(numeric, (at) => isAmount(line.cells[at] ?? '')) > numeric.length && filled(line) >= usual;
  const first = Math.max(0, sample.findIndex(isData));
  const labelsNumbers = ({ cells }: Line): boolean =>
    numeric.some((at) => !isMissing(cells[at] ?? '') && !isAmount(cells[at]));
  const isLabels = (line: Line): boolean =>
    labelsNumbers(line) && 2 * count(line.cells, isAmount) <= numeric.length && filled(line) >= Math.min(2, usual);
  const above = sample.slice(0, Math.min(first, MOST_TITLE_ROWS)).filter(isLabels);
  const widest = Math.max(...above.map(filled));
  const header = above.findLast((line) => filled(line) === widest);
  return header ?? (labelsColumns(sample[first], sample[first + 1]) ? sample[first] : undefined);
}

/** Finds a table's header, and sets aside the rows that are not entries. */
export function layoutOf(rows: Rows): Layout {
  const lines: Line[] = rows
    .map((cells, at) => ({ row: at + 1, cells: cells.map(cellText) }))
    .filter((line) => reach(line) > 0);
  if (lines.length > MOST_ROWS + MOST_TITLE_ROWS) {
    throw new FileError(`this table has more than the limit of ${counted(MOST_ROWS, 'row')}. Remove some.`);
  }
  const wide = lines.find((line) => reach(line) > MOST_COLUMNS);
  if (wide) throw new FileError(`this row is wider than the limit of ${counted(MOST_COLUMNS, 'column')}.`, wide.row);
  if (!lines.slice(0, SAMPLE_ROWS).some(({ cells }) => cells.some(isAmount))) throw new FileError(NO_NUMBERS);

  const header = findHeader(lines);
  const entries = lines.filter(({ row, cells }) => row > (header?.row ?? 0) && cells.some(isAmount));
  const usual = commonest(entries.map(({ cells }) => cells.length)) ?? 0;
  const width = header?.cells.length ?? usual;
  // A stray delimiter moves the later cells along, even when the last of them is blank.
  const overflows = (line: Line): boolean =>
    reach(line) > width || (line.cells.length > Math.max(width, usual) && reach(line) === width && endsInNotes);
  const endsInNotes = 2 * count(entries, ({ cells }) => isAmount(cells[width - 1] ?? '')) < entries.length;
  const tooLong = `it has more cells than the table's ${counted(width, 'column')}`;
  if (2 * count(entries, overflows) > entries.length) {
    throw new FileError(`${tooLong}, as most rows do. ${QUOTING}, or name every column.`, entries.find(overflows)?.row);
  }

  const numbered = new Set(entries);
  const reasonFor = (line: Line): string | undefined => {
    if (line.row < (header?.row ?? 0)) return 'it is above the header';
    if (!numbered.has(line)) return 'it has no numbers';
    if (overflows(line)) return `${tooLong}. ${QUOTING}`;
    if (header !== undefined && line.cells.join() === header.cells.join()) return 'it repeats the header';
    return TOTAL.test(line.cells.find((cell) => cell !== '') ?? '') ? 'it is a total' : undefined;
  };
  const judged = lines.filter((line) => line !== header).map((line) => ({ ...line, reason: reasonFor(line) }));
  const body = judged.filter(({ reason }) => reason === undefined);
  if (body.length === 0) throw new FileError(NO_NUMBERS);
  return { header, width, body, leftOut: judged.filter((line): line is LeftOut => line.reason !== undefined) };
}
