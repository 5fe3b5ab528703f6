import { fold } from '../core/words.ts';
import { entryOf, gameRecord, type ModeDecks, type Profile, type SavedDeck, withGame } from './profile.ts';

/** Where decks are kept: a game's key and a mode's id. */
export interface Shelf {
  readonly key: string;
  readonly mode: string;
}

export function decksOn(profile: Profile, { key, mode }: Shelf): ModeDecks {
  return entryOf(gameRecord(profile, key).decks, mode) ?? { saved: [], last: [] };
}

function withDecks(profile: Profile, shelf: Shelf, changed: Partial<ModeDecks>): Profile {
  const { decks } = gameRecord(profile, shelf.key);
  return withGame(profile, shelf.key, {
    decks: { ...decks, [shelf.mode]: { ...decksOn(profile, shelf), ...changed } },
  });
}

export function hasName({ name }: Pick<SavedDeck, 'name'>, typed: string): boolean {
  return fold(name) === fold(typed);
}

export function hasCards({ cards }: Pick<SavedDeck, 'cards'>, ids: readonly string[]): boolean {
  return cards.length === ids.length && ids.every((id) => cards.includes(id));
}

/** Takes the place of a deck with the same name, and of one with the same cards, which renames it. */
export function saveDeck(profile: Profile, shelf: Shelf, deck: SavedDeck): Profile {
  const others = decksOn(profile, shelf).saved.filter((old) => !hasName(old, deck.name) && !hasCards(old, deck.cards));
  return withDecks(profile, shelf, { saved: [deck, ...others] });
}

export function deleteDeck(profile: Profile, shelf: Shelf, name: string): Profile {
  return withDecks(profile, shelf, { saved: decksOn(profile, shelf).saved.filter((deck) => !hasName(deck, name)) });
}

export function rememberDeck(profile: Profile, shelf: Shelf, last: readonly string[]): Profile {
  return withDecks(profile, shelf, { last });
}
