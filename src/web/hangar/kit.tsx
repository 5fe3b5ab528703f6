/** What Armada's board takes from the hangar. None of it is fetched until it is shown. */

import type { BoardKit } from '../boards/board.ts';
import { Loading } from '../ui/Failure.tsx';
import { later } from '../ui/later.tsx';

export const Rewards = later(async () => (await import('./Rewards.tsx')).Rewards);

export const hangar: Pick<BoardKit, 'Start' | 'startName' | 'Record' | 'again'> = {
  Start: later(async () => (await import('./Rooms.tsx')).Rooms, <Loading />),
  startName: 'Hangar',
  Record: later(async () => (await import('./Record.tsx')).Record),
  again: async (open, last) => (await import('./duel/again.ts')).again(open, last),
};
