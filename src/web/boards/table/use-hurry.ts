import { useEffect, useState } from 'react';
import type { GameEvent } from '../../../core/ruleset.ts';
import type { BoardProps } from '../board.ts';

/** What a table stops for, however the player hurries it: the type of event that begins it, and a test of all its events. */
interface Finale<Event> {
  readonly type: string;
  has(event: Event | undefined): boolean;
}

/**
 * Gives Skip. It passes over everything up to the player's next decision, moves that are still to be made included, and
 * stops only for a finale. Pressed again, it passes over that too. A `runaway` chain is skipped unasked.
 */
export function useHurry<View, Event extends GameEvent>(
  { frames, activity, steering, guide, onSkip }: BoardProps<View, Event>,
  runaway: boolean,
  finale?: Finale<Event>,
): () => void {
  const [hurried, setHurried] = useState(false);
  const jump = (): void => (steering && finale ? steering.skipTo(finale.type) : onSkip());
  const halted =
    activity === 'choosing' || (activity === 'waiting' && (guide !== undefined || !steering)) || steering?.paused;
  if (hurried && halted) setHurried(false);
  const due = (hurried || runaway) && activity === 'showing' && !finale?.has(frames.at(-1)?.event);
  const [passed, setPassed] = useState<number>();
  useEffect(() => {
    if (!due || passed === frames.length) return;
    setPassed(frames.length);
    jump();
  });
  return () => {
    setHurried(true);
    jump();
  };
}
