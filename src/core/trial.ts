import { below, type Rng } from './rng.ts';
import type { CardIndex, Trial } from './ruleset.ts';

/** Makes the first card drawn the one on trial, or else some other card of the deck, whose top is its end. */
export function plant(deck: CardIndex[], { card, holds }: Trial, rng: Rng): void {
  if (deck.every((dealt) => dealt === card)) return;
  // Swapping with the nearest other card instead would push a copy of this one into the rest of the hand.
  let other = below(rng, deck.length);
  while (deck[other] === card) other = below(rng, deck.length);
  const top = deck.length - 1;
  [deck[other], deck[top]] = [deck[top], deck[other]];
  if (holds) deck[top] = card;
}

/** As `plant`, for a pack that all share: the card changes places with the top one, so the pack gains no copy. */
export function bringToTop(pack: CardIndex[], trial: Trial, rng: Rng): void {
  const { card } = trial;
  plant(pack, { ...trial, holds: !pack.includes(card) && trial.holds }, rng);
  const places = [...pack.keys()].filter((place) => pack[place] === card);
  const [from, top] = [places[below(rng, places.length)], pack.length - 1];
  if (trial.holds) [pack[from], pack[top]] = [pack[top], card];
}
