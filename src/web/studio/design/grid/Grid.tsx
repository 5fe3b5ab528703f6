import 'react-data-grid/lib/styles.css';
import './grid.css';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import {
  type CellMouseArgs,
  type CellMouseEvent,
  DataGrid,
  type DataGridHandle,
  type Renderers,
} from 'react-data-grid';
import type { GameSource, SheetSource } from '../../../../core/source.ts';
import { layoutOf } from '../../project/content.ts';
import type { Put } from '../../project/edits.ts';
import { pasted } from './clipboard.ts';
import { GridCell } from './GridCell.tsx';
import { GridContext, type GridRow, type GridState } from './grid-context.ts';
import { onGridKey } from './grid-keys.ts';
import { blockOf, only, type Point, type Selection } from './selection.ts';
import { useClipboard } from './use-clipboard.ts';
import { useColumns, useRem } from './use-columns.tsx';

const RENDERERS: Renderers<GridRow, unknown> = { renderCell: (key, props) => <GridCell key={key} {...props} /> };
const NO_CELLS: readonly string[] = [];
const ROW_REM = 2.25;

/** A request to move the cursor. Each new object is carried out once. */
export interface Jump extends Point {
  /** Whether the cell takes the focus, and whether its editor then opens. */
  readonly focus: 'show' | 'focus' | 'edit';
}

interface GridProps extends Pick<GridState, 'selection' | 'marks' | 'vocabularyAt' | 'onDraft'> {
  readonly source: GameSource;
  readonly sheet: SheetSource;
  /** The indexes of the rows to show. */
  readonly shown: readonly number[];
  readonly jump: Jump;
  onSelect(selection: Selection): void;
  onPut(label: string, puts: readonly Put[]): void;
  /** The header of a column was double-clicked, or Enter was pressed on it. */
  onHeader(place: number): void;
  /** Escape was pressed: the way out for the keyboard, as Tab goes from cell to cell. */
  onLeave(): void;
}

/** One sheet, edited as in a spreadsheet. The library moves one cursor, and the block around it is kept here. */
export function Grid({
  source,
  sheet,
  shown,
  selection,
  jump,
  onSelect,
  onPut,
  onHeader,
  onLeave,
  ...lent
}: GridProps): ReactNode {
  const grid = useRef<DataGridHandle>(null);
  const typingOver = useRef(false);
  const sweeping = useRef<'cells' | 'rows'>(undefined);
  const tappedAgain = useRef(false);
  const rem = useRem();
  const layout = layoutOf(source, sheet);
  const columns = useColumns(sheet, layout, rem);
  const rows = useMemo(() => shown.map((at) => ({ at, cells: sheet.rows[at] ?? NO_CELLS })), [shown, sheet]);
  const { cursor, anchor } = selection;
  const lastPlace = layout.headers.length - 1;
  const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));

  function moveTo(point: Point, from: Point = point, focus: Jump['focus'] = 'focus'): void {
    const position = { idx: point.place + 1, rowIdx: Math.max(0, shown.indexOf(point.at)) };
    grid.current?.setActivePosition(position, { shouldFocus: focus === 'focus', enableEditor: focus === 'edit' });
    if (focus !== 'focus') grid.current?.scrollToCell(position);
    else if (point.at === cursor.at && point.place === cursor.place) {
      grid.current?.element?.querySelector<HTMLElement>('.rdg-cell[aria-selected=true]')?.focus();
    }
    onSelect({ cursor: point, anchor: from });
  }

  const stepped = (down: number, across: number): Point => ({
    at: shown[clamp(shown.indexOf(cursor.at) + down, shown.length - 1)],
    place: clamp(cursor.place + across, lastPlace),
  });

  useEffect(() => {
    typingOver.current = true;
    const point = { at: shown.includes(jump.at) ? jump.at : shown[0], place: clamp(jump.place, lastPlace) };
    if (point.at !== undefined) moveTo(point, point, jump.focus);
  }, [jump]);

  function fill(label: string, textFor: (place: number, top: number) => string): void {
    const block = blockOf(selection, shown);
    onPut(
      label,
      block.rows.flatMap((at) => block.places.map((place) => ({ at, place, text: textFor(place, block.rows[0]) }))),
    );
  }

  useClipboard(grid, {
    selected() {
      const block = blockOf(selection, shown);
      return block.rows.map((at) => block.places.map((place) => sheet.rows[at]?.[place] ?? ''));
    },
    onCut: () => fill('cut', () => ''),
    onPaste(copied) {
      const { rows: selected, places } = blockOf(selection, shown);
      const below = shown.slice(Math.max(0, shown.indexOf(selected[0])));
      const end = Math.max(sheet.rows.length, layout.first, (below.at(-1) ?? 0) + 1);
      const rowAt = (offset: number): number => below[offset] ?? end + offset - below.length;
      onPut(
        'paste',
        pasted(source, sheet, copied, { place: places[0], width: places.length, height: selected.length, rowAt }),
      );
    },
  });

  function onMouseDown({ row: { at }, column }: CellMouseArgs<GridRow>, event: CellMouseEvent): void {
    typingOver.current = false;
    tappedAgain.current = at === cursor.at && column.idx - 1 === cursor.place;
    sweeping.current = column.idx === 0 ? 'rows' : 'cells';
    addEventListener('mouseup', () => (sweeping.current = undefined), { once: true });
    if (column.idx > 0 && !event.shiftKey) {
      onSelect(only({ at, place: column.idx - 1 }));
      return;
    }
    event.preventGridDefault();
    event.preventDefault();
    if (column.idx > 0) moveTo({ at, place: column.idx - 1 }, anchor);
    else moveTo({ at, place: 0 }, { at: event.shiftKey ? anchor.at : at, place: lastPlace });
  }

  function openHeader(target: EventTarget): void {
    const place = Number((target as Element).closest('[role=columnheader]')?.ariaColIndex) - 2;
    if (place >= 0 && !(target as Element).matches('.rdg-resize-handle')) onHeader(place);
  }

  const state = useMemo(
    (): GridState => ({
      ...lent,
      selection,
      isTypingOver: () => typingOver.current,
      step: (down, across) => moveTo(stepped(down, across)),
      onSweep({ at, place }) {
        if (sweeping.current === 'cells') onSelect({ cursor, anchor: { at, place: Math.max(0, place) } });
        else if (sweeping.current === 'rows') onSelect({ cursor, anchor: { at, place: lastPlace } });
      },
    }),
    [selection, lent.marks, source, shown],
  );

  return (
    <GridContext value={state}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: these events come up from the grid's own cells. */}
      <div
        className="sheet-grid"
        onKeyDown={({ key, target }) => {
          if (key === 'Escape') onLeave();
          else if (key === 'Enter') openHeader(target);
        }}
        onDoubleClick={({ target }) => openHeader(target)}
      >
        <DataGrid
          ref={grid}
          aria-label={`The ${sheet.name} sheet`}
          aria-description="Type or press Enter to edit a cell. Escape leaves the sheet."
          columns={columns}
          rows={rows}
          rowHeight={Math.round(ROW_REM * rem)}
          rowKeyGetter={({ at }) => at}
          renderers={RENDERERS}
          onRowsChange={(changed, { indexes: [index], column: { idx } }) =>
            onPut('edit a cell', [{ at: changed[index].at, place: idx - 1, text: changed[index].cells[idx - 1] ?? '' }])
          }
          onActivePositionChange={({ row, column }) =>
            onSelect(only({ at: row?.at ?? cursor.at, place: Math.max(0, (column?.idx ?? 0) - 1) }))
          }
          onCellMouseDown={onMouseDown}
          onCellClick={({ setActivePosition }, { nativeEvent }) => {
            // A finger has no double click, so a second tap edits.
            if (tappedAgain.current && (nativeEvent as PointerEvent).pointerType === 'touch') setActivePosition(true);
          }}
          onCellKeyDown={({ mode }, event) => {
            if (mode === 'EDIT') return;
            typingOver.current = event.key !== 'Enter' && event.key !== 'F2';
            // The library would open its editor on Ctrl+V and the like.
            if (event.key.length === 1 && (event.ctrlKey || event.metaKey) && !event.altKey) event.preventGridDefault();
            if (
              !onGridKey(event, {
                sheet,
                first: layout.first,
                shown,
                selection,
                lastPlace,
                moveTo,
                stepped,
                fill,
                onSelect,
              })
            )
              return;
            event.preventGridDefault();
            event.preventDefault();
          }}
        />
      </div>
    </GridContext>
  );
}
