import { doubtfulMark } from '../../core/reading/numbers.ts';
import { quote } from '../../core/words.ts';
import { doubtError, numberOf, provenMarks } from './amounts.ts';
import { type Column, labelOf } from './columns.ts';
import type { Line } from './layout.ts';

export const DECIMALS = { point: '.', comma: ',' } as const;

/** What may settle a number such as `1,250` when its own column does not. */
export interface Clues {
  /** The user's word. */
  readonly decimal: keyof typeof DECIMALS | undefined;
  /** Undefined for a workbook. */
  readonly delimiter: string | undefined;
}

const SPREADSHEET_DIGITS = 15;

const only = (marks: ReadonlySet<string>): string | undefined => (marks.size === 1 ? [...marks][0] : undefined);

/** By stat, then row: the numbers. Each judgement is added to `remarks`; a number in doubt is a `FileError`. */
export function readValues(
  stats: readonly Column[],
  body: readonly Line[],
  { decimal, delimiter }: Clues,
  remarks: string[],
): (number | undefined)[][] {
  const proven = stats.map(({ amounts }) => provenMarks(amounts));
  const elsewhere = only(new Set(proven.flatMap((marks) => [...marks])));
  return stats.map((column, stat) => {
    const { amounts, cells } = column;
    const doubtful = amounts.flatMap((amount, at) => (amount && doubtfulMark(amount.digits) ? { amount, at } : []));
    // Workbooks and files with commas between their cells write a fraction after a point.
    const usual = (delimiter ?? ',') === ',' && doubtful.every(({ amount }) => /\.(?!000)/.test(amount.digits));
    const guess = proven[stat].size > 0 ? undefined : usual ? '.' : elsewhere;
    const mark = only(proven[stat]) ?? (decimal && DECIMALS[decimal]) ?? guess;
    if (doubtful.length > 0) {
      const [{ amount, at }] = doubtful;
      if (mark === undefined) throw doubtError(amount, labelOf(column), body[at].row);
      const advice = proven[stat].size === 0 && !decimal ? ' If that is wrong, import again with --decimal.' : '';
      remarks.push(`In ${labelOf(column)}, ${quote(cells[at])} is read as ${numberOf(amount, mark)}.${advice}`);
    }
    const long = amounts.find((amount) => amount && significantDigits(amount.digits) > SPREADSHEET_DIGITS);
    if (long) remarks.push(`In ${labelOf(column)}, ${quote(long.digits)} is rounded to ${numberOf(long, mark)}.`);
    return amounts.map((amount) => amount && numberOf(amount, mark));
  });
}

function significantDigits(digits: string): number {
  return digits.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '').length;
}
