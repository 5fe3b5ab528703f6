/** How many matches each part of a measurement gets. No rule here reads a clock, so a seed always gives one result. */
import type { BotName } from '../../bots/bots.ts';
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/words.ts';
import { type Gains, reachOf } from './gains.ts';
import type { Share, Subject } from './rounds.ts';

/** The most matches that one pair of a subject takes: 2, or 4 when an old game plays it too. */
export type Price = (subject: Subject) => number;

const FIRST_PAIRS = 400;
const MOST_GROWTH = 6;

/** Whether a bot searches, and so plays only some tens of matches a second. */
export const isSlow = (bot: string): boolean => bot === 'expert';

/** The most matches of a run whose length was not given. */
export function mostGames(bot: BotName, slowness: number = 1): number {
  return Math.ceil((isSlow(bot) ? 10_000 : 20_000_000) / slowness);
}

const STRONGER_SHARE = 1 / 5;
const MOST_STRONGER_GAMES = 150_000;
/** With fewer matches for each card, a check could notice next to nothing. */
const FEWEST_STRONGER_GAMES = 200;

/** The matches that a stronger bot gets beside a run of that many. */
export function strongerGames(bot: BotName, games: number, cards: number): number {
  const share = Math.min(2 * Math.floor((games * STRONGER_SHARE) / 2), MOST_STRONGER_GAMES);
  return isSlow(bot) || share < cards * FEWEST_STRONGER_GAMES ? 0 : share;
}

export function priceOf(shares: readonly Share[], price: Price): number {
  return shares.reduce((sum, [subject, pairs]) => sum + pairs * price(subject), 0);
}

/** Spreads the matches evenly, leaving over only what cannot make a pair. */
export function evenShares(subjects: readonly Subject[], games: number, price: Price): Share[] {
  const lap = subjects.reduce((sum, subject) => sum + price(subject), 0);
  let spare = games % lap;
  return subjects.map((subject) => {
    const extra = +(spare >= price(subject));
    spare -= extra * price(subject);
    return [subject, Math.floor(games / lap) + extra];
  });
}

/** Refuses a number of matches that cannot try every card in every seat. */
export function requireEnough(what: string, games: number, fewest: number, cards: number): void {
  if (games >= fewest) return;
  const advice = `Ask for at least ${fewest.toLocaleString('en-US')}; a verdict takes thousands for each card.`;
  const cause = `each of ${counted(cards, 'card')} must be played and left out in every seat`;
  throw new InputError(`Too few ${what} (${games.toLocaleString('en-US')}): ${cause}. ${advice}`);
}

/** Cuts every share in proportion, if they cost more than `games`. */
export function within(shares: readonly Share[], games: number, price: Price): Share[] {
  const scale = Math.min(1, games / priceOf(shares, price));
  return shares.map(([subject, pairs]) => [subject, pairs === 0 ? 0 : Math.floor(pairs * scale)]);
}

/** Close calls get up to this many times their pairs again, but together only this share of the pairs so far. */
const CLOSE_CALL_GROWTH = 3;
const CLOSE_CALL_SHARE = 1 / 4;
/** Any less would not make up for their wider intervals. */
const LEAST_GROWTH = 1 / 2;

/** The share of a run's limit that is kept for close calls. */
export const RESERVE = 0.3;

/** The first of the shares, as far as `games` go. */
function firstAffordable(shares: readonly Share[], games: number, price: Price): Share[] {
  let left = games;
  return shares.filter((share) => {
    left -= priceOf([share], price);
    return left >= 0;
  });
}

/**
 * The further pairs for those subjects, of `all`, that are too close to the margin to call. When they would take
 * more than `games`, the likeliest outliers get enough to be called, rather than all of them too little.
 */
export function closeCallShares(
  close: readonly Subject[],
  all: readonly Subject[],
  games: number,
  price: Price,
): Share[] {
  const pairsOf = (subjects: readonly Subject[]): number => subjects.reduce((sum, { gains }) => sum + gains.pairs, 0);
  const growth = Math.max(
    LEAST_GROWTH,
    Math.min(CLOSE_CALL_GROWTH, (CLOSE_CALL_SHARE * pairsOf(all)) / pairsOf(close)),
  );
  const grown = (subjects: readonly Subject[], times: number): Share[] =>
    subjects.map((subject) => [subject, Math.ceil(times * subject.gains.pairs)]);
  if (priceOf(grown(close, growth), price) <= games) return grown(close, growth);
  const likeliest = close.toSorted((a, b) => Math.abs(b.gains.mean) - Math.abs(a.gains.mean));
  return firstAffordable(grown(likeliest, CLOSE_CALL_GROWTH), games, price);
}

/** The pairs of a first round. Only a precision coarser than 5 points can do with fewer. */
export const firstPairs = (precision: number): number => Math.min(FIRST_PAIRS, Math.ceil(precision ** -2));

/** A forecast of the further pairs that will bring an interval within `precision`. */
export function pairsLacking(gains: Gains, precision: number): number {
  if (gains.pairs === 0) return firstPairs(precision);
  const excess = reachOf(gains.estimate()) / precision;
  return excess <= 1 ? 0 : Math.ceil(gains.pairs * (1.01 * excess ** 2 - 1));
}

/** The part of a forecast to play before making a better one. */
export function nextStep([subject, pairs]: Share): Share {
  return [subject, Math.min(pairs, Math.max(FIRST_PAIRS, MOST_GROWTH * subject.gains.pairs))];
}
