import { type ReactNode, useState } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

interface ConfirmProps {
  /** On the button that asks. */
  readonly label: string;
  /** What the label leaves unsaid, for a screen reader. */
  readonly subject?: string;
  readonly question: string;
  /** On the button that goes ahead. */
  readonly yes: string;
  /** What will be lost. */
  readonly children: ReactNode;
  onConfirm(): void;
}

/** A button for something that cannot be undone. It asks first. */
export function Confirm({ label, subject, question, yes, children, onConfirm }: ConfirmProps): ReactNode {
  const [asking, setAsking] = useState(false);
  function confirm(): void {
    setAsking(false);
    onConfirm();
  }
  return (
    <>
      <Button aria-label={subject && `${label} ${subject}`} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog
          title={question}
          dismiss="Cancel"
          onClose={() => setAsking(false)}
          actions={
            <Button kind="danger" onClick={confirm}>
              {yes}
            </Button>
          }
        >
          <p>{children}</p>
        </Dialog>
      )}
    </>
  );
}
