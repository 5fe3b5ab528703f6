import { useMemo, useSyncExternalStore } from 'react';
import type { Column } from 'react-data-grid';
import { textWidth } from '../../../../art/text.ts';
import { isNumber } from '../../../../core/reading/header.ts';
import type { SheetSource } from '../../../../core/source.ts';
import type { Layout } from '../../project/content.ts';
import { CellEditor } from './CellEditor.tsx';
import { HeaderCell } from './GridCell.tsx';
import type { GridRow } from './grid-context.ts';

const ROWS_MEASURED = 200;
/** In rem. */
const WIDTHS = { padding: 1.4, number: 3, text: 7.5, most: 20 };

function watchSize(changed: () => void): () => void {
  const observer = new ResizeObserver(changed);
  observer.observe(document.body);
  return () => observer.disconnect();
}

/** The size of ordinary text in pixels, which the grid needs as a number. */
export function useRem(): number {
  return useSyncExternalStore(watchSize, () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize));
}

/** Each column is as wide as its contents were when the header last changed, so none jumps under the cursor. */
export function useColumns(
  { name, rows }: SheetSource,
  { headers, headerAt, first }: Layout,
  rem: number,
): Column<GridRow>[] {
  return useMemo(() => {
    const sample = rows.slice(first, first + ROWS_MEASURED);
    const numbers: Column<GridRow> = {
      key: 'row',
      name: 'Row',
      width: 3.6 * rem,
      frozen: true,
      cellClass: 'row-number',
      headerCellClass: 'row-number',
      renderCell: ({ row }) => row.at + 1,
    };
    const columns = headers.map((header, place): Column<GridRow> => {
      const cells = sample.flatMap((row) => row[place]?.slice(0, 60) || []);
      const numeric = cells.length > 0 && cells.every(isNumber);
      const least = numeric ? WIDTHS.number : name === 'settings' ? WIDTHS.most * (place + 1) * 0.6 : WIDTHS.text;
      const widest = Math.max(textWidth(header, 'bold'), ...cells.map((cell) => textWidth(cell, 'plain')));
      return {
        key: `${place} ${header}`,
        name: header,
        width: Math.round(rem * Math.max(least, Math.min(WIDTHS.most, widest + WIDTHS.padding))),
        resizable: true,
        cellClass: numeric ? 'numeric' : undefined,
        renderCell: ({ row }) => row.cells[place],
        renderHeaderCell: (props) => <HeaderCell {...props} at={headerAt} />,
        renderEditCell: (props) => <CellEditor {...props} />,
        editorOptions: { closeOnExternalRowChange: false },
      };
    });
    return [numbers, ...columns];
  }, [name, headers.join('\t'), headerAt, rem]);
}
