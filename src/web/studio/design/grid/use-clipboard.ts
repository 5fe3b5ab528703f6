import { type RefObject, useEffect, useEffectEvent } from 'react';
import type { DataGridHandle } from 'react-data-grid';
import type { Rows } from '../../project/content.ts';
import { fromClipboard, toClipboard } from './clipboard.ts';

interface Handlers {
  selected(): Rows;
  onCut(): void;
  onPaste(rows: Rows): void;
}

/** Copy, cut and paste while a cell of the grid has the focus. Browsers aim these events at any text selected instead. */
export function useClipboard(grid: RefObject<DataGridHandle | null>, { selected, onCut, onPaste }: Handlers): void {
  const handle = useEffectEvent((event: ClipboardEvent): void => {
    const focused = document.activeElement;
    if (!grid.current?.element?.contains(focused) || focused?.matches('textarea') || !event.clipboardData) return;
    event.preventDefault();
    if (event.type !== 'paste') event.clipboardData.setData('text/plain', toClipboard(selected()));
    else if (event.clipboardData.types.includes('text/plain'))
      onPaste(fromClipboard(event.clipboardData.getData('text/plain')));
    if (event.type === 'cut') onCut();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['copy', 'cut', 'paste'] as const) {
      document.addEventListener(type, (event) => handle(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
