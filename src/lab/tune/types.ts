import type { GameSource } from '../../core/source.ts';
import type { Balance, BalanceOptions } from '../balance/types.ts';
import type { PoolOptions } from '../pool/pool.ts';

export interface Change {
  /** The card's. */
  readonly id: string;
  readonly name: string;
  /** `cards`, or `abilities` for a number in an ability that only this card has. */
  readonly sheet: string;
  readonly row: number;
  readonly column: string;
  readonly ability?: string;
  /** A stat's number, or the text of an ability's `values`. */
  readonly from: number | string;
  readonly to: number | string;
}

export interface Tuning {
  /** In sheet order. */
  readonly changes: readonly Change[];
  /** Drastic changes that were tried and taken back, as their cards stayed beyond the margin even so. */
  readonly withdrawn: readonly Change[];
  /** The sheets with the changes made. */
  readonly source: GameSource;
  /**
   * Set when the game is too slow for every card to be searched. This first measurement chose the cards that are
   * surely beyond the margin, and `verified` is of those alone, if there were any.
   */
  readonly screened?: Balance;
  /** The tuned game, measured on deals that the search never saw. */
  readonly verified: Balance;
  /** The cards that are still surely beyond the margin. `locked` when none of their numbers may change. */
  readonly outside: readonly { readonly id: string; readonly locked: boolean }[];
  /** Ids of the cards whose measured impact is beyond the margin, but not surely. */
  readonly borderline: readonly string[];
  /** Whether the search ran out of matches. */
  readonly capped: boolean;
  readonly games: number;
  readonly seed: string;
  readonly seconds: number;
}

export interface TuneOptions extends PoolOptions, Pick<BalanceOptions, 'margin' | 'bot' | 'mode' | 'cards' | 'seed'> {
  /** Cards (by id or name) and columns to leave alone, besides those of the `locked` column. */
  readonly lock?: readonly string[];
  /** The search starts nothing new after this many matches. Default: 40,000 a card at a margin of 0.03, or fewer in a slow game. */
  readonly games?: number;
  /** Counts matches. `total` is a forecast, and grows when the search needs another pass. */
  readonly onProgress?: (done: number, total: number) => void;
}
