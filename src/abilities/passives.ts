import { runOn } from './amounts.ts';
import { derive, dropLayer, spare } from './layers.ts';
import { MOST_WORK } from './queue.ts';
import type { Scope } from './scope.ts';
import { findTargets } from './select.ts';
import { ALWAYS } from './triggers.ts';
import { ASIDE, BOARD, DOUBLED, NOBODY, PASSIVE, type Unit } from './unit.ts';

const PASSIVE_BIT = 1 << ALWAYS;

function applyPassives(scope: Scope, source: Unit): void {
  for (const binding of scope.cardOf(source).bindings) {
    const { ability } = binding;
    if (ability.moment !== ALWAYS) continue;
    scope.enter(binding, source, source, NOBODY, 0);
    if (ability.condition === undefined || ability.condition.read(scope) !== 0)
      runOn(scope, ability, findTargets(scope, ability.aim));
  }
}

function recompute(scope: Scope): void {
  const { table } = scope;
  const units: Unit[] = [];
  for (const { player, board, hand, shop, aside } of table.sides) {
    units.push(player);
    for (const unit of aside) units.push(unit);
    for (const unit of board) units.push(unit);
    for (const unit of hand) units.push(unit);
    for (const unit of shop) units.push(unit);
  }
  const lent: number[] = [];
  for (const unit of units) lent.push(dropLayer(unit, PASSIVE));
  table.watched &= ~PASSIVE_BIT;
  for (const unit of units) {
    if ((unit.zone !== BOARD && unit.zone !== ASIDE) || (unit.moments & PASSIVE_BIT) === 0) continue;
    table.watched |= PASSIVE_BIT;
    if (scope.work <= MOST_WORK) applyPassives(scope, unit);
    if (unit.flags & DOUBLED && scope.work <= MOST_WORK) applyPassives(scope, unit);
  }
  scope.binding = scope.passiveSets = undefined;
  for (let at = 0; at < units.length; at++) {
    derive(units[at]);
    if (lent[at] > 0) spare(units[at], lent[at] - units[at].lent);
  }
}

/** Derives every passive afresh. Each reads the cards as they are without passives, so their order never matters. */
export const refreshPassives = (scope: Scope): void => {
  if ((scope.table.watched & PASSIVE_BIT) !== 0) recompute(scope);
};
