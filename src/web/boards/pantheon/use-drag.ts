import type { DOMAttributes, RefObject } from 'react';
import { centre, type Point } from '../table/effects/stage.ts';
import { useDragging } from '../table/use-drag.ts';
import { advance, type Deed, obstacle, saleOf } from './offers.ts';
import { isSpell, type Place, placeAt, type RowName, type RunProps, rulesOf } from './spots.ts';
import type { Controls } from './use-controls.ts';

export interface Drag {
  readonly from: Place;
  /** The row under the pointer, if a drop there would do something. */
  readonly over?: RowName;
  /** The card of the army that it would land to the left of; the army's size for its end. */
  readonly before?: number;
  readonly deed?: Deed;
}

function dragAt(table: RunProps, from: Place, at: Point): Drag {
  // Abilities that were still being shown when it was gripped may have moved it.
  if (placeAt(table.view, from.spot)?.piece.card !== from.piece.card) return { from };
  const element = document.elementFromPoint(at.x, at.y)?.closest<HTMLElement>('[data-row]');
  const over = element?.dataset.row as RowName | undefined;
  if (over === 'shop' && from.row !== 'shop') return { from, over, deed: saleOf(from) };
  if (over === 'hand' && from.row === 'shop') return { from, over, deed: advance(table, from) };
  if (over !== 'army' || !element) return { from };
  const spell = isSpell(table, from.piece);
  const full = from.row !== 'army' && table.view.army.length >= rulesOf(table).content.terms.armyLimit;
  if (spell || full) return { from, over, deed: advance(table, from, spell ? 0 : undefined) };
  const boxes = [...element.querySelectorAll('[data-spot^=monster]')].map((item) => item.getBoundingClientRect());
  // A crowded army may take more than one line.
  const passed = (box: DOMRect): boolean =>
    box.top > at.y && box.top > boxes[0].top
      ? false
      : centre(box).x < at.x || (box.bottom < at.y && box.top < boxes[boxes.length - 1].top);
  const before = boxes.filter(passed).length;
  const place = from.row === 'army' && before > from.index ? before - 1 : before;
  return from.row === 'army' && place === from.index
    ? { from }
    : { from, over, before, deed: advance(table, from, place) };
}

/** Buying, playing, ordering and selling by drag. */
export function useDrag(
  table: RunProps,
  controls: Controls,
  layer: RefObject<HTMLElement | null>,
): { drag: Drag | undefined; handlers: DOMAttributes<HTMLElement> } {
  return useDragging<Place, Drag>(layer, {
    grip: (spot) => placeAt(table.view, spot),
    lift: controls.putDown,
    dragAt: (from, at) => dragAt(table, from, at),
    same: (one, other) => one.over === other.over && one.before === other.before,
    drop({ deed }) {
      if (deed === undefined) controls.putDown();
      else controls.act(deed);
      return deed !== undefined && obstacle(table, deed) === undefined;
    },
  });
}
