import type { KeyboardEvent } from 'react';
import type { SheetSource } from '../../../../core/source.ts';
import type { Point, Selection } from './selection.ts';

export const STEPS: Readonly<Record<string, readonly [down: number, across: number] | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface KeyedGrid {
  readonly sheet: SheetSource;
  /** The index of its first row of data. */
  readonly first: number;
  readonly shown: readonly number[];
  readonly selection: Selection;
  readonly lastPlace: number;
  /** Moves the cursor, and selects from `anchor` to it. */
  moveTo(point: Point, anchor?: Point): void;
  /** The cell so far from the cursor, or the nearest to it. */
  stepped(down: number, across: number): Point;
  /** Sets each selected cell. `top` is the index of the first selected row. */
  fill(label: string, textFor: (place: number, top: number) => string): void;
  onSelect(selection: Selection): void;
}

/** A spreadsheet's keys that the grid library lacks. Tells whether it took this one. */
export function onGridKey({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent, grid: KeyedGrid): boolean {
  const { sheet, first, shown, selection, lastPlace, moveTo, stepped, fill, onSelect } = grid;
  const { cursor, anchor } = selection;
  const lastAt = shown.findLast((at) => at < sheet.rows.length) ?? shown[0];
  const command = ctrlKey || metaKey;
  const step = STEPS[key];
  if (step !== undefined && (shiftKey || command)) {
    const reach = command ? Math.max(shown.length, lastPlace) : 1;
    const { at, place } = stepped(step[0] * reach, step[1] * reach);
    const point = { at: command && cursor.at < lastAt ? Math.min(at, lastAt) : at, place };
    moveTo(point, shiftKey ? anchor : point);
  } else if (command && key === 'Home') moveTo({ at: shown[0], place: 0 });
  else if (command && key === 'End') moveTo({ at: lastAt, place: lastPlace });
  else if (key === 'Home') moveTo({ ...cursor, place: 0 });
  else if (command && key === 'a') moveTo({ at: shown[0], place: 0 }, { at: lastAt, place: lastPlace });
  else if (shiftKey && key === ' ')
    onSelect({ cursor: { ...cursor, place: 0 }, anchor: { ...anchor, place: lastPlace } });
  else if (command && key === 'd') {
    const lone = cursor.at === anchor.at;
    fill('fill down', (place, top) => sheet.rows[lone && top > first ? stepped(-1, 0).at : top]?.[place] ?? '');
  } else if (key === 'Delete' || key === 'Backspace') fill('clear cells', () => '');
  else return false;
  return true;
}
