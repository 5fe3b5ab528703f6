import type { Ability, Binding } from './ability.ts';
import type { Scope } from './scope.ts';
import { PASSIVE, type Unit } from './unit.ts';

/** The effect's amounts for one target; undefined if the ability's condition rules that target out. */
export function amountsFor(scope: Scope, ability: Ability, target: Unit): readonly number[] | undefined {
  scope.target = target;
  if (ability.targetCondition !== undefined && ability.targetCondition.read(scope) === 0) return undefined;
  return ability.fixedAmounts ?? ability.effect.amounts.map((amount) => amount.read(scope));
}

function actsQuietly(scope: Scope, ability: Ability, targets: readonly Unit[]): boolean {
  if (ability.layer !== PASSIVE && !ability.effect.quiet) return false;
  // Watching must not bring the loop guard any nearer.
  const { work } = scope;
  const acts = targets.some((target) => amountsFor(scope, ability, target) !== undefined);
  scope.work = work;
  return acts;
}

/** Applies an ability's effect. Every amount is read first, so that no target sees what befell an earlier one. */
export function runOn(scope: Scope, ability: Ability, targets: readonly Unit[]): void {
  const { effect, fixedAmounts, layer } = ability;
  if (scope.log?.actedQuietly !== undefined && actsQuietly(scope, ability, targets)) scope.log.actedQuietly(ability.id);
  const kept = ability.modifiers.permanent ? scope.kept : undefined;
  if (fixedAmounts !== undefined && ability.targetCondition === undefined && kept === undefined) {
    for (const target of targets) effect.apply(scope, target, fixedAmounts, layer);
    return;
  }
  scope.rolls = true;
  const amounts = targets.map((target) => amountsFor(scope, ability, target));
  scope.rolls = false;
  for (let at = 0; at < amounts.length; at++) {
    const own = amounts[at];
    if (own === undefined) continue;
    kept?.push({ binding: scope.binding as Binding, origin: scope.origin, target: targets[at], amounts: own });
    effect.apply(scope, targets[at], own, layer);
  }
}
