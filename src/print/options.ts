import { InputError } from '../core/errors.ts';
import { counted } from '../core/words.ts';

/** Which cards are printed. */
export interface Selection {
  /** Only the cards of this mode, and the tokens. Without it, those of every mode. */
  readonly mode?: string;
  /** The name of a ready-made deck: its cards are printed, as many as it has, in place of the `copies` column's. */
  readonly deck?: string;
  /** How many times everything is printed: once for each player who needs a deck. 1 unless given. */
  readonly sets?: number;
  /** How many of each card that has no copies of its own. 2 unless given. */
  readonly tokens?: number;
}

export interface PageOptions {
  /** `a4`, the default, or `letter`. */
  readonly paper?: string;
  /** Adds 3 mm of edge around each card, for a cut that strays. */
  readonly bleed?: boolean;
  /** Follows each page with its backs, for a printer that flips on the long edge. */
  readonly backs?: boolean;
}

export interface Watching {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

export type PrintOptions = Selection & PageOptions & Watching;

/** A thousand pages. */
const MOST_PRINTED = 9_000;

export function checkCount(name: string, count: number, least: number): void {
  if (!Number.isInteger(count) || count < least) {
    throw new InputError(`The number of ${name} must be a whole number, ${least} or more.`);
  }
}

export function checkTotal(total: number): void {
  if (total === 0) throw new InputError('There are no cards to print.');
  if (total <= MOST_PRINTED) return;
  throw new InputError(
    `That is ${counted(total, 'card')}, and at most ${counted(MOST_PRINTED, 'card')} can be printed at once. ` +
      'Lower the "copies" column, or ask for fewer sets or tokens.',
  );
}
