import { plain } from '../words.ts';

const SIMPLE = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
/** Thousands set apart by one mark, and perhaps a fraction after another: `1,234.5`, `1.000.000`, `12 000`. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([,.\s'])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/** Rounds to the 15 digits that a spreadsheet shows, so 0.30000000000000004 is 0.3. */
export function withoutNoise(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(15));
}

/** The number that a cell's text stands for, or undefined if it is not one. See also `doubtfulMark`. */
export function parseNumber(text: string): number | undefined {
  let digits = plain(text).replace(/^([+-])\s/, '$1');
  if (!SIMPLE.test(digits)) {
    const mark = GROUPED.exec(digits)?.[1];
    if (mark === undefined) return undefined;
    digits = digits.replaceAll(mark, '');
  }
  const value = Number(digits.replace(',', '.'));
  return Number.isFinite(value) ? withoutNoise(value) : undefined;
}

/** The mark in a number such as `1,250`, which is a thousands mark to some and a decimal mark to others. */
export function doubtfulMark(text: string): string | undefined {
  return /^[+-]?\s?[1-9]\d{0,2}([.,])\d{3}$/.exec(plain(text))?.[1];
}

/** The mark in a number such as `1,5` or `0.125`, which can only be a decimal mark. */
export function decimalMark(text: string): string | undefined {
  return doubtfulMark(text) === undefined ? /^[+-]?\d*([.,])\d+$/.exec(plain(text))?.[1] : undefined;
}

const MOST_DECIMALS = 6;

export function decimalsOf(value: number): number {
  let places = 0;
  while (places < MOST_DECIMALS && Number(value.toFixed(places)) !== value) places++;
  return places;
}
