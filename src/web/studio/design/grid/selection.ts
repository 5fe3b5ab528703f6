import type { GameSource, SheetSource } from '../../../../core/source.ts';
import { fold } from '../../../../core/words.ts';
import { layoutOf } from '../../project/content.ts';

/** A cell by its indexes in the sheet, from 0. */
export interface Point {
  readonly at: number;
  readonly place: number;
}

/** The block between two corners. `cursor` is the one that the keyboard moves. */
export interface Selection {
  readonly cursor: Point;
  readonly anchor: Point;
}

export interface Block {
  /** The sheet's indexes of the shown rows within it. */
  readonly rows: readonly number[];
  readonly places: readonly number[];
}

/** Blank rows follow the last, to type or paste into. */
const SPARE_ROWS = 30;

export const only = (point: Point): Selection => ({ cursor: point, anchor: point });

export const isBetween = (value: number, a: number, b: number): boolean =>
  value >= Math.min(a, b) && value <= Math.max(a, b);

/** The indexes of the rows that hold every word of a search. */
export function rowsMatching({ rows }: SheetSource, search: string): number[] {
  const words = fold(search).split(' ');
  return rows.flatMap((row, at) => {
    const text = row.join('\t').normalize('NFC').toLowerCase();
    return words.every((word) => text.includes(word)) ? at : [];
  });
}

/** The indexes of the rows in the grid: those found, if there is a search, or else all and some spare. */
export function shownRows(source: GameSource, sheet: SheetSource, found: readonly number[] | undefined): number[] {
  const { headerAt } = layoutOf(source, sheet);
  return (found ?? Array.from({ length: sheet.rows.length + SPARE_ROWS }, (_, at) => at)).filter(
    (at) => at !== headerAt,
  );
}

export function blockOf({ cursor, anchor }: Selection, shown: readonly number[]): Block {
  const left = Math.min(cursor.place, anchor.place);
  return {
    rows: shown.filter((at) => isBetween(at, cursor.at, anchor.at)),
    places: Array.from({ length: Math.abs(cursor.place - anchor.place) + 1 }, (_, across) => left + across),
  };
}
