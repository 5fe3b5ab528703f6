/** The table shows two fleets at a time, slot against slot. This picks them. */

import type { Seat } from '../../../../core/ruleset.ts';
import { isFinale } from '../pause.ts';
import { type ArmadaProps, homeOf, sideOf } from '../spots.ts';

export interface Pair {
  readonly near: Seat;
  readonly far: Seat;
}

type Watched = Pick<ArmadaProps, 'view' | 'seat' | 'frames' | 'activity'>;

/** The viewer's own fleet is the near one, or else an ally's, or else the earlier seat's. */
function arrange(table: Watched, one: Seat, other: Seat): Pair {
  const distance = (seat: Seat): number => (seat === homeOf(table) ? -2 : sideOf(table, seat) === 'you' ? -1 : seat);
  return distance(one) < distance(other) ? { near: one, far: other } : { near: other, far: one };
}

function including(table: Watched, pair: Pair, seat: Seat): Pair {
  if (seat === pair.near || seat === pair.far) return pair;
  const { teams } = table.view;
  return arrange(table, seat, teams[seat] === teams[pair.near] ? pair.far : pair.near);
}

/** Whoever has the turn, and whom they face; but a base is seen to explode, and a choice to have a target. */
export function pairOf(table: Watched, peek?: Seat): Pair {
  const { view, frames, activity } = table;
  // By the time that a base explodes, its attacker has already turned to the next enemy.
  const before = frames.findLastIndex(({ event }) => !isFinale(event));
  const exploding = before < frames.length - 1 && activity !== 'choosing';
  const { active, bases } = (exploding && frames[before]?.view) || view;
  const pair = arrange(table, active, bases[active].facing);
  if (peek !== undefined) return including(table, pair, peek);
  if (exploding) {
    const event = frames.findLast((frame) => frame.event.type === 'defeated')?.event;
    return event?.type === 'defeated' ? including(table, pair, event.seat) : pair;
  }
  const owners =
    view.choice?.options.flatMap(({ zone, seat }) => (zone === 'board' || zone === 'aside' ? seat : [])) ?? [];
  return owners.length === 0 || owners.some((seat) => seat === pair.near || seat === pair.far)
    ? pair
    : including(table, pair, owners[0]);
}
