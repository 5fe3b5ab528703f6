import { type ReactNode, useState } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

interface WarningProps {
  readonly question: string;
  /** On the button that goes ahead, and on the one that does not. */
  readonly yes: string;
  readonly no?: string;
  /** What will be lost. */
  readonly children: ReactNode;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something that cannot be undone. */
export function Warning({ question, yes, no = 'Cancel', children, onConfirm, onClose }: WarningProps): ReactNode {
  const ahead = (
    <Button kind="danger" onClick={onConfirm}>
      {yes}
    </Button>
  );
  return (
    <Dialog title={question} dismiss={no} onClose={onClose} actions={ahead}>
      {children}
    </Dialog>
  );
}

interface ConfirmProps extends Omit<WarningProps, 'no' | 'onClose'> {
  /** On the button that asks. */
  readonly label: string;
  /** What the label leaves unsaid, for a screen reader. */
  readonly subject?: string;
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
        <Warning question={question} yes={yes} onConfirm={confirm} onClose={() => setAsking(false)}>
          <p>{children}</p>
        </Warning>
      )}
    </>
  );
}
