/** What every part of an expression is built from. */

import type { Dialect, PrintedCard } from '../dialect.ts';
import type { Trigger } from '../triggers.ts';
import type { Expression } from './expression.ts';

/** The game's cards, for looking up the words that an ability uses. */
export interface Library {
  readonly cards: readonly PrintedCard[];
  readonly byId: ReadonlyMap<string, number>;
  /** For `tribe`, `set`, `name` and `id`: the folded words that some card has. */
  readonly words: Readonly<Record<'tribe' | 'set' | 'name' | 'id', ReadonlySet<string>>>;
  /** The message for a word that is not among those. Past a few hundred, it stops looking for the nearest. */
  unknown(kind: string, typed: string, known: Iterable<string>): string;
}

/** What is known while one cell of an ability is read. */
export interface Reading {
  readonly dialect: Dialect;
  readonly library: Library;
  readonly trigger: Trigger;
  /** Whom a bare `attack` or `tribe` is about. */
  readonly subject: 'cause' | 'target';
}

export const READS_TARGET = 1;
export const READS_TABLE = 2;
export const READS_LUCK = 4;
/** In place of `READS_TABLE`, for a count of the cards in play, which holds until a card moves. */
export const READS_PLACES = 8;

export function constant(value: number): Expression {
  return { read: () => value, text: String(value).replace('-', '−'), truth: false, reads: 0, value };
}
