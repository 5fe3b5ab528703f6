/** Chooses cards for a deck at a power, by their scores and rarities. */

import { type Card, RARITIES } from '../../core/cards.ts';
import { below, type Rng } from '../../core/rng.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { HIGHEST_POWER } from './rows.ts';
import type { Strength } from './strength.ts';

/** By rarity: the least power at which a deck has it. */
const RARITY_POWERS = [1, 2, 4, 6];
/** How far a pick may stray from its aim, as a share of the candidates. */
const STRAY = 0.12;

export interface Picking {
  readonly cards: readonly Card[];
  readonly strength: Strength;
  readonly power: number;
  /** How many of a card the deck may hold. */
  most(card: CardIndex): number;
}

/**
 * Fills each place with one of its candidates: among the lowest in score at power 1, and the highest at 10. A card too
 * rare for the power is taken only if no other is left. A place stays empty if all its candidates are used up.
 */
export function pickDeck(
  { cards, strength, power, most }: Picking,
  places: readonly (readonly CardIndex[])[],
  rng: Rng,
): CardIndex[] {
  const held = new Map<CardIndex, number>();
  const ranked = new Map(
    [...new Set(places)].map((place) => [place, place.toSorted((a, b) => strength(cards[a]) - strength(cards[b]))]),
  );
  return places.flatMap((place) => {
    const free = (ranked.get(place) ?? []).filter((card) => (held.get(card) ?? 0) < most(card));
    const common = free.filter((card) => RARITY_POWERS[RARITIES.indexOf(cards[card].rarity)] <= power);
    const choices = common.length > 0 ? common : free;
    const aim = (power - 0.5) / HIGHEST_POWER + STRAY * (below(rng, 201) / 100 - 1);
    const card = choices.at(Math.max(0, Math.min(choices.length - 1, Math.floor(aim * choices.length))));
    if (card !== undefined) held.set(card, (held.get(card) ?? 0) + 1);
    return card ?? [];
  });
}
