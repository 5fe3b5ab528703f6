import type { DOMAttributes, RefObject } from 'react';
import type { Move } from '../../../core/ruleset.ts';
import type { Spot } from '../table/spots.ts';
import { useDragging } from '../table/use-drag.ts';
import { playsOf } from './offers.ts';
import { homeOf, slotSpot } from './spots.ts';
import type { Hands } from './use-controls.ts';

export interface Drag {
  /** What a drop here would do. */
  readonly move?: Move;
  /** The slot that a ship would take. */
  readonly slot?: Spot;
}

/** A card is played by a drop anywhere among the fleets. A ship takes the slot in that column, if it is empty. */
export function useDrag(
  { table, controls }: Hands,
  layer: RefObject<HTMLElement | null>,
): { drag: Drag | undefined; handlers: DOMAttributes<HTMLElement> } {
  return useDragging<Spot, Drag>(layer, {
    grip: (spot) => (controls.offers.get(spot ?? '')?.light === 'ready' ? spot : undefined),
    lift: controls.lift,
    dragAt(from, { x, y }) {
      const field = document.elementFromPoint(x, y)?.closest('.battlefield');
      const { move } = controls.offers.get(from) ?? {};
      if (!field || move !== undefined) return field ? { move } : {};
      const berths = [...field.querySelectorAll('.formation[data-facing=up] > li')];
      const column = berths.findIndex((berth) => x <= berth.getBoundingClientRect().right);
      const play = playsOf(table.moves, from).find(({ slot }) => slot === column);
      return play === undefined ? {} : { move: play.move, slot: slotSpot(homeOf(table), column) };
    },
    same: (one, other) => one.move === other.move,
    drop({ move }) {
      if (move === undefined) controls.putDown();
      else controls.play(move);
      return move !== undefined;
    },
  });
}
