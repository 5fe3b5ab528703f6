import type { UnitPointer } from '../../../abilities/table-view.ts';
import type { Game } from '../../../core/game.ts';
import type { Skirmish } from '../../../rulesets/skirmish/skirmish.ts';
import type { SkirmishEvent, SkirmishView } from '../../../rulesets/skirmish/view.ts';
import type { BoardProps } from '../board.ts';
import { heldSpot, monsterSpot, type Spot, zoneSpot } from '../table/spots.ts';

export type SkirmishProps = BoardProps<SkirmishView, SkirmishEvent>;

/** Undefined for a card that has no place of its own on the table. */
export function spotPointedAt(view: SkirmishView, { zone, seat, index }: UnitPointer): Spot | undefined {
  if (zone === 'player') return zoneSpot(zone, seat);
  if (zone === 'board') return monsterSpot(view.sides[seat].board[index].serial);
  return zone === 'hand' && index !== null ? heldSpot(index) : undefined;
}

export const rulesOf = (game: Game): Skirmish => game.modes[0].ruleset as Skirmish;
