import type { TableEvent } from '../../../abilities/perspective/events.ts';
import type { UnitRecord } from '../../../abilities/perspective/view.ts';
import type { CardIndex, Move, Seat, Viewer } from '../../../core/ruleset.ts';

const STAT_BITS = 8;
export const MOST_STATS = 1 << STAT_BITS;

/** The move that plays the card in that place of the hand, naming that stat. */
export const duelMove = (slot: number, stat: number): Move => (slot << STAT_BITS) | stat;
export const slotOf = (move: Move): number => move >> STAT_BITS;
export const statOf = (move: Move): number => move & (MOST_STATS - 1);

export interface HeldCard {
  readonly card: CardIndex;
  /** By stat, as they stand now. */
  readonly values: readonly number[];
  /** Where cards can change: the engine's own record of it, for `sample`. */
  readonly record?: UnitRecord;
}

/** One player's part in a round. */
export interface Play {
  readonly card: CardIndex;
  readonly stat: number;
}

export interface DuelView {
  readonly viewer: Viewer;
  /** Rounds finished. */
  readonly round: number;
  readonly rounds: number;
  readonly over: boolean;
  /** Whether both named stats are added up on both cards. */
  readonly crossed: boolean;
  /** A place in the game's `environments`. */
  readonly environment: number;
  /** The environment that follows, and after how many more rounds, this one included; null if this one is the last. */
  readonly next: { readonly environment: number; readonly inRounds: number } | null;
  /** By seat. */
  readonly points: readonly number[];
  /** By seat: whether it has chosen for this round. */
  readonly ready: readonly boolean[];
  /** The viewer's own sealed move. */
  readonly sealed: Move | null;
  /** The viewer's cards, the one held longest first. Empty for a spectator. */
  readonly hand: readonly HeldCard[];
  /** The next to join the hand first. */
  readonly queue: readonly HeldCard[];
  /** By seat: the two cards as abilities change them, while a round resolves. Null otherwise, and where cards never change. */
  readonly faceUp: readonly (Play & HeldCard)[] | null;
  /** By seat: each card that it has played, as it last left the board, in the present environment. */
  readonly seen: readonly (readonly HeldCard[])[];
  /** By round, then by seat. */
  readonly history: readonly (readonly Play[])[];
  /** The abilities of a loop that cut the match off. */
  readonly aborted: readonly string[] | null;
}

/** One comparison of two values. */
export interface Contest {
  /** By seat: the stat that it named. */
  readonly stats: readonly number[];
  readonly values: readonly number[];
  /** Who scores the point; null on equal values. */
  readonly winner: Seat | null;
  /** Where both named stats count on both cards, what each value is the sum of: by seat, then in the order of `stats`. */
  readonly parts: readonly (readonly number[])[] | null;
}

export type DuelEvent =
  | TableEvent
  | { readonly type: 'environment'; readonly environment: number }
  /** Only its own seat learns the move. */
  | { readonly type: 'sealed'; readonly seat: Seat; readonly move: Move | null }
  /** Both cards are turned up. `round` counts from 1. */
  | { readonly type: 'revealed'; readonly round: number; readonly plays: readonly (Play & HeldCard)[] }
  | ({ readonly type: 'contest'; readonly cards: readonly CardIndex[] } & Contest)
  /** The played cards have gone to the back of their queues, and the hands are full again. */
  | { readonly type: 'cycled' }
  | {
      readonly type: 'ended';
      readonly winner: Seat | null;
      readonly points: readonly number[];
      readonly loop: readonly string[] | null;
    };
