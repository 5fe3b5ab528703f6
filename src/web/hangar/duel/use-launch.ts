import type { ReactNode } from 'react';
import { chooseForDuel, chosenDeck } from '../../../profile/fleet/decks.ts';
import type { Duel } from '../../../profile/fleet/plan.ts';
import type { Progress } from '../../../profile/fleet/types.ts';
import { beginDuel } from '../../boards/armada/begin.ts';
import { useStarting } from '../../screens/use-starting.tsx';
import { type Berth, currentProgress } from '../berth.ts';

interface Launcher {
  /** `duel` is given the progress as stored, which another tab may have changed. */
  launch(duel: (progress: Progress) => Duel): void;
  readonly dialogs: ReactNode;
}

/** Deals a duel and goes to it. The deck that it uses stays the chosen one. Render `dialogs`. */
export function useLaunch({ open, fleet, change }: Berth): Launcher {
  const { start, dialogs } = useStarting(open);
  return {
    launch: (duel) =>
      start(() => {
        const progress = currentProgress(open);
        change(chooseForDuel, { deck: chosenDeck(fleet, progress)?.name });
        return beginDuel(open, duel(progress));
      }),
    dialogs,
  };
}
