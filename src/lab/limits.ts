import { InputError } from '../core/errors.ts';
import type { Seed } from '../core/rng.ts';
import { unpredictableSeed } from '../match/deal.ts';

/** A match's number picks its random stream, and has 32 bits. */
export const MOST_GAMES = 2_000_000_000;

/** How many games a `cardwright worker` keeps ready to play. */
export const GAMES_KEPT = 8;

export function wholeNumber(what: string, value: number, most: number): number {
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new InputError(`The number of ${what} must be a whole number from 1 to ${most.toLocaleString('en-US')}.`);
}

/** The seed given, or a new one that is short enough to type. */
export function seedOf(given: string | number | undefined): Seed {
  return String(given ?? unpredictableSeed().slice(0, 8));
}

/** The margin, as a fraction: 3 points unless another is given. */
export function marginOf(given: number = 0.03): number {
  if (given >= 0 && given < 1) return given;
  throw new InputError('The margin must be at least 0 and below 100 points.');
}
