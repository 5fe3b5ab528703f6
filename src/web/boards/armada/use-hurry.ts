import { useEffect, useState } from 'react';
import { isFinale } from './pause.ts';
import type { ArmadaProps } from './spots.ts';

/**
 * Gives Skip. It passes over everything up to the player's next decision, moves that are still to be made included, and
 * stops only for a base's explosion. Pressed again, it passes over that too. A `runaway` chain is skipped unasked.
 */
export function useHurry({ frames, activity, steering, guide, onSkip }: ArmadaProps, runaway: boolean): () => void {
  const [hurried, setHurried] = useState(false);
  const jump = (): void => (steering === undefined ? onSkip() : steering.skipTo('defeated'));
  const halted =
    activity === 'choosing' || (activity === 'waiting' && (guide !== undefined || !steering)) || steering?.paused;
  if (hurried && halted) setHurried(false);
  const due = (hurried || runaway) && activity === 'showing' && !isFinale(frames.at(-1)?.event);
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
