/** One sheet as its cells' text, the designer's own columns and blank rows included. */
export interface SheetSource {
  /** Folded: `cards`. */
  readonly name: string;
  /** What messages call it: `Cards.csv`, or a workbook's sheet name. */
  readonly file: string;
  /** `rows[0]` is the spreadsheet's row 1. */
  readonly rows: readonly (readonly string[])[];
  /** Set for a file with semicolons between its cells, whose author may mean a thousand by `1.000`. */
  readonly decimalComma?: boolean;
}

/** All that a game is compiled from. It is JSON, so workers, browsers and replays can each carry a copy. */
export interface GameSource {
  readonly sheets: readonly SheetSource[];
}

export interface Problem {
  readonly severity: 'error' | 'warning';
  /** The sheet's name, such as `cards`; null for the game as a whole. */
  readonly sheet: string | null;
  /** As the spreadsheet numbers it. */
  readonly row: number | null;
  readonly column: string | null;
  /** Whole, with its place: `abilities.csv row 7, effect: unknown word "damge". Did you mean "damage"?` */
  readonly message: string;
}

/** Where a problem lies. `name` and `file` are as in `SheetSource`. */
export interface Place {
  readonly name: string;
  readonly file: string;
  readonly row?: number | null;
  readonly column?: string | null;
}

/** A problem whose message opens with its place, if it has one, and is one printable line. */
export function problemAt(severity: Problem['severity'], text: string, place?: Place): Problem {
  const { name = null, file = '', row = null, column = null } = place ?? {};
  const where = `${file}${row === null ? '' : ` row ${row}`}${column === null ? '' : `, ${column}`}`;
  const message = (where === '' ? text : `${where}: ${text}`).replace(/\p{Cc}/gu, ' ');
  return { severity, sheet: name, row, column, message };
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}
