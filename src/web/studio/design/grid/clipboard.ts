/** Cells as spreadsheets put them on the clipboard. Excel quotes only a cell with a tab or a line break. */
import type { GameSource, SheetSource } from '../../../../core/source.ts';
import { fold } from '../../../../core/words.ts';
import { FORMULA, unescapeFormula } from '../../../../sheets/formulas.ts';
import { layoutOf, type Rows } from '../../project/content.ts';
import type { Put } from '../../project/edits.ts';

export function toClipboard(rows: Rows): string {
  const written = (cell: string): string => {
    const safe = FORMULA.test(cell) ? `'${cell}` : cell;
    return /^"|[\t\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return rows.map((row) => row.map(written).join('\t')).join('\n');
}

export function fromClipboard(copied: string): string[][] {
  const text = copied.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const rows: string[][] = [[]];
  const cell = /(?:"(?=""|(?:[^"\t\n]|"")*[\t\n])([^"]*(?:""[^"]*)*)"|([^\t\n]*))(\t|\n|$)/y;
  for (;;) {
    const [, quoted, unquoted, end] = cell.exec(text) as RegExpExecArray;
    rows[rows.length - 1].push(unescapeFormula(quoted?.replaceAll('""', '"') ?? unquoted));
    if (end === '') return rows;
    if (end === '\n') rows.push([]);
  }
}

/** Where a paste goes: `rowAt` gives the sheet's index for each row from the first selected one down. */
export interface Target {
  readonly place: number;
  readonly width: number;
  readonly height: number;
  rowAt(offset: number): number;
}

/**
 * The cells that a paste sets. One cell fills the selection. A block headed by the sheet's own column names goes under
 * those columns, in whatever order it has them, and adds any others.
 */
export function pasted(source: GameSource, sheet: SheetSource, rows: Rows, target: Target): Put[] {
  if (rows.length === 1 && rows[0].length === 1) {
    const filled = Array.from({ length: target.height }, () => Array<string>(target.width).fill(rows[0][0]));
    return filled.flatMap((row, down) =>
      row.map((text, across) => ({ at: target.rowAt(down), place: target.place + across, text })),
    );
  }
  const { headers, headerAt, places: named } = layoutOf(source, sheet);
  const found = rows[0].map(
    (cell) => named.get(fold(cell)) ?? headers.findIndex((header) => header !== '' && fold(header) === fold(cell)),
  );
  const matched = new Set(found.filter((place) => place >= 0)).size;
  const headed = headerAt >= 0 && rows.length > 1 && matched >= 2 && 2 * matched >= found.length;
  let width = headers.length;
  const places = found.map((place, across) => (place < 0 || found.indexOf(place) < across ? width++ : place));
  const placeOf = (across: number): number =>
    headed ? (places[across] ?? width + across - places.length) : target.place + across;
  const added = headed
    ? rows[0].flatMap((text, across) =>
        places[across] >= headers.length ? { at: headerAt, place: places[across], text } : [],
      )
    : [];
  const body = rows.slice(headed ? 1 : 0);
  return [
    ...added,
    ...body.flatMap((row, down) =>
      row.map((text, across) => ({ at: target.rowAt(down), place: placeOf(across), text })),
    ),
  ];
}
