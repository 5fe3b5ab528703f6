import { spoilage } from '../../core/reading/cell.ts';
import { decimalMark, doubtfulMark, parseNumber } from '../../core/reading/numbers.ts';
import { plain, quote } from '../../core/words.ts';
import { FileError } from '../limits.ts';

/** A cell that holds a number, such as `$1,200.50` or `3,5 million km`. */
export interface Amount {
  /** With its sign, and its marks as typed. */
  readonly digits: string;
  /** The zeros that a word such as `million` adds. */
  readonly zeros: number;
  /** A currency sign, a unit, both or neither. */
  readonly unit: string;
}

const SCALES = ['thousand', 'million', 'billion', 'trillion'];
const AMOUNT = new RegExp(
  String.raw`^([+-]?)\s?([A-Z]{0,2}\p{Sc}|(?:USD|EUR|GBP|CHF)(?= ))?\s?([+-]?[.,]?\d(?:[\d.,'\s]*\d)?(?:[eE][+-]?\d+)?)\.?` +
    String.raw`(?:\s?(${SCALES.join('|')})\b)?\s?([%°\p{Sc}\p{L}][\p{L}\p{Sc}°²³/.]{0,11}(?:(?<=m)[23])?)?$`,
  'u',
);
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const LONGEST_AMOUNT = 80;
const MISSING = /^(|[-?.]+|n\/?a|n\.a\.|nan|null|none|unknown|tbd)$/i;

export function amountOf(text: string): Amount | undefined {
  const parts =
    text.length > LONGEST_AMOUNT
      ? null
      : AMOUNT.exec(plain(text).replace(FULL_WIDTH, (wide) => wide.normalize('NFKC')));
  if (parts === null) return undefined;
  const [, sign, currency = '', number, scale, unit = ''] = parts;
  if (parseNumber(sign + number) === undefined) return undefined;
  return { digits: sign + number, zeros: 3 * (SCALES.indexOf(scale) + 1), unit: `${currency} ${unit}`.trim() };
}

export const isAmount = (text: string): boolean => amountOf(text) !== undefined;

/** Whether a cell is blank, or says that its value is not known. */
export const isMissing = (text: string): boolean => MISSING.test(plain(text)) || spoilage(text) !== undefined;

/** The decimal marks that these numbers prove: `2,5` and `1.000.000` each prove a comma. */
export function provenMarks(amounts: readonly (Amount | undefined)[]): Set<string> {
  const proven = new Set<string>();
  for (const amount of amounts) {
    const marks = amount?.digits.match(/[.,]/g);
    if (amount === undefined || !marks || doubtfulMark(amount.digits) !== undefined) continue;
    const last = marks[marks.length - 1];
    const groups = marks.length > 1 && last === marks[0];
    proven.add(decimalMark(amount.digits) ?? (groups ? otherMark(last) : last));
  }
  return proven;
}

const otherMark = (mark: string): string => (mark === ',' ? '.' : ',');

/** `decimal` settles a number such as `1,250`. */
export function numberOf({ digits, zeros }: Amount, decimal: string | undefined): number {
  const mark = doubtfulMark(digits);
  const value = parseNumber(mark === undefined || mark === decimal ? digits : digits.replace(mark, '')) as number;
  const [mantissa, exponent] = value.toExponential().split('e');
  return Number(`${mantissa}e${Number(exponent) + zeros}`);
}

export function doubtError(amount: Amount, column: string, row: number): FileError {
  const mark = doubtfulMark(amount.digits) as string;
  const [whole, fraction] = [otherMark(mark), mark].map(
    (decimal) => `${numberOf(amount, decimal)} (add --decimal ${decimal === ',' ? 'comma' : 'point'})`,
  );
  return new FileError(`${quote(amount.digits)} in ${column} could mean ${whole} or ${fraction}.`, row);
}

/** Units beside which a bare number cannot be taken to have the same one. */
const SCALING = /^\p{Sc}? ?(%|k|K|M|B|bn|mn|mio\.?)$|^\p{Sc} m$/u;

/** One spelling of each unit in a column. More than one means that its numbers cannot be compared. */
export function unitsOf(amounts: readonly (Amount | undefined)[]): string[] {
  const units = new Map<string, string>();
  for (const amount of amounts) {
    if (amount === undefined || (amount.unit === '' && amount.digits === '0')) continue;
    const { unit } = amount;
    const key = unit.length < 2 ? unit : unit.toLowerCase().replace(/(?<=\p{L}{2})s?\.?$/u, '');
    if (!units.has(key)) units.set(key, unit);
  }
  const all = [...units.values()];
  return all.some((unit) => SCALING.test(unit)) ? all : all.filter((unit) => unit !== '');
}
