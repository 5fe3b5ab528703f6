import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';

interface ConcessionProps {
  /** `match`, `run`. */
  readonly noun: string;
  /** What will come of it. */
  readonly children: ReactNode;
  onConcede(): void;
  onClose(): void;
}

export function Concession({ noun, children, onConcede, onClose }: ConcessionProps): ReactNode {
  const yes = (
    <Button kind="danger" icon="flag" onClick={onConcede}>
      Yes, concede
    </Button>
  );
  return (
    <Dialog title={`Concede this ${noun}?`} dismiss="Keep playing" onClose={onClose} actions={yes}>
      <p>{children}</p>
    </Dialog>
  );
}
