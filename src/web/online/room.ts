import { capitalise, counted } from '../../core/words.ts';
import type { Seen } from '../../online/client.ts';
import type { SeatState } from '../../online/protocol.ts';
import type { OpenGame } from '../open-game.ts';
import type { Stay, Visit } from './visit.ts';

/** What each screen of a room that has been entered is given. */
export interface InRoom extends Stay {
  readonly visit: Visit;
  readonly open: OpenGame;
  readonly seen: Seen;
}

export function nameIn(seat: SeatState): string {
  return seat.kind === 'person' ? seat.name : seat.kind === 'bot' ? `${capitalise(seat.bot)} bot` : 'Empty seat';
}

export function sayTime(seconds: number): string {
  return seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
}

export function sayWatchers({ room: { watchers }, seat }: Seen): string {
  const [others, more] = seat === null ? [watchers - 1, ' else'] : [watchers, ''];
  if (others <= 0) return `Nobody${more} is watching.`;
  return `${counted(others, more ? 'other is' : 'person is', more ? 'others are' : 'people are')} watching.`;
}
