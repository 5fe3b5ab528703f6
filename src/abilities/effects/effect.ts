import type { Gauge } from '../dialect.ts';
import type { Expression } from '../expressions/expression.ts';
import type { Scope } from '../play/scope.ts';
import {
  ASIDE,
  BOARD,
  DECK,
  DISCARD,
  GONE,
  HAND,
  type Layer,
  PLAYER,
  SHOP,
  type Unit,
  type Zone,
} from '../play/unit.ts';
import type { Aim } from '../targets.ts';
import type { Values } from './values.ts';

/** What an effect has to hand when it words itself. */
export interface Words {
  /** As an object: `all enemy monsters`, `yourself`. */
  readonly targets: string;
  /** One at a time: `each enemy monster`. */
  readonly each: string;
  /** For cards that leave their pile: `a random card from your hand`. */
  readonly taken: string;
  readonly plural: boolean;
  readonly aim: Aim;
  /** Whether the targets all belong to the ability's owner. */
  readonly own: boolean;
  /** Something of the targets': `your hand`, `the attack of all enemy monsters`. */
  their(noun: string): string;
  /** The targets as a subject, with the form of the verb that agrees: `you draw`, `this has`. */
  doing(plural: string, singular: string): string;
  /** As `doing`, but an order when the subject is the player: `draw`, `your opponent draws`. */
  order(verb: string): string;
  /** `3`; or a letter, which the sentence then explains. */
  amount(amount: Expression): string;
  /** `+3`, `−X` */
  signed(amount: Expression): string;
  /** `a card`, `2 cards`, `X cards`, given the noun for one and for many. */
  several(amount: Expression, one: string, many: string): string;
  readonly passive: boolean;
  readonly terse: boolean;
}

/** An effect with its values read. `amounts` reach its methods as numbers, worked out for the target. */
export interface Effect {
  readonly amounts: readonly Expression[];
  apply(scope: Scope, target: Unit, amounts: readonly number[], layer: Layer): void;
  say(words: Words): string;
  /** What it is worth to the target's owner, on the scale of `worth.ts`. A hidden target is `NOBODY`. */
  worth(scope: Scope, target: Unit, amounts: readonly number[]): number;
  /** For an effect that can be told to be pointless: false if it would leave the target as it is. */
  changes?(scope: Scope, target: Unit, amounts: readonly number[]): boolean;
  /** For an effect that makes its own candidates, of which its owner chooses one. */
  offer?(scope: Scope): Unit[];
  /** Set if `apply` logs no event of its own. */
  readonly quiet?: boolean;
  /** For an effect whose value says how many targets to take. */
  readonly count?: Expression;
  /** Set if doing it to one's own cards is a price, and so reads as one when it is `required`. */
  readonly sacrifice?: boolean;
  /** The colour of the energy that it makes, in a game whose energy has colours. */
  readonly makes?: string;
  /** The gauges that it changes. */
  readonly gauges?: readonly Gauge[];
  /** Set if part of it would be lost on a player. */
  readonly onCardsOnly?: boolean;
}

/** Everything about one word of the `effect` column. */
export interface EffectDefinition {
  readonly word: string;
  /** For the reference. */
  readonly summary: string;
  /** What `values` holds, for the reference and for messages; empty if nothing. */
  readonly values: string;
  /** The zones, as bits, of the cards it can act on; or `players` if it acts on the location's owner. */
  readonly reach: number | 'players';
  /** For an effect on players: the zones, as bits, that a location may name to mean their owner. By default, any. */
  readonly through?: number;
  /** The owner's zone that it acts on when no location is given. `me` and `enemy` then mean that zone too. */
  readonly home?: Zone;
  /** Whether its change can be a passive's, or last for `this turn`. */
  readonly layered?: boolean;
  /** Set if it moves no card and takes no abilities away, as no layered effect does. It spares a look at passives. */
  readonly inPlace?: boolean;
  /** Set if its change depends on what the stat was before. */
  readonly replaces?: boolean;
  /** Whether `filter` describes the cards that it brings, and not its targets. */
  readonly filtersCards?: boolean;
  /** Set if it does nothing to the owner's own cards. */
  readonly hostile?: boolean;
  /** Set if it brings cards to a board or hand, which the position `same` then means. */
  readonly brings?: boolean;
  /** Set if it changes the ability's own card too, which must be on the board and cannot be the target. */
  readonly exchanges?: boolean;
  /** Set if only a ruleset with a shop can honour it. */
  readonly needsShop?: boolean;
  /** Set if it acts on monsters only. */
  readonly monsters?: boolean;
  build(values: Values): Effect;
}

const bits = (...zones: Zone[]): number => zones.reduce((all, zone) => all | (1 << zone), 0);

export const ON_BOARD = bits(BOARD);
export const FIGHTERS = bits(BOARD, PLAYER);
export const IN_HAND = bits(HAND);
export const HELD = bits(HAND, DECK);
export const CHANGEABLE = ON_BOARD | HELD | bits(SHOP);
/** The discard pile, and a card that has only just gone there. */
export const FALLEN = bits(DISCARD, GONE);
export const ANY_CARD = CHANGEABLE | FALLEN;
export const EVERYTHING = ANY_CARD | FIGHTERS | bits(ASIDE);
