import { createContext } from 'react';
import type { Problem } from '../../../../core/source.ts';
import type { Vocabulary } from '../../words/completion.ts';
import type { Point, Selection } from './selection.ts';

export interface GridRow {
  /** Its index in the sheet. */
  readonly at: number;
  readonly cells: readonly string[];
}

/** What the grid's cells and editor need besides their own row. The grid's column 0 holds the row numbers. */
export interface GridState {
  readonly selection: Selection;
  /** By `markKey`; a row's problems are also under the place -1. */
  readonly marks: ReadonlyMap<string, Problem>;
  /** Whether the editor was opened by typing over the cell. */
  isTypingOver(): boolean;
  vocabularyAt(point: Point): Vocabulary;
  /** The text in the editor as it is typed; undefined when it closes. */
  onDraft(text: string | undefined): void;
  /** The pointer has been dragged onto a cell. */
  onSweep(point: Point): void;
  /** Moves the cursor. */
  step(down: number, across: number): void;
}

export const markKey = (at: number, place: number): string => `${at} ${place}`;

export const GridContext = createContext<GridState>(undefined as never);
