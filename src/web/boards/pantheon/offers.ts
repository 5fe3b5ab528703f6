/** What each card on the table can do now, and why not. */

import { type Action, moveOf } from '../../../rulesets/pantheon/moves.ts';
import { obstacleTo } from '../../../rulesets/pantheon/play/obstacles.ts';
import { HELD_BACK } from '../table/offers.ts';
import type { Lighting } from '../table/pieces/Piece.tsx';
import type { Spot } from '../table/spots.ts';
import { isSpell, type Place, placePointedAt, placesIn, type RunProps, rulesOf, VACANCY } from './spots.ts';

/** An action. A purchase may name the place in the army to which the card goes straight on. */
export type Deed = Action & { readonly onto?: number };

export interface Offer extends Lighting {
  /** What pressing it does. Without one, it is picked up. */
  readonly deed?: Deed;
}

/** While the last move is still being shown, the rules answer, so that the table does not flicker between moves. */
export function obstacle(table: RunProps, action: Action): string | undefined {
  const { view, moves, activity, guide } = table;
  if (moves.includes(moveOf(action))) return undefined;
  if (activity === 'watching') return 'This is a replay.';
  if (guide) return HELD_BACK;
  return obstacleTo(rulesOf(table).content, view, action) ?? (activity === 'showing' ? undefined : 'Not now.');
}

/** Takes a card to a place in the army; without a place, to the army's end, or from the shop to the hand. */
export function advance(table: RunProps, { row, index, piece }: Place, place?: number): Deed {
  const size = table.view.army.length;
  if (row === 'shop') return { kind: 'buy', shop: index, onto: place };
  if (row === 'army') return { kind: 'move', from: index, to: Math.min(place ?? size, size - 1) };
  return { kind: 'play', hand: index, place: isSpell(table, piece) ? 0 : (place ?? size) };
}

export function saleOf({ row, index }: Place): Deed {
  return { kind: 'sell', from: row === 'hand' ? 'hand' : 'army', index };
}

/** Each spot of the army at which a card could be put down. */
function landings(table: RunProps, held: Place): [Spot, Deed][] {
  const { view, guide } = table;
  if (held.row === 'enemy' || isSpell(table, held.piece) || (held.row === 'shop' && guide)) return [];
  // A card for sale goes only to the empty place, so that pressing one of the army to compare them buys nothing.
  const taken = held.row === 'shop' ? [] : placesIn(view, 'army');
  const spots = taken.map(({ spot, index }): [Spot, Deed] => [spot, advance(table, held, index)]);
  if (held.row !== 'army') spots.push([VACANCY, advance(table, held, view.army.length)]);
  return spots.filter(([, deed]) => obstacle(table, deed) === undefined);
}

const LANDING_NOTES = { shop: 'Buy it and play it here.', hand: 'Play it here.', army: 'Move it here.', enemy: '' };

export function offersOf(table: RunProps, held: Place | undefined): Map<Spot, Offer> {
  const { view, activity, guide } = table;
  const offers = new Map<Spot, Offer>();
  if (activity === 'watching') return offers;
  for (const [option, pointer] of view.choice?.options.entries() ?? []) {
    const deed = { kind: 'choose', option } as const;
    const place = placePointedAt(view, pointer);
    if (place && !obstacle(table, deed)) offers.set(place.spot, { light: 'target', note: 'Choose this.', deed });
  }
  if (view.phase !== 'shop' || view.choice !== null || view.offer !== null) return offers;

  for (const place of [...placesIn(view, 'shop'), ...placesIn(view, 'hand')]) {
    const why = landings(table, place).length > 0 ? undefined : obstacle(table, advance(table, place));
    const ready = place.row === 'shop' ? `Costs ${view.prices.card} gold.` : 'Ready to play.';
    offers.set(place.spot, why === undefined ? { light: 'ready', note: ready } : { note: why });
  }
  // The army is lit only in a tutorial, where most of it is held still.
  for (const place of guide ? placesIn(view, 'army') : []) {
    const usable = landings(table, place).length > 0 || obstacle(table, saleOf(place)) === undefined;
    if (usable) offers.set(place.spot, { light: 'ready', note: 'Pick it up.' });
  }
  for (const [spot, deed] of held ? landings(table, held) : []) {
    offers.set(spot, { light: 'target', note: LANDING_NOTES[held?.row ?? 'army'], deed });
  }
  return offers;
}
