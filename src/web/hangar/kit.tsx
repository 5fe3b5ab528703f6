/** What Armada's board takes from the hangar. None of it is fetched until it is shown. */
import { lazy, type ReactNode, Suspense } from 'react';
import type { BoardKit, SummaryProps } from '../boards/board.ts';

const LazyRewards = lazy(async () => ({ default: (await import('./Rewards.tsx')).Rewards }));

export function Rewards({ open, replay }: Pick<SummaryProps, 'open' | 'replay'>): ReactNode {
  return (
    <Suspense>
      <LazyRewards open={open} replay={replay} />
    </Suspense>
  );
}

export const hangar: Pick<BoardKit, 'Start' | 'startName' | 'Record' | 'again'> = {
  Start: lazy(async () => ({ default: (await import('./Rooms.tsx')).Rooms })),
  startName: 'Hangar',
  Record: lazy(async () => ({ default: (await import('./Record.tsx')).Record })),
  again: async (open, last) => (await import('./duel/again.ts')).again(open, last),
};
