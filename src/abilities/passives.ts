import { runOn } from './amounts.ts';
import { derive, dropLayer, spare } from './layers.ts';
import { MOST_WORK } from './queue.ts';
import type { Scope } from './scope.ts';
import { findCandidates, narrow, wanted } from './select.ts';
import { ALWAYS, RESTLESS } from './triggers.ts';
import { ASIDE, BOARD, DOUBLED, NOBODY, PASSIVE, type Unit } from './unit.ts';

const PASSIVE_BIT = 1 << ALWAYS;

function applyPassives(scope: Scope, source: Unit): void {
  for (const binding of scope.cardOf(source).bindings) {
    const { ability } = binding;
    if (ability.moment !== ALWAYS) continue;
    scope.enter(binding, source, source, NOBODY, 0);
    if (ability.condition !== undefined && ability.condition.read(scope) === 0) continue;
    const { aim } = ability;
    const candidates = findCandidates(scope, aim, scope.borrow());
    runOn(scope, ability, narrow(scope, aim, candidates, wanted(scope, aim)));
    scope.giveBack(candidates);
  }
}

const addAll = (units: Unit[], list: readonly Unit[]): void => {
  for (let at = 0; at < list.length; at++) units.push(list[at]);
};

/** By place in the list of units being recomputed: the defense that passives had lent. */
const lent: number[] = [];

function recompute(scope: Scope): void {
  const { table } = scope;
  const units = scope.borrow();
  for (const { player, board, hand, shop, aside } of table.sides) {
    units.push(player);
    addAll(units, aside);
    addAll(units, board);
    addAll(units, hand);
    addAll(units, shop);
  }
  for (let at = 0; at < units.length; at++) lent[at] = dropLayer(units[at], PASSIVE);
  table.watched &= ~(PASSIVE_BIT | RESTLESS);
  for (let at = 0; at < units.length; at++) {
    const unit = units[at];
    if ((unit.moments & PASSIVE_BIT) === 0 || (unit.zone !== BOARD && unit.zone !== ASIDE)) continue;
    table.watched |= PASSIVE_BIT | (unit.watches & RESTLESS);
    if (scope.work <= MOST_WORK) applyPassives(scope, unit);
    if (unit.flags & DOUBLED && scope.work <= MOST_WORK) applyPassives(scope, unit);
  }
  scope.binding = scope.passiveSets = undefined;
  for (let at = 0; at < units.length; at++) {
    if (units[at].layers !== undefined) derive(units[at]);
    if (lent[at] > 0) spare(units[at], lent[at] - units[at].lent);
  }
  scope.giveBack(units);
}

/**
 * Derives every passive afresh. Each reads the cards as they are without passives, so their order never matters.
 * `moved` may be false if, since the last time, no card has changed its place or lost its abilities.
 */
export const refreshPassives = (scope: Scope, moved: boolean = true): void => {
  if ((scope.table.watched & (moved ? PASSIVE_BIT : RESTLESS)) !== 0) recompute(scope);
};
