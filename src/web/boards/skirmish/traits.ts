import type { Seat } from '../../../core/ruleset.ts';
import type { SkirmishView } from '../../../rulesets/skirmish/view.ts';
import { type Trait, traitsOn } from '../table/pieces/traits.tsx';

export const ASLEEP: Trait = { word: 'asleep', summary: "Has just arrived, and can attack on its owner's next turn." };

/** What is true of a monster now. Out of its owner's turn it is not called asleep, as it wakes in time for the next. */
export function traitsOf(view: SkirmishView, seat: Seat, position: number): Trait[] {
  const unit = view.sides[seat].board[position];
  const awake = view.awake[seat][position] || seat !== view.active;
  return [...(unit.stunned || awake ? [] : [ASLEEP]), ...traitsOn(unit)];
}
