/** What a ruleset provides so that scenarios can set up its positions, name its moves and read its states. */
import type { Card } from './cards.ts';
import type { Rng } from './rng.ts';
import type { CardIndex, GameEvent, Log, Move, Seat } from './ruleset.ts';

/** A card in a position. In a scenario it has only the details that were written; read from a state, all of them. */
export interface StagedCard {
  readonly card: CardIndex;
  readonly numbers: Readonly<Record<string, number>>;
  readonly marks: Readonly<Record<string, boolean>>;
}

/** With no details: as printed. */
export const bare = (card: CardIndex): StagedCard => ({ card, numbers: {}, marks: {} });

/** What one player has, by the names in the stage's `amounts` and `piles`. */
export interface StagedSide {
  readonly amounts: Record<string, number>;
  readonly piles: Record<string, readonly StagedCard[]>;
}

export interface StagedPosition {
  readonly sides: readonly StagedSide[];
  readonly turn?: number;
  readonly active?: Seat;
  /** By the names in the stage's `circumstances`. */
  readonly circumstances?: Readonly<Record<string, string>>;
}

/** A position as read from a state. */
export type StandingPosition = StagedPosition & { readonly turn: number; readonly active: Seat };

/** What a move is about: a player, or one of their cards. */
export interface Thing {
  readonly seat: Seat;
  /** Undefined for the player. */
  readonly card?: CardIndex;
  /** Which of the like cards in its pile it is, from 1. */
  readonly nth?: number;
}

/** A legal move as a scenario writes it: `VERB things[0] with things[1]`. A string is an ability's id or, after `for`, a stat's. */
export interface NamedMove {
  readonly move: Move;
  readonly verb: string;
  readonly things: readonly (Thing | string)[];
  /** For a verb whose form ends in `PLACE`, counted from 1. Where none is written, the first such move is meant. */
  readonly place?: number;
}

/** The verb of the move that ends a turn. */
export const END = 'end';

export interface Stage<State = unknown, Event extends GameEvent = GameEvent> {
  /** A player's numbers, such as `health`, and their lists of cards, such as `hand`. */
  readonly amounts: readonly string[];
  readonly piles: readonly string[];
  /** A card's numbers, of which `3/2` gives attack and defense, and what may be true of it, such as `taunt`. */
  readonly numbers: readonly string[];
  readonly marks: readonly string[];
  /** By verb: how a move is written, such as `attack TARGET with CARD`. */
  readonly verbs: Readonly<Record<string, string>>;
  /** How many sides a position has. By default, the ruleset's seats. */
  readonly sides?: number;
  /** The cards that may be named. By default, all the game's. */
  readonly cards?: readonly CardIndex[];
  /** Cards beyond the game's own, which a loadout has brought. They may be named too. */
  readonly extras?: readonly { readonly index: CardIndex; readonly card: Card }[];
  /** Whether the players move at once. A position then has a `round`, in place of `turn` and `whose turn`. */
  readonly simultaneous?: boolean;
  /** What holds for the whole match, such as `environment`, each with the words that it may be. */
  readonly circumstances?: Readonly<Record<string, readonly string[]>>;

  /** Sets up a position, and sets nothing off. Throws an `InputError` if the rules could never reach it. */
  arrange(position: StagedPosition, rng: Rng): State;
  /** Plays on from an arranged state until someone must move. */
  resume(state: State, log?: Log<Event>): void;
  read(state: State): StandingPosition;
  /** By seat: any `amounts` that only this event shows, such as a round's totals. They stand until the next. */
  amountsIn?(event: Event): readonly Record<string, number>[] | undefined;
  /** By seat: any `piles` that only the events so far show, such as the survivors of a fight. */
  pilesIn?(events: readonly Event[]): readonly StagedSide['piles'][];
  moves(state: State, seat: Seat): NamedMove[];
  /** Whether the event says that a turn is about to end. A scenario waits there until it says `end turn`. */
  endsTurn?(event: Event): boolean;
}
