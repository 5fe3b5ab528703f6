import { type KeyboardEvent, type ReactNode, use, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { RenderEditCellProps } from 'react-data-grid';
import { useCompletion } from '../../words/use-completion.tsx';
import { GridContext, type GridRow } from './grid-context.ts';
import { STEPS } from './grid-keys.ts';

/** The text box of the cell being edited. It is a text area, since a one-line box would drop a cell's line breaks. */
export function CellEditor({ row, column, onRowChange, onClose }: RenderEditCellProps<GridRow>): ReactNode {
  const { isTypingOver, vocabularyAt, onDraft, step } = use(GridContext);
  const place = column.idx - 1;
  const text = row.cells[place] ?? '';
  const box = useRef<HTMLTextAreaElement>(null);
  const [typingOver] = useState(isTypingOver);
  const [vocabulary] = useState(() => vocabularyAt({ at: row.at, place }));
  const [original] = useState(text);
  const withText = (to: string): GridRow => ({ ...row, cells: Object.assign([...row.cells], { [place]: to }) });
  const commit = (to: string): void => onRowChange(withText(to), true);
  // A cell that holds one whole word offers the others that could take its place.
  const isUntouched = text === original && !typingOver && vocabulary.words.some(({ word }) => word === text);
  const completion = useCompletion(box, isUntouched ? '' : text, vocabulary, commit);

  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.setSelectionRange(typingOver ? 0 : text.length, text.length);
  }, []);
  useEffect(() => () => onDraft(undefined), []);
  // What is being typed is not yet in the project, so the browser must ask before the tab is closed.
  const isChanged = text !== original;
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    if (isChanged) addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isChanged]);

  function type(to: string): void {
    onRowChange(withText(to));
    onDraft(to);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, shiftKey, altKey, currentTarget, nativeEvent } = event;
    event.stopPropagation();
    if (nativeEvent.isComposing || completion.onKey(event)) return;
    const sign = shiftKey ? -1 : 1;
    const move =
      key === 'Enter' ? [sign, 0] : key === 'Tab' ? [0, sign] : typingOver && !shiftKey ? STEPS[key] : undefined;
    if (key === 'Escape') onClose();
    else if (key === 'Enter' && altKey) {
      currentTarget.setRangeText('\n', currentTarget.selectionStart, currentTarget.selectionEnd, 'end');
      type(currentTarget.value);
    } else if (move !== undefined) {
      commit(completion.completed ?? text);
      step(move[0], move[1]);
    } else return;
    event.preventDefault();
  }

  return (
    <>
      <textarea
        ref={box}
        className="cell-editor"
        aria-label={`${column.name}, row ${row.at + 1}`}
        rows={1}
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={({ target }) => type(target.value)}
        onKeyDown={onKeyDown}
        {...completion.aria}
      />
      {completion.list}
    </>
  );
}
