import { InputError } from '../../core/errors.ts';
import { nameKey } from '../../core/reading/header.ts';
import { capitalise, quote, series, unknown } from '../../core/words.ts';
import { type Amount, amountOf, isMissing, unitsOf } from './amounts.ts';
import type { Layout } from './layout.ts';
import { count } from './tally.ts';

export interface Column {
  /** From the left, counted from 0. */
  readonly place: number;
  /** On one line; empty if it has none. */
  readonly header: string;
  /** By row of the table's body. */
  readonly cells: readonly string[];
  readonly amounts: readonly (Amount | undefined)[];
}

const IDENTIFIER =
  /^(#|(.* |.*_)?(id|rank|ranking|index|code|no\.?)|nr\.?|n[°º]|num|number|pos\.?|position|row|unnamed: 0)$/i;
/** Measures whose names end as an identifier's would. */
const MEASURE = /.[ _]index$/i;
const NAMING = [/^(card )?name$/i, /^(title|nom|nome|nombre|naam)$/i, /[ _]name$/i];
const MAKE_AND_MODEL = [/^(make|brand|manufacturer)$/i, /^model$/i];
const FILE_OR_LINK = /^https?:|\.(png|jpe?g|gif|svg|webp)$/i;

export const labelOf = ({ header, place }: Column): string => (header === '' ? `column ${place + 1}` : quote(header));

const numbersIn = ({ amounts }: Column): number => count(amounts, (amount) => amount !== undefined);
const isNumeric = (column: Column): boolean =>
  numbersIn(column) > 0 && 2 * numbersIn(column) >= count(column.cells, (cell) => !isMissing(cell));
const identifies = ({ header }: Column): boolean =>
  (IDENTIFIER.test(header) && !MEASURE.test(header)) || /[a-z]I[dD]$/.test(header);

/** The columns that hold anything. */
export function columnsOf({ header, width, body }: Layout): Column[] {
  return Array.from({ length: width }, (_, place) => {
    const cells = body.map((line) => line.cells[place] ?? '');
    return { place, header: (header?.cells[place] ?? '').replace(/\s+/g, ' '), cells, amounts: cells.map(amountOf) };
  }).filter(({ cells }) => cells.some((cell) => cell !== ''));
}

/** The column with that header, with or without its bracketed unit, or that number from the left. */
export function findColumn(typed: string, columns: readonly Column[], flag: string): Column {
  const key = nameKey(typed);
  const found =
    columns.find(({ header }) => nameKey(header) === key) ??
    columns.find(({ header }) => nameKey(header.replace(/[([].*/, '')) === key) ??
    columns.find(({ place }) => String(place + 1) === key);
  if (found !== undefined) return found;
  const known = columns.map(({ header, place }) => header || String(place + 1));
  throw new InputError(`${flag}: ${capitalise(unknown('column', typed, known))}`);
}

/** The one headed `name`; or a make and model joined; or else the first column of words that tells the rows apart about as well as any. */
export function guessNameColumn(columns: readonly Column[]): Column | undefined {
  const wordy = columns.filter((column) => !isNumeric(column) || unitsOf(column.amounts).length > 2);
  const headed = NAMING.flatMap((naming, at) =>
    (at === 0 ? columns : wordy).filter(({ header }) => naming.test(header)),
  );
  const [make, model] = MAKE_AND_MODEL.map((naming) => wordy.find(({ header }) => naming.test(header)));
  if (headed.length === 0 && make && model) {
    const cells = make.cells.map((cell, at) => `${cell} ${model.cells[at]}`.trim());
    return { ...make, header: `${make.header} + ${model.header}`, cells };
  }
  const likely = wordy.filter((column) => !identifies(column) && !column.cells.some((cell) => FILE_OR_LINK.test(cell)));
  const choices = likely.length > 0 ? likely : wordy;
  const variety = choices.map(({ cells }) => new Set(cells).size);
  const most = Math.max(...variety);
  return headed[0] ?? choices.find((_, at) => variety[at] > 0.6 * most);
}

/** Whether the numbers count the rows, from 0 or 1. Rows left out may leave gaps, and equal ranks may repeat. */
function countsRows({ amounts }: Column): boolean {
  const numbers = amounts.map((amount) => Number(amount?.digits));
  const steps = count([...numbers.keys()], (at) => numbers[at] === numbers[at - 1] + 1);
  return numbers[0] <= 1 && steps > 0 && steps >= 0.75 * (numbers.length - 1);
}

/** `wanted`: the user has named it as a stat. `leading`: it stands first, and another column holds numbers. */
export function whyNoStat(column: Column, wanted: boolean, leading: boolean): string | undefined {
  if (!isNumeric(column)) return numbersIn(column) === 0 ? 'it holds text' : 'it holds more text than numbers';
  if (!wanted && (identifies(column) || (leading && countsRows(column)))) return 'it is a rank or an id';
  const units = unitsOf(column.amounts).map((unit) => (unit === '' ? 'bare numbers' : quote(unit)));
  return units.length > 1 ? `it mixes ${series(units.slice(0, 3))}; write it in one unit to play with it` : undefined;
}

/** The stats to give up, most gaps first, so that at least half the rows have a number for every other. */
export function tooSparse(stats: readonly Column[]): Column[] {
  const fullestFirst = stats.toSorted((a, b) => numbersIn(b) - numbersIn(a));
  const rows = stats[0]?.cells.length ?? 0;
  let whole = [...Array(rows).keys()];
  return fullestFirst.filter(({ amounts }, at) => {
    const left = whole.filter((row) => amounts[row] !== undefined);
    if (at > 0 && left.length < Math.max(2, rows / 2)) return true;
    whole = left;
    return false;
  });
}
