import type { CardIndex } from '../core/ruleset.ts';
import type { Dialect, PrintedCard } from './dialect.ts';
import type { Effect } from './effects/effect.ts';
import type { Expression } from './expressions/expression.ts';
import type { WordProperty } from './expressions/word-tests.ts';
import type { Modifiers } from './modifiers.ts';
import type { Layer, Unit } from './play/unit.ts';
import type { Aim } from './targets.ts';
import type { Wording } from './text/text.ts';
import type { Trigger } from './triggers.ts';

/** One row of the `abilities` sheet, compiled. */
export interface Ability extends Trigger {
  readonly id: string;
  /** Checked once, before the ability starts. */
  readonly condition: Expression | undefined;
  /** A condition that reads the target, and so is checked on each. */
  readonly targetCondition: Expression | undefined;
  readonly effect: Effect;
  /** The effect's amounts, if none depends on play. */
  readonly fixedAmounts: readonly number[] | undefined;
  /** Whether two of its targets could get different amounts, or only one of them any. */
  readonly variesByTarget: boolean;
  /** Whether its effect leaves every card where it is, with the abilities that it had. Deaths come afterwards. */
  readonly inPlace: boolean;
  /** Set for a passive that can come out differently while every card stays in place. */
  readonly restless: boolean;
  readonly aim: Aim;
  readonly modifiers: Modifiers;
  readonly layer: Layer;
  /** The word in its `effect` cell. */
  readonly effectWord: string;
  readonly wording: Wording;
  /** What it does, in words that stand alone: `draw a card`. */
  readonly clause: string;
}

/** An ability on one card. */
export interface Binding {
  /** Its place in the catalogue's `bindings`. */
  readonly index: number;
  readonly ability: Ability;
  readonly card: CardIndex;
  /** Its place among the card's abilities. */
  readonly slot: number;
  /** Whether its uses are counted. */
  readonly limited: boolean;
  /** Whether a later ability of the card uses the position `same`. */
  readonly feedsSame: boolean;
  /** How many rows, from this one on, are set off as one of them at random. 0 for the later rows of such a group. */
  readonly options: number;
  /** The share of its trigger's occasions on which it is the row that runs. */
  readonly share: number;
}

export interface CompiledCard extends PrintedCard {
  readonly keywords: number;
  /** Folded, for filters. A card may have several tribes. */
  readonly words: Readonly<Record<Exclude<WordProperty, 'keyword'>, readonly string[]>>;
  readonly bindings: readonly Binding[];

  /** Its abilities that must have their targets before it can be played. */
  readonly requirements: readonly Binding[];
  readonly text: string;
  /** What its abilities are worth on a typical table: on arrival, and for the rest of its life. */
  arrivalWorth: number;
  standingWorth: number;
}

/** A game's cards and abilities, ready to play. It never changes once compiled. */
export interface Catalogue {
  readonly dialect: Dialect;
  readonly cards: readonly CompiledCard[];
  /** Stands in for the card of a player, or of `NOBODY`. */
  readonly blank: CompiledCard;
  readonly bindings: readonly Binding[];
  /** The abilities that some card has. */
  readonly abilities: readonly Ability[];
  /** How many fields a unit has. */
  readonly fields: number;
  /** By card: a unit of it as printed. */
  readonly printed: readonly Unit[];
  /** The moments, as bits, that any card has an ability for. */
  readonly moments: number;
  readonly reachesDecks: boolean;
}
