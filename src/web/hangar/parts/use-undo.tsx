import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';

interface Undoable<Value> {
  /** Changes that follow one another with the same `stroke`, as those of a drag do, are undone together. */
  commit(next: Value, stroke?: string): void;
  readonly undoButton: ReactNode;
}

/** For an editor that saves each change as it is made. */
export function useUndo<Value>(value: Value, save: (value: Value) => void): Undoable<Value> {
  const [past, setPast] = useState<readonly { readonly value: Value; readonly stroke?: string }[]>([]);
  const last = past.at(-1);
  function undo(): void {
    if (last === undefined) return;
    setPast(past.slice(0, -1));
    save(last.value);
  }
  return {
    commit(next, stroke) {
      if (stroke === undefined || stroke !== last?.stroke) setPast([...past, { value, stroke }]);
      save(next);
    },
    undoButton: (
      <Button
        icon="undo"
        aria-disabled={last ? undefined : true}
        title={last ? undefined : 'There is nothing to undo.'}
        onClick={undo}
      >
        Undo
      </Button>
    ),
  };
}
