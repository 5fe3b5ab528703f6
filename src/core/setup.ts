import { InputError } from './errors.ts';
import type { Ruleset, Setup } from './ruleset.ts';
import { counted } from './words.ts';

/** Throws an `InputError` unless the ruleset can start from this setup. */
export function checkSetup(ruleset: Ruleset, { decks = [] }: Setup): void {
  if (decks.length > ruleset.seats) throw new InputError(`This game has only ${counted(ruleset.seats, 'seat')}.`);
  const pool = new Set(ruleset.pool);
  for (const deck of decks) {
    if (deck === null) continue;
    if (ruleset.deckSize === 0) throw new InputError('Players do not bring their own decks to this game.');
    if (deck.length !== ruleset.deckSize || new Set(deck).size !== deck.length) {
      throw new InputError(`A deck needs exactly ${counted(ruleset.deckSize, 'different card')}.`);
    }
    if (!deck.every((card) => pool.has(card))) throw new InputError('A deck holds a card that this mode does not use.');
  }
}
