/** Whether a deck can pay for itself. */

import type { Fleet } from '../../rulesets/armada/fleet/fleet.ts';
import { factionsIn } from '../../rulesets/armada/fleet/loadout.ts';

/** The cards that make energy, with repeats. */
export function energySources({ blueprints }: Fleet, deck: readonly string[]): string[] {
  return deck.filter((id) => blueprints.get(id)?.abilities.some(({ effect, x }) => effect === 'gain' && x > 0));
}

/** Those of the `wanted` colours that neither the deck's base makes, nor any card that it can come to pay for. */
export function unmadeColors(fleet: Fleet, deck: readonly string[], wanted: readonly string[]): string[] {
  const [main] = factionsIn(fleet, deck);
  const made = new Set<string | undefined>(['any', fleet.factions.find(({ id }) => id === main)?.color]);
  const cards = deck.flatMap((id) => fleet.blueprints.get(id) ?? []);
  for (let known = 0; known < made.size; ) {
    known = made.size;
    for (const { card, makes } of cards)
      if (card.look.price?.every(({ color }) => made.has(color))) for (const color of makes) made.add(color);
  }
  return [...new Set(wanted)].filter((color) => !made.has(color));
}
