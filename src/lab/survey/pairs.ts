/** Finds two cards that win more together than each would lead one to expect. Deals are random, so this is cause. */

import type { CardIndex } from '../../core/ruleset.ts';
import { groupBy } from '../../core/tally.ts';
import { sureZ } from '../balance/gains.ts';
import { type Interval, Z_95 } from '../intervals.ts';
import type { Observation } from './observe.ts';

/** Deals needed with both cards, with each alone and with neither, before a pair is judged. */
const FEWEST_DEALS = 50;
/** No score between 0 and 1 varies more. */
const MOST_VARIANCE = 0.25;
const MOST_PAIRS = 12;
/** Pairs of cards to count over all hands. Only a game that deals hundreds of cards a seat has more. */
const MOST_COUNTING = 200_000_000;

export interface StrongPair extends Interval {
  readonly cards: readonly [CardIndex, CardIndex];
  /** The ready-made deck in which it was measured. */
  readonly preset?: number;
  /** The score with both, what the two effects alone add up to, and the difference, whose interval this is. */
  readonly together: number;
  readonly expected: number;
  readonly bonus: number;
}

export interface Pairs {
  /** How many pairs were dealt often enough to judge. */
  readonly tested: number;
  readonly found: number;
  /** The strongest of those found. */
  readonly strong: readonly StrongPair[];
}

interface Hand {
  readonly cards: readonly CardIndex[];
  readonly score: number;
  readonly preset?: number;
}

/** Some deals, and their total score. */
type Cell = readonly [deals: number, score: number];
type Candidate = Omit<StrongPair, keyof Interval> & { readonly error: number };

const odds = (score: number): number => score / (1 - score);

/** Effects may add up as points or multiply as odds. A bonus has to beat both, or any two good cards could be a pair. */
function judge(cells: readonly Cell[]): Omit<Candidate, 'cards'> {
  const [together, first, second, neither] = cells.map(([deals, score]) => (score + 0.5) / (deals + 1));
  const multiplied = (odds(first) * odds(second)) / odds(neither);
  const expected = Math.max(first + second - neither, multiplied / (1 + multiplied), first, second);
  const error = Math.sqrt(cells.reduce((sum, [deals]) => sum + MOST_VARIANCE / deals, 0));
  return { together, expected, bonus: together - expected, error };
}

/** Takes one card at a time through the hands that hold it, so memory never grows with the number of pairs. */
function* candidates(hands: readonly Hand[]): Generator<Candidate> {
  const total = (some: readonly Hand[]): Cell => [some.length, some.reduce((sum, { score }) => sum + score, 0)];
  const holding: Hand[][] = [];
  for (const hand of hands) {
    for (const card of hand.cards) {
      holding[card] ??= [];
      holding[card].push(hand);
    }
  }
  const all = total(hands);
  const totals = holding.map(total);
  const less = (a: Cell, b: Cell): Cell => [a[0] - b[0], a[1] - b[1]];
  const deals = new Int32Array(holding.length);
  const scores = new Float64Array(holding.length);
  for (const [card, own = []] of holding.entries()) {
    if (own.length < 2 * FEWEST_DEALS) continue;
    deals.fill(0);
    scores.fill(0);
    for (const { cards, score } of own) {
      for (const other of cards) {
        deals[other]++;
        scores[other] += score;
      }
    }
    for (let other = card + 1; other < holding.length; other++) {
      if (deals[other] < FEWEST_DEALS) continue;
      const both: Cell = [deals[other], scores[other]];
      const second = less(totals[other], both);
      const cells = [both, less(totals[card], both), second, less(less(all, totals[card]), second)];
      if (cells.some(([count]) => count < FEWEST_DEALS)) continue;
      yield { cards: [card, other], preset: hands[0].preset, ...judge(cells) };
    }
  }
}

/** A pair is strong when its bonus is over `margin`, and surely not luck given how many pairs were looked at. */
export function pairsOf(matches: readonly Observation[], margin: number): Pairs {
  const perMatch = matches[0].hands.reduce((sum, hand) => sum + hand.length ** 2, 1);
  const hands = matches
    .slice(0, MOST_COUNTING / perMatch)
    .flatMap(({ hands, scores, presets }) =>
      hands.map((cards, seat): Hand => ({ cards, score: scores[seat], preset: presets[seat] })),
    );
  let tested = 0;
  const promising: Candidate[] = [];
  // Across decks, any two cards of a good deck would look like a pair.
  for (const sameDeck of groupBy(hands, ({ preset }) => preset).values()) {
    for (const pair of candidates(sameDeck)) {
      tested++;
      if (pair.bonus - Z_95 * pair.error > margin) promising.push(pair);
    }
  }
  const surely = sureZ(Math.max(1, tested));
  const sure = promising.filter(({ bonus, error }) => bonus > surely * error).sort((a, b) => b.bonus - a.bonus);
  const distinct = [...groupBy(sure, ({ cards }) => cards.join()).values()].map(([best]) => best);
  const strong = distinct
    .slice(0, MOST_PAIRS)
    .map(({ error, ...pair }) => ({ ...pair, low: pair.bonus - Z_95 * error, high: pair.bonus + Z_95 * error }));
  return { tested, found: distinct.length, strong };
}
