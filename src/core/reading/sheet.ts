import { type Problem, problemAt, type SheetSource } from '../source.ts';
import { counted, quote, series, unknown } from '../words.ts';
import { Cell, cellText, type Expected } from './cell.ts';
import { type Header, isFilled, readHeader } from './header.ts';
import { decimalMark } from './numbers.ts';
import { checkShape, withoutAsides } from './shape.ts';

export { Cell } from './cell.ts';
export { parseNumber } from './numbers.ts';

/** The most cards, the most abilities, and the most rows of any other sheet that a ruleset reads. */
export const MOST_ROWS = 50_000;
export const MOST_COLUMNS = 1_000;
/** How many words a sheet's suggestions may compare in all. Past this, only short lists are searched. */
const SUGGESTION_BUDGET = 300_000;
const SHORT_LIST = 32;

export class Row {
  constructor(
    private readonly sheet: Sheet,
    /** As the spreadsheet numbers it. */
    readonly number: number,
    readonly cells: readonly string[],
  ) {}

  /** Whether the sheet has this column and nothing is typed in it, not even a dash. */
  skips(column: string): boolean {
    const place = this.sheet.columns.get(column);
    return place !== undefined && !isFilled(this.cells[place] ?? '');
  }

  /** The text of its filled cells, by column. */
  byColumn(): Record<string, string> {
    const cells = [...this.sheet.columns.keys()].map((column) => [column, this.cell(column).text]);
    return Object.fromEntries(cells.filter(([, text]) => text !== ''));
  }

  /** A column that the sheet lacks reads as blank. */
  cell(column: string): Cell {
    const place = this.sheet.columns.get(column);
    return new Cell(place === undefined ? '' : (this.cells[place] ?? ''), this.sheet, this.number, column);
  }
}

/** A sheet with its header found, whose problems go to a list shared by the whole game. */
export class Sheet {
  /** A known column's name, or else the folded header, to its place from the left. */
  readonly columns: Map<string, number> = new Map();
  /** The header's cells as typed. */
  readonly headers: readonly string[] = [];
  /** The rows below the header that are not blank. */
  readonly rows: readonly Row[] = [];
  /** Whether it was too large, or had no header, and so reads as empty. */
  readonly refused: boolean = false;

  /** Told what each cell is read as. */
  onRead?: (cell: Cell, expected: Expected) => void;

  private readonly reported = new Set<string>();
  private readonly sets = new WeakMap<readonly string[], ReadonlySet<string>>();
  private readonly marks = new Map<string, ReadonlySet<string>>();
  private readonly suggestions = new WeakMap<readonly string[], Map<string, string>>();
  private compared = 0;

  /** `known` is the columns that have a meaning here; the header is the row that names the most of them. */
  constructor(
    readonly source: SheetSource,
    readonly known: readonly string[],
    private readonly problems: Problem[],
  ) {
    const first = source.rows.findIndex((cells) => cells.some(isFilled));
    if (first < 0) return;
    const tooWide = source.rows.findIndex((cells) => cells.findLastIndex(isFilled) >= MOST_COLUMNS);
    const header = tooWide < 0 ? readHeader(source.rows, known) : undefined;
    const rows = header === undefined ? [] : this.rowsBelow(header);
    if (tooWide >= 0) {
      this.report('error', `this row is wider than the limit of ${counted(MOST_COLUMNS, 'column')}.`, tooWide + 1);
    } else if (header === undefined) {
      const found = quote(source.rows[first].filter(isFilled).join(', '));
      const wanted = series(known.slice(0, 4));
      this.report(
        'error',
        `found ${found}, but no header. Name the columns in the top row, such as ${wanted}.`,
        first + 1,
      );
    } else if (rows.length > MOST_ROWS) {
      this.report('error', `this sheet has more than the limit of ${counted(MOST_ROWS, 'row')}. Remove some.`);
    } else {
      this.columns = header.columns;
      this.headers = header.cells;
      this.rows = rows;
      checkShape(this, header, known);
      this.rows = withoutAsides(this);
      return;
    }
    this.refused = true;
  }

  /** The same problem is listed once, however often it is found. */
  report(
    severity: Problem['severity'],
    message: string,
    row: number | null = null,
    column: string | null = null,
  ): void {
    const problem = problemAt(severity, message, { name: this.source.name, file: this.source.file, row, column });
    if (this.reported.has(severity + problem.message)) return;
    this.reported.add(severity + problem.message);
    this.problems.push(problem);
  }

  /** As `unknown` in words.ts, at a bounded cost however many rows are wrong. */
  unknown(kind: string, typed: string, known: readonly string[]): string {
    const made = this.suggestions.get(known) ?? new Map<string, string>();
    this.suggestions.set(known, made);
    const key = `${kind} ${typed}`;
    let message = made.get(key);
    if (message === undefined) {
      const affordable = known.length <= SHORT_LIST || this.compared < SUGGESTION_BUDGET;
      message = unknown(kind, typed, affordable ? known : []);
      this.compared += known.length;
      made.set(key, message);
    }
    return message;
  }

  /** A list as a set, made once. */
  setOf(words: readonly string[]): ReadonlySet<string> {
    const set = this.sets.get(words) ?? new Set(words);
    this.sets.set(words, set);
    return set;
  }

  /** The marks that a column's numbers plainly use before a fraction. */
  decimalMarks(column: string): ReadonlySet<string> {
    const marks =
      this.marks.get(column) ?? new Set(this.rows.flatMap((row) => decimalMark(row.cell(column).text) ?? []));
    this.marks.set(column, marks);
    return marks;
  }

  /** Leaves out blank rows and repeats of the header, and stops just past the limit. */
  private rowsBelow(header: Header): Row[] {
    const rows: Row[] = [];
    for (let at = header.at + 1; at < this.source.rows.length && rows.length <= MOST_ROWS; at++) {
      const cells = this.source.rows[at];
      const repeat = header.cells.length > 1 && header.cells.every((cell, place) => cell === (cells[place] ?? ''));
      if (!repeat && cells.some((cell) => cellText(cell) !== '')) rows.push(new Row(this, at + 1, cells));
    }
    return rows;
  }
}
