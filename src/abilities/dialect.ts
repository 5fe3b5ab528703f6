import type { CardBasics } from '../core/cards.ts';
import type { CardIndex, Seat } from '../core/ruleset.ts';
import type { Scope } from './scope.ts';

/** Something about the whole match that a condition can compare with a word, as in `environment = fire`. */
export interface Circumstance {
  readonly words: readonly string[];
  /** The place in `words` of the one that holds now. */
  read(scope: Scope): number;
  say(word: number, so: boolean): string;
}

/** The part of the vocabulary that a ruleset honours, and its own names for things. */
export interface Dialect {
  readonly ruleset: string;
  /** The numbers on a card, in order. With `combat` they are attack, defense and cost. */
  readonly stats: readonly { readonly id: string; readonly name: string }[];
  /** Whether cards take damage and die. */
  readonly combat: boolean;
  readonly moments: readonly string[];
  readonly effects: readonly string[];
  readonly locations: readonly string[];
  readonly keywords: readonly string[];
  /** The subjects, positions and modifiers that it cannot honour. */
  readonly lacks?: readonly string[];
  readonly circumstances?: ReadonlyMap<string, Circumstance>;
  /** What players gain and spend, in the plural: `mana`, `points`. Undefined in a game that has none. */
  readonly resource: string | undefined;
  /** The most cards that a seat's board and hand can hold. */
  readonly boardLimit: number;
  readonly handLimit: number;
  /** Set in a game with no discard pile. */
  readonly forgetsDead?: boolean;
  /** A card on the board: `monster`. */
  readonly noun: string;
  /** Set if a tribe reads as `Norse unit`, and not as `Beast`. */
  readonly tribesAreAdjectives?: boolean;
  /** Set where cards are read at a glance: their text says `gain +1 attack` for `this card gets +1 attack`. */
  readonly terse?: boolean;
  /** Where cards wait to be drawn: `deck`. */
  readonly deckNoun: string;
  /** The span of the `this turn` modifier: `turn`. */
  readonly turnNoun: string;
  /** Whether a card with copies may now turn up at random. By default, every one may. */
  inPool?(scope: Scope, card: CardIndex): boolean;
  /** What befalls a player who must draw that many cards from an empty deck. By default, nothing. */
  overdraw?(scope: Scope, seat: Seat, cards: number): void;
}

/** Whether play goes back and forth between a shop and combats that are undone afterwards. */
export const hasShop = ({ locations }: Dialect): boolean => locations.includes('shop');

export const CARD_TYPES = ['monster', 'spell'] as const;

/** A card before its abilities are compiled. */
export interface PrintedCard extends CardBasics {
  readonly type: (typeof CARD_TYPES)[number] | 'player';
  /** In the order of the dialect's stats. */
  readonly numbers: readonly number[];
}

/** A fault in one cell of an ability's row. The compiler adds the place. */
export class WordingError extends Error {}

/** Throws unless the ruleset honours a word of the vocabulary. */
export function requireHonoured(dialect: Dialect, kind: 'moments' | 'effects' | 'locations', word: string): void {
  if (!dialect[kind].includes(word)) throw new WordingError(`"${word}" has no meaning in a ${dialect.ruleset} game.`);
}

export function refuseLacking({ lacks, ruleset }: Dialect, ...words: (string | undefined)[]): void {
  const word = lacks?.find((lacked) => words.includes(lacked));
  if (word !== undefined) throw new WordingError(`"${word}" has no meaning in a ${ruleset} game.`);
}

export function requireResource(dialect: Dialect, word: string): string {
  if (dialect.resource !== undefined) return dialect.resource;
  throw new WordingError(`"${word}" needs mana, and this game has none. Add the setting "max mana".`);
}
