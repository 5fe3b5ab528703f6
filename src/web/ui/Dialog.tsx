import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './Button.tsx';

interface DialogProps {
  readonly title: string;
  /** The label of the button that changes nothing. Escape does the same. */
  readonly dismiss?: string;
  /** `primary` when dismissing is the way forward. */
  readonly dismissKind?: 'primary';
  /** Any other buttons. */
  readonly actions?: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and gives it back afterwards. */
export function Dialog({ title, dismiss = 'Close', dismissKind, actions, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // A dialog that only asks for a choice is ready for the arrow keys.
    element?.querySelector<HTMLElement>('.dialog-body > .options:only-child :checked')?.focus();
    return () => element?.close();
  }, []);
  // React passes on the closing of a dialog inside this one, too.
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={({ target }) => target === dialog.current && onClose()}>
      <h2 id={heading}>{title}</h2>
      <div className="dialog-body" tabIndex={actions ? undefined : 0}>
        {children}
      </div>
      <div className="actions">
        <Button kind={dismissKind} onClick={onClose}>
          {dismiss}
        </Button>
        {actions}
      </div>
    </dialog>
  );
}
