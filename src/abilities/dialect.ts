import type { CardBasics } from '../core/cards.ts';
import type { CardIndex, Seat } from '../core/ruleset.ts';
import type { EffectDefinition } from './effects/effect.ts';
import type { Expression } from './expressions/expression.ts';
import type { Location } from './locations.ts';
import type { Scope } from './play/scope.ts';
import type { Unit, Zone } from './play/unit.ts';
import type { Fault } from './reading/sense.ts';
import type { Mechanics } from './text/clause.ts';

/** Something about the whole match that a condition can compare with a word, as in `environment = fire`. */
export interface Circumstance {
  readonly words: readonly string[];
  /** The place in `words` of the one that holds now. */
  read(scope: Scope): number;
  say(word: number, so: boolean): string;
}

/** A further number that cards or players have, such as `resist`. `buff` changes it, and expressions read it. */
export interface Gauge {
  readonly id: string;
  readonly field: number;
  /** Set if only players have it (`PLAYER`), or only cards (`BOARD`). */
  readonly only?: Zone;
  /** Set if using it lowers it, so that no passive may add to it. */
  readonly spent?: boolean;
  /** What a point of it is worth to that unit's owner. */
  worth(unit: Unit): number;
}

/** An ability's cost, in a game whose resource is of several kinds. */
export interface Charge {
  readonly total: number;
  /** `1 red energy and 2 of any colour` */
  readonly text: string;
  canBePaid(player: Unit): boolean;
  pay(player: Unit): void;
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
  /** What to call a player as a target, the discard pile, and a card aside. */
  readonly nouns?: { readonly player: string; readonly discard: string; readonly aside: string };
  /** By moment: how its subject is said to do it, where the usual phrase will not do. */
  readonly phrases?: Readonly<Record<string, string>>;

  /** Words of its own. Each takes the place of any shared word of the same name. */
  readonly ownEffects?: readonly EffectDefinition[];
  readonly ownLocations?: readonly Location[];
  /** What `type` may be, in place of `monster` and `spell`. */
  readonly types?: readonly string[];
  /** Those of its `types` that never stay in play, as a spell does not. */
  readonly fleetingTypes?: readonly string[];
  /** By id: how each faction reads before a noun. */
  readonly factions?: ReadonlyMap<string, string>;
  /** Their fields follow one another from `FIRST_OTHER`. */
  readonly gauges?: readonly Gauge[];
  /** Further numbers that an expression can read, such as `me.red`. */
  readonly readings?: ReadonlyMap<string, { readonly noun: string; read(unit: Unit): number }>;
  /** Set if there may be allies, and several enemies. */
  readonly teams?: boolean;
  /** Set if a board has `boardLimit` slots, as in `slots.ts`. */
  readonly slotted?: boolean;
  /** Set if a filtered choice among hidden cards is put even when there is nothing to decide, so that no onlooker learns that. */
  readonly alwaysAsks?: boolean;
  /** What one of the resource is worth, on the scale of `worth.ts`. By default, 1. */
  readonly resourceWorth?: number;
  /** What makes no sense in a row, in this ruleset alone. `kind` is as in `checkSense`. */
  findFault?(ability: Mechanics, kind: Expression | undefined): Fault | undefined;
  /** Reads what follows `cost` in `modifiers`. */
  readCharge?(typed: string): Charge;
  /** What is left of a hit on a unit that has gauges. Unless `landing`, this changes nothing. */
  absorb?(scope: Scope, target: Unit, amount: number, landing: boolean): number;
  /** Adds what is particular to the ruleset to the typical table on which cards are scored. */
  furnish?(scope: Scope): void;
  /** Whether a card with copies may now turn up at random. By default, every one may. */
  inPool?(scope: Scope, card: CardIndex): boolean;
  /** What befalls a player who must draw that many cards from an empty deck. By default, nothing. */
  overdraw?(scope: Scope, seat: Seat, cards: number): void;
}

/** Whether play goes back and forth between a shop and combats that are undone afterwards. */
export const hasShop = ({ locations }: Dialect): boolean => locations.includes('shop');

export const CARD_TYPES = ['monster', 'spell'] as const;

/** What a ruleset with its own `types`, `factions` or `gauges` says of a card. */
export interface Particulars {
  /** Words that filters find on it, in place of the usual ones. */
  readonly words: Readonly<Partial<Record<'type' | 'faction' | 'id' | 'name', readonly string[]>>>;
  /** Its keywords: those of the dialect, and as they read, those with numbers. */
  readonly keywords: readonly string[];
  readonly valued: readonly string[];
  /** What its unit starts with. */
  readonly others: readonly number[] | undefined;
  readonly flags: number;
}

/** A card before its abilities are compiled. A `fixture` is played aside, and stays there. */
export interface PrintedCard extends CardBasics {
  readonly type: (typeof CARD_TYPES)[number] | 'fixture' | 'player';
  /** In the order of the dialect's stats. */
  readonly numbers: readonly number[];
  readonly particulars?: Particulars;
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
