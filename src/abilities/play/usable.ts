/** Whether a card can attack, be played, or use an ability now. Nothing here changes the match. */
import type { Binding } from '../ability.ts';
import { CHARGE, PACIFIST, RUSH, WINDFURY } from '../keywords.ts';
import { isHidden } from '../locations.ts';
import { amountsFor } from './amounts.ts';
import { mayRun } from './resolver.ts';
import type { Scope } from './scope.ts';
import { countIn, findCandidates, wanted } from './select.ts';
import { ASLEEP, NOBODY, type Unit } from './unit.ts';

/** For a unit of the active player's. It is all arithmetic, as a processor could predict none of these tests. */
export const attacksLeft = ({ flags, keywords, stunnedUntil, strikes }: Unit, turn: number): number => {
  const left = 1 + +((keywords & WINDFURY) !== 0) - strikes;
  const barred =
    (+((flags & ASLEEP) !== 0) & +((keywords & (CHARGE | RUSH)) === 0)) |
    +((keywords & PACIFIST) !== 0) |
    ((turn - 1 - stunnedUntil) >>> 31) |
    (left >>> 31);
  return left & (barred - 1);
};

/** How many targets the entered ability has. Hidden cards all count, as a filter would tell what they are. */
function targetCount(scope: Scope, { ability: { aim } }: Binding): number {
  return aim.places.some(isHidden) ? countIn(scope, aim.places) : findCandidates(scope, aim).length;
}

/** For a card that has just been played. */
export function meetsRequirements(scope: Scope, unit: Unit): boolean {
  for (const binding of scope.cardOf(unit).requirements) {
    const { aim, condition } = binding.ability;
    scope.enter(binding, unit, unit, NOBODY, 0);
    if (aim.group === 'same' || condition?.read(scope) === 0) continue;
    if (!mayRun(scope, binding) || targetCount(scope, binding) < Math.max(1, wanted(scope, aim))) return false;
  }
  return true;
}

/** Whether the entered ability would run and change something. */
export function wouldAct(scope: Scope, binding: Binding): boolean {
  const { ability } = binding;
  const { aim, effect } = ability;
  if (aim.group === 'same' || !mayRun(scope, binding)) return false;
  if (aim.places.some(isHidden)) return targetCount(scope, binding) > 0;
  for (const target of findCandidates(scope, aim)) {
    const amounts = amountsFor(scope, ability, target);
    if (amounts !== undefined && (effect.changes?.(scope, target, amounts) ?? true)) return true;
  }
  return false;
}
