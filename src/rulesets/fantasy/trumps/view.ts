import type { CardIndex, Seat, Viewer } from '../../../core/ruleset.ts';

/** What everyone at the table can know of one player's cards. */
export interface PileView {
  /** All that the player holds: face down and won. */
  readonly size: number;
  /** Won since the player last shuffled, in the order they were taken. */
  readonly won: readonly CardIndex[];
  /** The face-down cards that were shown in earlier rounds, in sheet order. Empty until the first shuffle. */
  readonly shuffled: readonly CardIndex[];
}

export interface TrumpsView {
  readonly viewer: Viewer;
  /** Rounds finished. */
  readonly round: number;
  readonly roundLimit: number;
  readonly over: boolean;
  /** Who calls next. */
  readonly leader: Seat;
  /** A place in the game's `environments`. It is scenery: it changes no number. */
  readonly environment: number | null;
  /** The viewer's top card; null for a spectator, and once the match is over. */
  readonly top: CardIndex | null;
  /** By seat. */
  readonly piles: readonly PileView[];
  readonly pot: readonly CardIndex[];
}

/** The two top cards, turned up. */
export interface Showdown {
  /** Counts from 1. */
  readonly round: number;
  readonly caller: Seat;
  readonly stat: number;
  /** By seat. */
  readonly cards: readonly CardIndex[];
  /** Null on equal values. */
  readonly winner: Seat | null;
  /** The cards in the pot before these two. */
  readonly pot: number;
}

/** A move is the place of the stat called. */
export type TrumpsEvent =
  | { readonly type: 'dealt'; readonly each: number; readonly spare: CardIndex | null; readonly leader: Seat }
  | { readonly type: 'called'; readonly round: number; readonly seat: Seat; readonly stat: number }
  | ({ readonly type: 'revealed' } & Showdown)
  /** The cards have gone to the winner, or to the pot. */
  | ({ readonly type: 'taken' } & Showdown)
  | {
      readonly type: 'ended';
      readonly winner: Seat | null;
      readonly sizes: readonly number[];
      /** Whether both players still hold cards. */
      readonly atLimit: boolean;
    };
