import type { Seat } from '../core/ruleset.ts';
import type { Binding } from './ability.ts';
import type { Scope } from './scope.ts';
import { type Pending, UNSTARTED, zoneOf } from './table.ts';
import { ENEMIES, FRIENDS, SELF } from './triggers.ts';
import { BOARD, ECHOES, FLAGS, GAP, NOBODY, OWNER, SILENCED, type Unit, ZONE } from './unit.ts';

/** What setting off one ability counts toward the loop guard; looking at one card counts 1. */
export const WORK_OF_A_STEP = 1000;
export const MOST_STEPS = 2000;
export const MOST_WORK = MOST_STEPS * WORK_OF_A_STEP;

export function enqueue(scope: Scope, binding: Binding, origin: Unit, cause: Unit, foe: Unit, amount: number): void {
  scope.work += WORK_OF_A_STEP;
  if (scope.work > MOST_WORK) return;
  scope.table.queue.push({
    binding: binding.index,
    origin,
    cause,
    foe,
    amount,
    order: orderOf(scope, origin),
    left: UNSTARTED,
  });
}

/** By seat, the active player first, and then by position. The dead keep the place where they stood. */
function orderOf({ table, cells }: Scope, unit: Unit): number {
  const seat = cells[unit + OWNER];
  const seats = table.teams.length;
  const position =
    cells[unit + ZONE] === BOARD ? 2 * zoneOf(table, seat, BOARD).indexOf(unit) + 1 : 2 * cells[unit + GAP];
  return ((seat - table.active + seats) % seats) * 1024 + position;
}

/** Queues the listener's abilities for a moment, in the order listed. */
export function notify(
  scope: Scope,
  listener: Unit,
  moment: number,
  relation: number,
  subject: Unit,
  foe: Unit,
  amount: number,
): void {
  if (scope.cells[listener + FLAGS] & SILENCED) return;
  const { bindings } = scope.cardOf(listener);
  for (let times = 1 + ((scope.cells[listener + ECHOES] >> moment) & 1); times > 0; times--) {
    for (const binding of bindings) {
      const { ability } = binding;
      if (ability.moment === moment && (ability.hears & relation) !== 0)
        enqueue(scope, binding, listener, subject, foe, amount);
    }
  }
}

function notifyWatchers(scope: Scope, moment: number, subject: Unit, foe: Unit, amount: number): void {
  const { table, cells } = scope;
  const team = table.teams[cells[subject + OWNER]];
  for (let seat = 0; seat < table.teams.length; seat++) {
    const relation = table.teams[seat] === team ? FRIENDS : ENEMIES;
    for (const unit of zoneOf(table, seat, BOARD)) {
      if (unit !== subject && (scope.cardOf(unit).watchedMoments >> moment) & 1)
        notify(scope, unit, moment, relation, subject, foe, amount);
    }
  }
}

/** Queues every ability that this happening sets off. Boards are searched only if a card there may be listening. */
export const raise = (scope: Scope, moment: number, subject: Unit, foe: Unit, amount: number): void => {
  if ((scope.cardOf(subject).ownMoments >> moment) & 1) notify(scope, subject, moment, SELF, subject, foe, amount);
  if ((scope.table.watched >> moment) & 1) notifyWatchers(scope, moment, subject, foe, amount);
};

/** Queues the abilities of a seat's board for a time, such as the start of its turn. */
export const raiseTime = (scope: Scope, moment: number, seat: Seat): void => {
  if (((scope.catalogue.moments >> moment) & 1) === 0) return;
  for (const unit of zoneOf(scope.table, seat, BOARD)) raise(scope, moment, unit, NOBODY, 0);
};

/** One happening can be several moments (a card is played and summoned): a card's own abilities still run as listed. */
const comesAfter = (bindings: readonly Binding[], a: Pending, b: Pending): boolean =>
  a.order > b.order ||
  (a.origin === b.origin &&
    a.cause === b.cause &&
    a.binding > b.binding &&
    bindings[a.binding].ability.moment !== bindings[b.binding].ability.moment);

/** Puts in order the abilities queued since the queue had `from` entries: they were set off together. */
export const orderBatch = ({ table: { queue }, catalogue }: Scope, from: number): void => {
  for (let at = from + 1; at < queue.length; at++) {
    const pending = queue[at];
    let place = at;
    for (; place > from && comesAfter(catalogue.bindings, queue[place - 1], pending); place--)
      queue[place] = queue[place - 1];
    queue[place] = pending;
  }
};
