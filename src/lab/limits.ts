import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Seed } from '../core/rng.ts';
import type { CardIndex, Ruleset } from '../core/ruleset.ts';
import { capitalise, fold, unknown } from '../core/words.ts';
import { unpredictableSeed } from '../match/deal.ts';

/** A match's number picks its random stream, and has 32 bits. */
export const MOST_GAMES = 2_000_000_000;

/** The usual number of matches with a ruleset of one's own, whose bots may have to try each move to judge it. */
export const ownRulesetGames = ({ slowness = 1 }: Ruleset): number => Math.ceil(2_000_000 / slowness);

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

/** The cards of the mode with these ids, in sheet order; with no ids given, all that it deals. */
export function cardsOf(game: Game, { pool }: Ruleset, ids: readonly string[] | undefined): readonly CardIndex[] {
  if (ids === undefined) return pool;
  const dealt = new Set(pool.map((card) => game.cards[card].id));
  const wanted = new Set(ids.map(fold));
  const stray = [...wanted].find((id) => !dealt.has(id));
  if (stray !== undefined)
    throw new InputError(capitalise(unknown('id of a card that this mode deals', stray, [...dealt])));
  if (wanted.size === 0) throw new InputError('Name at least one card.');
  return pool.filter((card) => wanted.has(game.cards[card].id));
}

/** The margin, as a fraction: 3 points unless another is given. */
export function marginOf(given: number = 0.03): number {
  if (given >= 0 && given < 1) return given;
  throw new InputError('The margin must be at least 0 and below 100 points.');
}
