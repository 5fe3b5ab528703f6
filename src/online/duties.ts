/** What is due in a room with nobody asking. Any server may do it; the log lets only one succeed. */

import type { BotName } from '../bots/bots.ts';
import type { Seed } from '../core/rng.ts';
import type { Seat } from '../core/ruleset.ts';
import type { Contest } from './contest.ts';
import type { Happening } from './entries.ts';
import type { Room } from './room.ts';

/** Weak, so that nobody gains by letting the time run out. */
const LATE_BOT: BotName = 'easy';
const CONCEDED_BOT: BotName = 'medium';
const MOST_TURNS_MISSED = 2;
/** How long a bot holds its move for a defeated ally who may want its seat. */
const DECIDING_MS = 45_000;
/** A deadline that is this far behind had no server watching it. */
const UNATTENDED_MS = 5000;

export interface BotDuty {
  readonly seat: Seat;
  readonly bot: BotName;
  readonly late?: true;
}

export type Duty = { readonly due: number } & (BotDuty | { readonly happening: Happening });

function dutyFor({ seats }: Room, contest: Contest, seat: Seat): Duty | undefined {
  const { clocks, people, fates, movedAt } = contest;
  const pilot = contest.pilotOf(seat);
  if (pilot !== undefined) {
    if (clocks === undefined) return undefined;
    const due = clocks.deadline(seat);
    if (clocks.missed(seat) < MOST_TURNS_MISSED) return { due, seat, bot: LATE_BOT, late: true };
    return { due, happening: { type: 'conceded', seat: pilot } };
  }
  const heir = people.find((own) => typeof fates[own] !== 'string' && contest.successorsOf(own)?.includes(seat));
  if (heir !== undefined)
    return { due: movedAt + DECIDING_MS, happening: { type: 'decided', seat: heir, fate: 'watch' } };
  const holder = seats[seat];
  return { due: 0, seat, bot: holder?.kind === 'bot' ? holder.bot : CONCEDED_BOT };
}

/** So that the next player starts a rematch: the least shift of seats that keeps everyone's allies, or 0 if none does. */
function shiftFor({ seats, terms: { teams = [...seats.keys()] } }: Room): number {
  const keepsAllies = (shift: number): boolean => {
    const shifted = teams.map((_, seat) => teams[(seat + shift) % teams.length]);
    return teams.every((team, seat) => teams.indexOf(team) === shifted.indexOf(shifted[seat]));
  };
  return [...teams.keys()].slice(1).find(keepsAllies) ?? 0;
}

export function dutiesOf(room: Room, newSeed: () => Seed): Duty[] {
  const { contest, seats, agreed } = room;
  if (contest === undefined) return [];
  if (contest.outcome === undefined)
    return contest.waiting.map((seat) => dutyFor(room, contest, seat)).filter((duty) => duty !== undefined);
  const again = seats.every((holder, seat) => holder?.kind === 'bot' || agreed.has(seat));
  return again ? [{ due: 0, happening: { type: 'dealt', seed: newSeed(), shift: shiftFor(room) } }] : [];
}

/** Nobody loses time to a server that was down, or to a room that everyone had left. */
export function resumption({ lastAt, contest }: Room, upsetAt: number, now: number): Happening | undefined {
  const isOverdue = (seat: Seat): boolean =>
    Math.max(lastAt, contest?.clocks?.deadline(seat) ?? Infinity) + UNATTENDED_MS < now;
  return lastAt < upsetAt || contest?.waiting.some(isOverdue) ? { type: 'resumed' } : undefined;
}
