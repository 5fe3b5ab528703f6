import { runOn } from './amounts.ts';
import { derive, dropLayer, spare, unitsUpTo } from './layers.ts';
import { MOST_WORK } from './queue.ts';
import type { Scope } from './scope.ts';
import { findTargets } from './select.ts';
import { ALWAYS } from './triggers.ts';
import { BOARD, DEFENSE, FLAGS, HAND, NOBODY, PASSIVE, SILENCED, type Unit, ZONE } from './unit.ts';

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
  const { cells, table } = scope;
  const units = unitsUpTo(scope, HAND);
  const lent = units.map((unit) => dropLayer(scope, unit, PASSIVE));
  let sources = 0;
  for (const unit of units) {
    if (
      cells[unit + ZONE] !== BOARD ||
      (scope.cardOf(unit).ownMoments & PASSIVE_BIT) === 0 ||
      cells[unit + FLAGS] & SILENCED
    )
      continue;
    sources++;
    if (scope.work <= MOST_WORK) applyPassives(scope, unit);
  }
  scope.binding = undefined;
  for (let at = 0; at < units.length; at++) {
    derive(scope, units[at]);
    if (lent[at] > 0) spare(scope, units[at], lent[at] - Math.max(0, cells[units[at] + DEFENSE + PASSIVE]));
  }
  if (sources === 0) table.watched &= ~PASSIVE_BIT;
  table.dying = true;
}

/** Derives every passive afresh. Each reads the cards as they are without passives, so their order never matters. */
export const refreshPassives = (scope: Scope): void => {
  if ((scope.table.watched & PASSIVE_BIT) !== 0) recompute(scope);
};
