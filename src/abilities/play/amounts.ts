import type { Ability, Binding } from '../ability.ts';
import type { Expression } from '../expressions/expression.ts';
import type { Scope } from './scope.ts';
import { PASSIVE, type Unit } from './unit.ts';

const readAmounts = (scope: Scope, amounts: readonly Expression[]): readonly number[] => {
  if (amounts.length === 1) return [amounts[0].read(scope)];
  return amounts.length === 2
    ? [amounts[0].read(scope), amounts[1].read(scope)]
    : amounts.map(({ read }) => read(scope));
};

/** The effect's amounts for one target; undefined if the ability's condition rules that target out. */
export function amountsFor(scope: Scope, ability: Ability, target: Unit): readonly number[] | undefined {
  scope.target = target;
  if (ability.targetCondition !== undefined && ability.targetCondition.read(scope) === 0) return undefined;
  return ability.fixedAmounts ?? readAmounts(scope, ability.effect.amounts);
}

function actsQuietly(scope: Scope, ability: Ability, targets: readonly Unit[]): boolean {
  if (ability.layer !== PASSIVE && !ability.effect.quiet) return false;
  // Watching must not bring the loop guard any nearer.
  const { work } = scope;
  const acts = targets.some((target) => amountsFor(scope, ability, target) !== undefined);
  scope.work = work;
  return acts;
}

const amountsRolled = (scope: Scope, ability: Ability, target: Unit): readonly number[] | undefined => {
  scope.rolls = true;
  const amounts = amountsFor(scope, ability, target);
  scope.rolls = false;
  return amounts;
};

const applyTo = (scope: Scope, ability: Ability, target: Unit, amounts: readonly number[] | undefined): void => {
  if (amounts === undefined) return;
  if (ability.modifiers.permanent)
    scope.kept?.push({ binding: scope.binding as Binding, origin: scope.origin, target, amounts });
  ability.effect.apply(scope, target, amounts, ability.layer);
};

function runOnEach(scope: Scope, ability: Ability, targets: readonly Unit[]): void {
  const amounts = targets.map((target) => amountsRolled(scope, ability, target));
  for (let at = 0; at < amounts.length; at++) applyTo(scope, ability, targets[at], amounts[at]);
}

/** Applies an ability's effect. Every amount is read first, so that no target sees what befell an earlier one. */
export function runOn(scope: Scope, ability: Ability, targets: readonly Unit[]): void {
  if (targets.length === 0) return;
  if (scope.log?.actedQuietly !== undefined && actsQuietly(scope, ability, targets)) scope.log.actedQuietly(ability.id);
  if (ability.variesByTarget && targets.length > 1) runOnEach(scope, ability, targets);
  else {
    const amounts = amountsRolled(scope, ability, targets[0]);
    for (let at = 0; at < targets.length; at++) applyTo(scope, ability, targets[at], amounts);
  }
}
