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
