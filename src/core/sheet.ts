import type { Problem, SheetSource } from './source.ts';
import { fold, quote, unknown } from './words.ts';

export interface NumberRange {
  readonly min?: number;
  readonly max?: number;
  /** Whole numbers only, unless this is set. */
  readonly decimal?: boolean;
}

/** The number that a cell's text stands for, or undefined if it is not one. */
export function parseNumber(text: string): number | undefined {
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : undefined;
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
    const text = raw.trim();
    this.text = text === '-' ? '' : text;
  }

  error(message: string): void {
    this.sheet.report('error', message, this.row, this.column);
  }

  warn(message: string): void {
    this.sheet.report('warning', message, this.row, this.column);
  }

  number(fallback: number, { min = -Infinity, max = Infinity, decimal = false }: NumberRange = {}): number {
    if (this.text === '') return fallback;
    const value = parseNumber(this.text);
    if (value === undefined) this.error(`${quote(this.text)} is not a number.`);
    else if (!decimal && !Number.isInteger(value)) this.error(`${quote(this.text)} must be a whole number.`);
    else if (value < min) this.error(`${quote(this.text)} is too small. The least is ${min}.`);
    else if (value > max) this.error(`${quote(this.text)} is too large. The most is ${max}.`);
    else return value;
    return fallback;
  }

  /** `+25%`, or the 0.25 that a spreadsheet stores for it, as 25. Blank is 0. */
  percent(): number {
    if (this.text === '') return 0;
    const marked = this.text.endsWith('%');
    const value = parseNumber(marked ? this.text.slice(0, -1).trim() : this.text);
    if (value !== undefined) return marked ? value : Number((value * 100).toFixed(6));
    this.error(`${quote(this.text)} is not a percentage. Write it like +25%.`);
    return 0;
  }

  word<Word extends string, Fallback>(known: readonly Word[], fallback: Fallback): Word | Fallback {
    return this.text === '' ? fallback : (this.match(this.text, known) ?? fallback);
  }

  flag(fallback: boolean): boolean {
    const word = this.word(['yes', 'no', 'true', 'false'], undefined);
    return word === undefined ? fallback : word === 'yes' || word === 'true';
  }

  /** The items between `|` or `;`, as typed. */
  list(): string[] {
    return this.text
      .split(/[|;]/)
      .map((item) => item.trim())
      .filter((item) => item !== '');
  }

  /** The items of a list, each of which must be one of `known`. */
  words<Word extends string>(known: readonly Word[]): Word[] {
    return this.list().flatMap((item) => this.match(item, known) ?? []);
  }

  private match<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
    const folded = fold(typed);
    const word = known.find((candidate) => candidate === folded);
    if (word === undefined) this.error(unknown('word', typed, known));
    return word;
  }
}

export class Row {
  constructor(
    private readonly sheet: Sheet,
    /** As the spreadsheet numbers it. */
    readonly number: number,
    private readonly cells: readonly string[],
  ) {}

  /** A column that the sheet lacks reads as blank. */
  cell(column: string): Cell {
    return new Cell(this.cells[this.sheet.columns.get(column) ?? -1] ?? '', this.sheet, this.number, column);
  }
}

const COLUMN_ALIASES: ReadonlyMap<string, string> = new Map([
  ['defence', 'defense'],
  ['health', 'defense'],
]);

/** A sheet with its header found, whose problems go to a list shared by the whole game. */
export class Sheet {
  /** Folded header to its place, from the left. */
  readonly columns = new Map<string, number>();
  /** The header's cells as typed. */
  readonly headers: readonly string[];
  /** The rows below the header that are not blank. */
  readonly rows: readonly Row[];

  /** `known` is the columns that have a meaning here; the header is the first row to hold one. */
  constructor(
    readonly source: SheetSource,
    known: readonly string[],
    private readonly problems: Problem[],
  ) {
    const headerAt = source.rows.findIndex((row) => row.some((cell) => known.includes(fold(cell))));
    this.headers = source.rows[headerAt] ?? [];
    for (const [place, header] of this.headers.entries()) {
      const alias = COLUMN_ALIASES.get(fold(header));
      if (fold(header) !== '') this.columns.set(alias && known.includes(alias) ? alias : fold(header), place);
    }
    this.rows = source.rows.flatMap((cells, at) =>
      at > headerAt && cells.some((cell) => cell.trim() !== '') ? [new Row(this, at + 1, cells)] : [],
    );
  }

  report(
    severity: Problem['severity'],
    message: string,
    row: number | null = null,
    column: string | null = null,
  ): void {
    const place = `${this.source.file}${row === null ? '' : ` row ${row}`}${column === null ? '' : `, ${column}`}`;
    this.problems.push({ severity, sheet: this.source.name, row, column, message: `${place}: ${message}` });
  }
}
