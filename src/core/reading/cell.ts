import { fold, plain, quote } from '../words.ts';
import { doubtfulMark, parseNumber, withoutNoise } from './numbers.ts';
import type { Sheet } from './sheet.ts';

interface NumberRange {
  readonly min?: number;
  readonly max?: number;
  /** Whole numbers only, unless this is set. */
  readonly decimal?: boolean;
}

type Synonyms<Word extends string> = Partial<Record<Word, readonly string[]>>;

/** What a ruleset asks of a cell. `fallback` is what a blank one stands for. */
export type Expected =
  | { readonly kind: 'number'; readonly fallback: number; readonly min: number }
  | { readonly kind: 'word'; readonly words: readonly string[]; readonly fallback: unknown }
  | { readonly kind: 'list'; readonly words: readonly string[] };

/** What a workbook's formula reads as when its result was never saved. */
export const NO_RESULT = '#NO-RESULT!';

/** Colour codes, control characters, zero-width spaces and direction overrides: never meant, and able to garble a terminal. */
const UNSEEN = /(?![\t\n])\p{Cc}\[[\d;]*m|[^\P{Cc}\t\n]|[\u00ad\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069]/gu;

/** A cell without its padding; empty for a blank cell or a dash. */
export function cellText(raw: string): string {
  if (raw === '') return raw;
  const text = raw.replace(UNSEEN, '').replaceAll('\u00a0', ' ').trim();
  return text.length === 1 && plain(text) === '-' ? '' : text;
}

/** Why a spreadsheet's own doing has made this text unusable, if it has. */
export function spoilage(text: string): string | undefined {
  if (text === NO_RESULT) return 'this formula has no saved result. Open the workbook in a spreadsheet and save it.';
  if (!/^#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!)$/.test(text)) return undefined;
  return `${quote(text)} is a spreadsheet error. Mend the formula, or format the cell as text and type it again.`;
}

/** A warning for text that a spreadsheet seems to have turned into a date, as it does with `1/2`. */
export function dateNotice(text: string): string | undefined {
  if (!/^\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?$/.test(text)) return undefined;
  return `${quote(text)} is a date. If the spreadsheet changed what you typed, format the cell as text and type it again.`;
}

/** A cell's text with its place. Each reader reports a bad value and gives the fallback, so that checking goes on. */
export class Cell {
  /** Without padding; empty for a blank cell or `-`. */
  readonly text: string;

  constructor(
    raw: string,
    private readonly sheet: Sheet,
    readonly row: number | null,
    readonly column: string,
  ) {
    this.text = cellText(raw);
  }

  error(message: string): void {
    this.sheet.report('error', spoilage(this.text) ?? message, this.row, this.column);
  }

  warn(message: string): void {
    this.sheet.report('warning', message, this.row, this.column);
  }

  /** Reports a word or id that is not one of `known`, with the nearest that is. Safe with long lists. */
  unknown(kind: string, typed: string, known: readonly string[]): void {
    this.error(this.sheet.unknown(kind, typed, known));
  }

  number(fallback: number, { min = -1e15, max = 1e15, decimal = false }: NumberRange = {}): number {
    this.sheet.onRead?.(this, { kind: 'number', fallback, min });
    if (this.text === '') return fallback;
    const value = parseNumber(this.text);
    const typed = quote(this.text);
    if (value === undefined) this.error(dateNotice(this.text) ?? `${typed} is not a number.`);
    else if (this.isDoubtful(this.text)) {
      this.error(`${typed} could mean ${Math.round(value * 1000)} or ${value}. Write ${this.choices(value)}.`);
    } else if (!decimal && !Number.isInteger(value)) this.error(`${typed} must be a whole number.`);
    else if (value < min) this.error(`${typed} is too small. The least is ${min}.`);
    else if (value > max) this.error(`${typed} is too large. The most is ${max}.`);
    else return value;
    return fallback;
  }

  /** `+25%`, or the 0.25 that a spreadsheet stores for it, as 25. Blank is 0. A bare number from 1 up is refused. */
  percent(): number {
    if (this.text === '') return 0;
    const marked = this.text.endsWith('%');
    const digits = marked ? this.text.slice(0, -1).trim() : this.text;
    const value = parseNumber(digits);
    const typed = quote(this.text);
    if (value === undefined) this.error(`${typed} is not a percentage. Write it like +25%.`);
    else if (!marked && Math.abs(value) >= 1) {
      this.error(`${typed} could mean ${value}% or ${withoutNoise(value * 100)}%. Write the change with a % sign.`);
    } else if (this.isDoubtful(digits)) this.error(`${typed} is ambiguous. Write ${this.choices(value)}, then %.`);
    else return marked ? value : withoutNoise(value * 100);
    return 0;
  }

  /** `synonyms` gives, for a known word, others that are read as it. */
  word<Word extends string, Fallback>(
    known: readonly Word[],
    fallback: Fallback,
    synonyms?: Synonyms<Word>,
  ): Word | Fallback {
    this.sheet.onRead?.(this, { kind: 'word', words: known, fallback });
    if (this.text === '') return fallback;
    const meant = synonyms && known.find((word) => synonyms[word]?.includes(fold(this.text)));
    return meant ?? this.match(this.text, known) ?? fallback;
  }

  flag(fallback: boolean): boolean {
    if (this.text === '1' || this.text === '0') return this.text === '1';
    const word = this.word(['yes', 'no', 'true', 'false'], fallback ? 'yes' : 'no', { yes: ['on'], no: ['off'] });
    return word === 'yes' || word === 'true';
  }

  /** The items between `|`, `;` or line breaks, as typed but with plain dashes and quotes. */
  list(): string[] {
    return plain(this.text)
      .split(/[|;\n]/)
      .map((item) => item.trim())
      .filter((item) => item !== '');
  }

  /** The items of a list, each of which must be one of `known`. Pass the same array for every row. */
  words<Word extends string>(known: readonly Word[]): Word[] {
    this.sheet.onRead?.(this, { kind: 'list', words: known });
    return this.list().flatMap((item) => this.match(item, known) ?? []);
  }

  private match<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
    const words = this.sheet.setOf(known);
    const folded = fold(typed);
    if (words.has(folded)) return folded as Word;
    if (folded.split(',').every((part) => words.has(part.trim()))) {
      this.error(`${quote(typed)} has commas between its words. Where a list is allowed, put | between them.`);
    } else this.unknown('word', typed, known);
    return undefined;
  }

  /** `1,250` and `1.000` are in doubt unless the rest of the column shows which mark is the decimal one. */
  private isDoubtful(digits: string): boolean {
    const mark = doubtfulMark(digits);
    if (mark === undefined) return false;
    const shown = this.sheet.decimalMarks(this.column);
    if (shown.size > 0) return shown.size > 1 || !shown.has(mark);
    return mark === ',' || digits.endsWith('000') || this.sheet.source.decimalComma === true;
  }

  /** Both readings of a doubtful number, each in a form that is not in doubt. */
  private choices(value: number): string {
    return `${Math.round(value * 1000)} or ${doubtfulMark(String(value)) ? value.toFixed(4) : value}`;
  }
}
