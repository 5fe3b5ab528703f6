import { type ReactNode, use } from 'react';
import { Cell, type CellRendererProps, type RenderHeaderCellProps } from 'react-data-grid';
import { capitalise } from '../../../../core/words.ts';
import { gistOf } from '../../project/fixes.ts';
import { GridContext, type GridRow, markKey } from './grid-context.ts';
import { isBetween } from './selection.ts';

/** Text that may not fit its column, and so is shown whole on hover. */
const LONG_TEXT = 32;

/** A cell that shows whether it is selected, and any problem in it. */
export function GridCell(props: CellRendererProps<GridRow, unknown>): ReactNode {
  const { selection, marks, onSweep } = use(GridContext);
  const { cursor, anchor } = selection;
  const [at, place] = [props.row.at, props.column.idx - 1];
  const problem = marks.get(markKey(at, place));
  const selected = isBetween(at, cursor.at, anchor.at) && (place < 0 || isBetween(place, cursor.place, anchor.place));
  const text = props.row.cells[place] ?? '';
  const note = problem && capitalise(gistOf(problem));
  return (
    <Cell
      {...props}
      data-selected={selected || undefined}
      data-problem={problem?.severity}
      aria-invalid={(place >= 0 && problem?.severity === 'error') || undefined}
      aria-description={note}
      title={note ?? (text.length > LONG_TEXT ? text : undefined)}
      onMouseEnter={({ buttons }) => buttons === 1 && onSweep({ at, place })}
    />
  );
}

export function HeaderCell({ column, at }: RenderHeaderCellProps<GridRow> & { readonly at: number }): ReactNode {
  const { marks } = use(GridContext);
  const problem = marks.get(markKey(at, column.idx - 1)) ?? marks.get(markKey(-1, column.idx - 1));
  return (
    <span data-problem={problem?.severity} title={problem && capitalise(gistOf(problem))}>
      {column.name || <span className="unseen">Unnamed column</span>}
    </span>
  );
}
