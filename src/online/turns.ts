/** Judges what people ask for in a match. Each function gives what is to be stored, or throws. */

import type { Seat } from '../core/ruleset.ts';
import type { Contest } from './contest.ts';
import type { Happening } from './entries.ts';
import type { Answered, Asked } from './protocol.ts';
import { Refusal } from './refusal.ts';
import type { Room } from './room.ts';

export function seatHeld(room: Room, key: string | undefined): Seat {
  const seat = room.seatOf(key);
  if (seat === undefined) throw new Refusal('no-seat', 'You have no seat in this room.');
  return seat;
}

export function contestMeant({ contest }: Room, number: number): Contest {
  if (contest === undefined) throw new Refusal('not-now', 'No match has been dealt.');
  if (contest.number !== number) throw new Refusal('stale', 'That was meant for another match.');
  return contest;
}

function requirePlaying({ outcome, people }: Contest, own: Seat): void {
  if (outcome !== undefined) throw new Refusal('not-now', 'The match is over.');
  if (!people.includes(own)) throw new Refusal('not-now', 'You have conceded this match.');
}

/** Each seat numbers its own moves, so that one sealed move never makes another stale. */
export function move(room: Room, key: string | undefined, { match, number, move }: Asked<'move'>): Happening {
  const own = seatHeld(room, key);
  const contest = contestMeant(room, match);
  const seat = contest.helms[own];
  const made = contest.made[seat];
  if (made[number] === move) throw new Refusal('repeated', 'That move has already been made.');
  if (number !== made.length) throw new Refusal('stale', 'The match has moved on since then.');
  requirePlaying(contest, own);
  if (!contest.waiting.includes(seat)) throw new Refusal('out-of-turn', 'It is not your move.');
  if (!contest.match.moves(seat).includes(move)) throw new Refusal('illegal', 'You cannot make that move now.');
  return { type: 'moved', seat, move };
}

export function concede(room: Room, key: string | undefined, { match }: Asked<'concede'>): Happening {
  const [seat, contest] = [seatHeld(room, key), contestMeant(room, match)];
  requirePlaying(contest, seat);
  if (contest.successorsOf(seat) !== undefined) throw new Refusal('not-now', 'You are already out of this match.');
  return { type: 'conceded', seat };
}

export function decide(room: Room, key: string | undefined, { match, fate }: Asked<'decide'>): Happening | undefined {
  const [seat, contest] = [seatHeld(room, key), contestMeant(room, match)];
  if (contest.fates[seat] === fate) return undefined;
  requirePlaying(contest, seat);
  const successors = contest.successorsOf(seat);
  if (successors === undefined) throw new Refusal('not-now', 'You are still in this match.');
  if (contest.fates[seat] === 'leave') throw new Refusal('not-now', 'You have left this match.');
  if (typeof fate === 'number' && !successors.includes(fate))
    throw new Refusal('taken', 'You cannot take over that seat.');
  return { type: 'decided', seat, fate };
}

export function replay(room: Room, { match }: Asked<'replay'>): Answered<'replay'> {
  const contest = room.latest.find(({ number }) => number === match) ?? contestMeant(room, match);
  if (contest.outcome === undefined) throw new Refusal('not-now', 'The replay is kept secret until the match ends.');
  return { replay: contest.replay(), match: contest.state() };
}
