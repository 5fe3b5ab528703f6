import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

interface ChooserProps {
  readonly title: string;
  readonly question: string;
  /** Some of the options are lit on the table, so the dialog waits to be asked for, by a button with these words. */
  readonly more?: string;
  /** The options. */
  readonly children: ReactNode;
}

/** A choice among cards that are not all on the table. */
export function Chooser({ title, question, more, children }: ChooserProps): ReactNode {
  const [open, setOpen] = useState(more === undefined);
  const opener = useRef<HTMLButtonElement>(null);
  // The dialog opens by itself, so the browser has nowhere useful to give the focus back to.
  useEffect(() => {
    if (!open && more === undefined) opener.current?.focus();
  }, [open, more]);
  return (
    <>
      <Button ref={opener} kind={more === undefined ? 'primary' : 'plain'} onClick={() => setOpen(true)}>
        {more ?? 'Show the cards'}
      </Button>
      {open && (
        <Dialog title={title} dismiss="Look at the table" onClose={() => setOpen(false)}>
          <p className="question">{question}</p>
          {children}
        </Dialog>
      )}
    </>
  );
}
