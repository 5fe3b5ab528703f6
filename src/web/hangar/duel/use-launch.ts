import type { ReactNode } from 'react';
import type { Duel } from '../../../profile/fleet/plan.ts';
import type { Progress } from '../../../profile/fleet/types.ts';
import { useStarting } from '../../screens/use-starting.tsx';
import { type Berth, currentProgress } from '../berth.ts';
import { beginDuel } from './begin.ts';

interface Launcher {
  /** `duel` is given the progress as stored, which another tab may have changed. */
  launch(duel: (progress: Progress) => Duel): void;
  readonly dialogs: ReactNode;
}

/** Deals a duel and goes to it. Render `dialogs`. */
export function useLaunch({ open }: Berth): Launcher {
  const { start, dialogs } = useStarting(open);
  return { launch: (duel) => start(() => beginDuel(open, duel(currentProgress(open)))), dialogs };
}
