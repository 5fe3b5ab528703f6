import { type CardFace, faceOf } from '../art/face.ts';
import { RARITIES } from '../core/cards.ts';
import type { Game } from '../core/game.ts';
import type { Pictures } from '../core/looks/picture.ts';
import type { GameListing } from './published.ts';

const COVER_CARDS = 3;

/** The cards that stand for a game on its tile and menu: its rarest, the very rarest first. */
export function coverOf(game: Game, pictures: Pictures): CardFace[] {
  const rank = (card: number): number => RARITIES.indexOf(game.cards[card].rarity);
  const rarest = game.modes[0].ruleset.pool.toSorted((a, b) => rank(b) - rank(a));
  return rarest.slice(0, COVER_CARDS).map((card) => faceOf(game, pictures, card));
}

export function listingOf(id: string, key: string, game: Game, pictures: Pictures): GameListing {
  const { title, description, ruleset } = game;
  return { id, key, title, description, ruleset, cover: coverOf(game, pictures) };
}
