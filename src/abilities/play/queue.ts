import { below } from '../../core/rng.ts';
import type { Seat } from '../../core/ruleset.ts';
import type { Binding } from '../ability.ts';
import { AHEAD, ALLIES, BEHIND, ENEMIES, FRIENDS, SELF } from '../triggers.ts';
import { placeOf } from './movement.ts';
import type { Scope } from './scope.ts';
import { NO_SLOT, slotOf } from './slots.ts';
import { type Pending, UNSTARTED } from './table.ts';
import { ASIDE, BOARD, DOUBLED, NOBODY, type Unit } from './unit.ts';

/** What setting off one ability counts toward the loop guard; looking at one card counts 1. */
export const WORK_OF_A_STEP = 1000;
export const MOST_STEPS = 2000;
export const MOST_WORK = MOST_STEPS * WORK_OF_A_STEP;

const UNORDERED = -1;

export const enqueue = (scope: Scope, binding: Binding, origin: Unit, cause: Unit, foe: Unit, amount: number): void => {
  scope.work += WORK_OF_A_STEP;
  if (scope.work > MOST_WORK) return;
  scope.table.queue.push({ binding: binding.index, origin, cause, foe, amount, order: UNORDERED, left: UNSTARTED });
};

/** `AHEAD` or `BEHIND` if the subject stands next to the listener, or did until it left just now; otherwise 0. */
function nearness(scope: Scope, listener: Unit, subject: Unit): number {
  if (subject.owner !== listener.owner || subject.serial === 0 || listener.zone !== BOARD) return 0;
  if (scope.catalogue.dialect.slotted) {
    const away = slotOf(subject) === NO_SLOT ? 0 : slotOf(subject) - slotOf(listener);
    return away === -1 ? AHEAD : away === 1 ? BEHIND : 0;
  }
  const { board } = scope.table.sides[listener.owner];
  const standing = placeOf(scope, subject);
  const at = board.indexOf(listener);
  if (standing < 0) return at === subject.gap ? AHEAD : at === subject.gap - 1 ? BEHIND : 0;
  return at === standing + 1 ? AHEAD : at === standing - 1 ? BEHIND : 0;
}

/** Queues the listener's abilities for a moment, in the order listed. It must have some. */
export function notify(
  scope: Scope,
  listener: Unit,
  moment: number,
  relation: number,
  subject: Unit,
  foe: Unit,
  amount: number,
): void {
  const { bindings } = scope.cards[listener.card];
  for (let times = (listener.flags & DOUBLED ? 2 : 1) << ((listener.echoes >> moment) & 1); times > 0; times--) {
    for (let slot = 0; slot < bindings.length; slot++) {
      const { ability, options } = bindings[slot];
      if (ability.moment !== moment || options === 0) continue;
      if ((ability.hears & (ability.hears < AHEAD ? relation : nearness(scope, listener, subject))) !== 0)
        enqueue(
          scope,
          bindings[options === 1 ? slot : slot + below(scope.table.rng, options)],
          listener,
          subject,
          foe,
          amount,
        );
    }
  }
}

function notifyWatchers(scope: Scope, moment: number, subject: Unit, foe: Unit, amount: number): void {
  const { sides } = scope.table;
  const own = sides[subject.owner];
  for (const side of sides) {
    const { board, aside } = side;
    const relation = side === own ? FRIENDS : side.team === own.team ? ALLIES : ENEMIES;
    for (const unit of aside) {
      if (unit !== subject && (unit.watches >> moment) & 1) notify(scope, unit, moment, relation, subject, foe, amount);
    }
    for (const unit of board) {
      if (unit !== subject && (unit.watches >> moment) & 1) notify(scope, unit, moment, relation, subject, foe, amount);
    }
  }
}

/** Queues every ability that this happening sets off. Boards are searched only if a card there may be listening. */
export const raise = (scope: Scope, moment: number, subject: Unit, foe: Unit, amount: number): void => {
  if ((subject.moments >> moment) & 1) notify(scope, subject, moment, SELF, subject, foe, amount);
  if ((scope.table.watched >> moment) & 1) notifyWatchers(scope, moment, subject, foe, amount);
};

function raiseForBoard(scope: Scope, moment: number, seat: Seat): void {
  const { aside, board } = scope.table.sides[seat];
  for (const unit of aside) raise(scope, moment, unit, NOBODY, 0);
  for (const unit of board) raise(scope, moment, unit, NOBODY, 0);
}

/** Queues the abilities of a seat's board for a time, such as the start of its turn. */
export const raiseTime = (scope: Scope, moment: number, seat: Seat): void => {
  if ((scope.catalogue.moments >> moment) & 1) raiseForBoard(scope, moment, seat);
};

/** By seat, the active player first; then the cards aside; then by position. The dead keep the place where they stood. */
function orderOf({ table: { sides, active } }: Scope, unit: Unit): number {
  const { zone, owner } = unit;
  const position = zone === BOARD ? 2 * sides[owner].board.indexOf(unit) + 1 : zone === ASIDE ? -1 : 2 * unit.gap;
  return ((owner - active + sides.length) % sides.length) * 1024 + position;
}

/** One happening can be several moments (a card is played and summoned): a card's own abilities still run as listed. */
const comesAfter = (bindings: readonly Binding[], a: Pending, b: Pending): boolean =>
  a.order > b.order ||
  (a.origin === b.origin &&
    a.cause === b.cause &&
    a.binding > b.binding &&
    bindings[a.binding].ability.moment !== bindings[b.binding].ability.moment);

function sortFrom(scope: Scope, from: number): void {
  const { queue } = scope.table;
  for (let at = from; at < queue.length; at++) {
    const pending = queue[at];
    pending.order = orderOf(scope, pending.origin);
    let place = at;
    for (; place > from && comesAfter(scope.catalogue.bindings, queue[place - 1], pending); place--)
      queue[place] = queue[place - 1];
    queue[place] = pending;
  }
}

/** Puts in order the abilities queued since the queue had `from` entries: they were set off together. */
export const orderBatch = (scope: Scope, from: number): void => {
  if (scope.table.queue.length > from + 1) sortFrom(scope, from);
};
