import { below } from '../../core/rng.ts';
import type { Ability, Binding } from '../ability.ts';
import type { Modifiers } from '../modifiers.ts';
import type { Aim } from '../targets.ts';
import { ACTIVATED } from '../triggers.ts';
import { runOn } from './amounts.ts';
import { aftermath } from './deaths.ts';
import { bury } from './movement.ts';
import { MOST_WORK, orderBatch, WORK_OF_A_STEP } from './queue.ts';
import type { Scope } from './scope.ts';
import { countIn, findCandidates, narrow, wanted } from './select.ts';
import { isOutOfSight, NO_UNITS, noUnitsYet, type Pending, playerOf, removeAt, UNSTARTED } from './table.ts';
import { DECK, HAND, type Unit } from './unit.ts';

const canPay = (player: Unit, { cost, charge }: Modifiers): boolean =>
  charge?.canBePaid(player) ?? player.resource >= cost;

function pay(player: Unit, { cost, charge }: Modifiers): void {
  if (charge === undefined) player.resource -= cost;
  else charge.pay(player);
}

/** Whether the entered ability's limits, price and condition let it run. Changes nothing. */
export function mayRun(scope: Scope, { ability, limited, slot }: Binding): boolean {
  const { table, origin } = scope;
  const { limit, every, oncePerTurn, cost } = ability.modifiers;
  const uses = limited ? origin.uses : undefined;
  if (uses !== undefined && (uses[2 * slot] >= limit * every || (oncePerTurn && uses[2 * slot + 1] === table.turn)))
    return false;
  if (cost > 0 && !canPay(playerOf(table, scope.seat), ability.modifiers)) return false;
  return ability.condition === undefined || ability.condition.read(scope) !== 0;
}

/** Gives how many occasions there have now been. */
function countUse(scope: Scope, slot: number): number {
  const { origin } = scope;
  if (origin.uses === undefined) {
    origin.uses = [0, 0];
    for (let left = scope.cardOf(origin).bindings.length; left > 1; left--) origin.uses.push(0, 0);
  }
  origin.uses[2 * slot + 1] = scope.table.turn;
  return ++origin.uses[2 * slot];
}

function logStart(scope: Scope, { ability }: Binding): void {
  scope.log?.push({
    type: 'triggered',
    unit: scope.ref(scope.origin),
    by: scope.ref(scope.cause),
    text: ability.clause,
    cause: scope.why(),
  });
}

/** Counts a use and pays for it. Gives how many times the effect happens. */
function begin(scope: Scope, binding: Binding): number {
  if (!mayRun(scope, binding)) return 0;
  const { table } = scope;
  const { ability, limited, slot } = binding;
  const { cost, chance, repeat } = ability.modifiers;
  // An activation is spent even when its chance fails. A trigger is not.
  const lucky = chance === 100 || below(table.rng, 10_000) < chance * 100;
  if (!lucky && ability.moment !== ACTIVATED) return 0;
  if (limited && countUse(scope, slot) % ability.modifiers.every !== 0) return 0;
  if (cost > 0) pay(playerOf(table, scope.seat), ability.modifiers);
  if (scope.log) logStart(scope, binding);
  return !lucky ? 0 : repeat === undefined ? 1 : Math.max(0, repeat.read(scope));
}

function present({ table }: Scope): Unit[] {
  const units = noUnitsYet();
  for (const { board, hand } of table.sides) {
    for (const unit of board) units.push(unit);
    for (const unit of hand) units.push(unit);
  }
  return units;
}

/** Runs an ability, and notes what the position `same` means after it. */
function runForSame(scope: Scope, ability: Ability, targets: Unit[]): void {
  const before = ability.aim.brings ? new Set(present(scope)) : undefined;
  runOn(scope, ability, targets);
  scope.table.lastTargets = before === undefined ? targets.slice() : present(scope).filter((unit) => !before.has(unit));
}

function finish(scope: Scope, pending: Pending, { ability, feedsSame }: Binding, targets: Unit[]): void {
  const { table } = scope;
  const batch = table.queue.length;
  if (feedsSame) runForSame(scope, ability, targets);
  else runOn(scope, ability, targets);
  orderBatch(scope, batch);
  if (--pending.left > 0) scope.work += WORK_OF_A_STEP;
  else table.head++;
  aftermath(scope, !ability.inPlace);
}

/** Cards out of sight are offered by name, as their order would give away the deck's or the hand's. */
function inOfferingOrder({ seat }: Scope, options: Unit[]): Unit[] {
  if (!options.some((unit) => isOutOfSight(unit, seat))) return options.slice();
  const key = (unit: Unit): number => (isOutOfSight(unit, seat) ? (unit.card * 8 + unit.owner) * 8 + unit.zone : -1);
  return options.toSorted((a, b) => key(a) - key(b));
}

const asksAnyway = ({ catalogue }: Scope, { filter, monsters, places }: Aim): boolean =>
  catalogue.dialect.alwaysAsks === true &&
  (filter !== undefined || monsters) &&
  places.some(({ zone }) => zone === HAND || zone === DECK);

const enterPending = (scope: Scope, pending: Pending): Binding => {
  const binding = scope.catalogue.bindings[pending.binding];
  scope.enter(binding, pending.origin, pending.cause, pending.foe, pending.amount);
  return binding;
};

/** Runs the ability at the head of the queue once, or stops to ask its owner for targets. */
function step(scope: Scope): void {
  const { table } = scope;
  const pending = table.queue[table.head];
  const binding = enterPending(scope, pending);
  if (pending.left === UNSTARTED) pending.left = begin(scope, binding);
  if (pending.left === 0) {
    table.head++;
    if (binding.ability.aim.group !== 'same') table.lastTargets = NO_UNITS;
    aftermath(scope, false);
    return;
  }
  const { aim, effect } = binding.ability;
  const list = scope.borrow();
  const candidates = effect.offer?.(scope) ?? findCandidates(scope, aim, list);
  const count = wanted(scope, aim);
  if (aim.pick === 'chosen' && count > 0 && (candidates.length > count || asksAnyway(scope, aim))) {
    const left = candidates.length > count ? count : Math.min(count, countIn(scope, aim.places) || 1);
    table.choice = { seat: scope.seat, options: inOfferingOrder(scope, candidates), picked: [], count, left };
  } else finish(scope, pending, binding, narrow(scope, aim, candidates, count));
  scope.giveBack(list);
}

const withIds = ({ catalogue }: Scope, ids: readonly string[], ran: readonly Pending[]): string[] =>
  [...new Set([...ids, ...ran.map((pending) => catalogue.bindings[pending.binding].ability.id)])].sort();

/** The abilities that ran in the later half of a chain: an endless loop fills it. */
function abilitiesInLoop(scope: Scope): string[] {
  const { queue, head } = scope.table;
  return withIds(scope, [], queue.slice(Math.max(0, head - 1) >> 1, head + 1));
}

/** Units that one match may make. */
const MOST_UNITS = 60_000;

const isRunaway = (scope: Scope): boolean => scope.work > MOST_WORK || scope.table.made > MOST_UNITS;

function drain(scope: Scope): boolean {
  const { table } = scope;
  while (table.head < table.queue.length && table.choice === undefined && !isRunaway(scope)) step(scope);
  scope.binding = undefined;
  if (isRunaway(scope)) {
    table.aborted = abilitiesInLoop(scope);
    table.choice = undefined;
    return false;
  }
  if (table.choice !== undefined) {
    table.work = scope.work;
    return false;
  }
  if (table.spell !== undefined) bury(scope, table.spell);
  table.spell = undefined;
  if (table.suspects !== undefined) table.suspects = withIds(scope, table.suspects, table.queue);
  while (table.queue.length > 0) table.queue.pop();
  table.head = table.work = scope.work = 0;
  return true;
}

/**
 * Resolves the queue, first in, first out. True once it is empty; false if the table now waits for a choice, or has
 * been aborted by the loop guard.
 */
export const settle = (scope: Scope): boolean =>
  (scope.work === 0 && scope.table.queue.length === 0 && scope.table.spell === undefined) || drain(scope);

/** Answers the waiting choice with the option in that place. Call `settle` afterwards. */
export function choose(scope: Scope, option: number): void {
  const { table } = scope;
  const { choice } = table;
  if (choice === undefined) return;
  if (option < choice.options.length) {
    choice.picked.push(choice.options[option]);
    removeAt(choice.options, option);
  }
  if (--choice.left > 0) return;
  table.choice = undefined;
  const pending = table.queue[table.head];
  finish(scope, pending, enterPending(scope, pending), choice.picked);
}
