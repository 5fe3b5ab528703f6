/** What an ability is likely to be worth, judged only from what its owner can see. */

import type { Ability, Binding } from '../ability.ts';
import { isHidden } from '../locations.ts';
import { amountsFor } from '../play/amounts.ts';
import { mayRun } from '../play/resolver.ts';
import type { Scope } from '../play/scope.ts';
import { countIn, findCandidates, isCandidate, narrow, wanted } from '../play/select.ts';
import { areAllied, isOutOfSight, NO_UNITS } from '../play/table.ts';
import { NOBODY, TEMPORARY, type Unit } from '../play/unit.ts';
import type { Aim } from '../targets.ts';

/** What the entered ability's effect on one visible target is worth to the ability's owner. */
function worthOn(scope: Scope, ability: Ability, target: Unit): number {
  const amounts = amountsFor(scope, ability, target);
  if (amounts === undefined) return 0;
  const { table } = scope;
  const worth = ability.effect.worth(scope, target, amounts) * (ability.layer === TEMPORARY ? 0.4 : 1);
  return areAllied(table, target.owner, scope.seat) ? worth : -worth;
}

/** Hidden cards are only counted, and each is taken to be a typical one. */
function worthOnHidden(scope: Scope, ability: Ability): number {
  const { aim } = ability;
  let worth = 0;
  for (const place of aim.places) {
    const cards = countIn(scope, [place]) * (aim.filter === undefined ? 1 : 0.5);
    const taken = aim.pick === undefined ? Math.min(cards, 4) : Math.min(cards, wanted(scope, aim)) / aim.places.length;
    const amounts = amountsFor(scope, ability, NOBODY);
    if (amounts !== undefined) worth += taken * ability.effect.worth(scope, NOBODY, amounts) * (place.mine ? 1 : -1);
  }
  return worth;
}

const reachesHidden = ({ places, group }: Aim): boolean =>
  (group === 'all' || group === 'others') && places.some(isHidden);

/** The targets that the entered ability is likely to have. `previous` is those of the card's ability before it. */
function likelyTargets(scope: Scope, ability: Ability, previous: readonly Unit[]): readonly Unit[] {
  const { aim } = ability;
  if (aim.group === 'same') return previous.filter((unit) => isCandidate(scope, aim, unit));
  const candidates = findCandidates(scope, aim);
  const count = wanted(scope, aim);
  if (aim.pick === 'random' || candidates.length <= count) return candidates;
  if (aim.pick !== 'chosen') return narrow(scope, aim, candidates, count);
  const ranked = candidates.map((unit) => ({ unit, worth: worthOn(scope, ability, unit) }));
  return ranked
    .sort((a, b) => b.worth - a.worth)
    .slice(0, count)
    .map(({ unit }) => unit);
}

const NO_AMOUNTS: readonly number[] = [];

/** What a card's abilities for some moments (as bits) would be worth to its owner if they were set off now. */
export function appraise(
  scope: Scope,
  bindings: readonly Binding[],
  moments: number,
  origin: Unit,
  cause: Unit,
  foe: Unit,
): number {
  let total = 0;
  let targets = NO_UNITS;
  for (const binding of bindings) {
    const { ability } = binding;
    if (((moments >> ability.moment) & 1) === 0) continue;
    const { aim, modifiers } = ability;
    scope.enter(binding, origin, cause, foe, 2);
    scope.work = 0;
    const previous = targets;
    targets = NO_UNITS;
    if (!mayRun(scope, binding)) continue;
    let worth = 0;
    if (ability.effect.offer !== undefined) worth = ability.effect.worth(scope, NOBODY, NO_AMOUNTS);
    else if (reachesHidden(aim)) worth = worthOnHidden(scope, ability);
    else {
      targets = likelyTargets(scope, ability, previous);
      for (const target of targets) worth += worthOn(scope, ability, target);
      if (aim.pick === 'random' && targets.length > 0) worth *= Math.min(1, wanted(scope, aim) / targets.length);
      if (aim.brings) targets = NO_UNITS;
    }
    const repeats = Math.max(0, Math.min(10, modifiers.repeat?.read(scope) ?? 1));
    total +=
      ((worth * repeats * modifiers.chance) / 100 - modifiers.cost * (scope.catalogue.dialect.resourceWorth ?? 1)) *
      binding.share;
  }
  return total;
}

/** What taking one option of the waiting choice is worth to the chooser, with the abilities that will follow it there. */
export function rateChoice(scope: Scope, option: number): number {
  const { table, catalogue } = scope;
  const unit = table.choice?.options[option];
  if (unit === undefined) return 0;
  const { binding, origin, cause, foe, amount } = table.queue[table.head];
  const { bindings } = catalogue;
  // Of a hidden card, the chooser is told only which card it is.
  const { made } = table;
  const seen = isOutOfSight(unit, origin.owner) ? scope.make(unit.card, unit.owner, unit.zone) : unit;
  let worth = 0;
  for (
    let at = binding;
    at === binding || (bindings[at]?.ability.aim.group === 'same' && bindings[at].slot > 0);
    at++
  ) {
    scope.enter(bindings[at], origin, cause, foe, amount);
    if (at === binding || isCandidate(scope, bindings[at].ability.aim, seen))
      worth += worthOn(scope, bindings[at].ability, seen);
  }
  table.made = made;
  return worth;
}
