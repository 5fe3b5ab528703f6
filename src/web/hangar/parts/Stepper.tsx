import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';

interface StepperProps {
  /** Read after "More" and "Less". */
  readonly subject: string;
  /** What stands between the buttons. */
  readonly children: ReactNode;
  /** Why a step cannot be taken. Its button then looks disabled, and pressing it calls `onRefuse`. */
  refusal(by: 1 | -1): string | undefined;
  onStep(by: 1 | -1): void;
  onRefuse(reason: string): void;
}

export function Stepper({ subject, children, refusal, onStep, onRefuse }: StepperProps): ReactNode {
  function button(by: 1 | -1): ReactNode {
    const reason = refusal(by);
    return (
      <Button
        icon={by > 0 ? 'plus' : 'minus'}
        aria-label={`${by > 0 ? 'More' : 'Less'} ${subject}`}
        aria-disabled={reason === undefined ? undefined : true}
        title={reason}
        onClick={() => (reason === undefined ? onStep(by) : onRefuse(reason))}
      />
    );
  }
  return (
    <div className="bay-stepper">
      {button(-1)}
      {children}
      {button(1)}
    </div>
  );
}
