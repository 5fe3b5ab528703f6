import type { ReactNode } from 'react';
import { Warning } from '../ui/Confirm.tsx';

interface ConcessionProps {
  /** `match`, `run`. */
  readonly noun: string;
  /** What will come of it. */
  readonly children: ReactNode;
  onConcede(): void;
  onClose(): void;
}

export function Concession({ noun, children, onConcede, onClose }: ConcessionProps): ReactNode {
  return (
    <Warning
      question={`Concede this ${noun}?`}
      yes="Yes, concede"
      no="Keep playing"
      onConfirm={onConcede}
      onClose={onClose}
    >
      <p>{children}</p>
    </Warning>
  );
}
