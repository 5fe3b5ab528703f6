import { type ReactNode, useId } from 'react';
import { type Duel, ownLoadout } from '../../../profile/fleet/plan.ts';
import type { Progress } from '../../../profile/fleet/types.ts';
import { Button } from '../../ui/Button.tsx';
import type { BerthProps } from '../berth.ts';
import { useLaunch } from './use-launch.ts';

interface LaunchBarProps extends BerthProps {
  readonly summary: string;
  /** What stands in the way, besides any fault of the deck. */
  readonly obstacle?: string;
  /** The player's own deck has no part in it. */
  readonly shared?: boolean;
  duel(progress: Progress): Duel;
}

export function LaunchBar({ berth, summary, obstacle, shared, duel }: LaunchBarProps): ReactNode {
  const { launch, dialogs } = useLaunch(berth);
  const status = useId();
  const [fault] = shared ? [] : ownLoadout(berth.fleet, berth.progress).faults;
  const refusal = obstacle ?? (fault && `Your deck cannot be played. ${fault}`);
  return (
    <div className="panel deck-bar">
      <p id={status} role="status" className={refusal && 'bay-fault'}>
        {refusal ?? summary}
      </p>
      <Button kind="primary" icon="swords" blockedBy={refusal && status} onClick={() => launch(duel)}>
        Start the duel
      </Button>
      {dialogs}
    </div>
  );
}
