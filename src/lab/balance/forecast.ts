/** How long a measurement will take here, from a moment of play. It has no bearing on any result. */
import type { CardIndex } from '../../core/ruleset.ts';
import { Z_95 } from '../intervals.ts';
import { firstPairs } from './budget.ts';
import { playRound, sharingDeals, TABLE, type Venue } from './rounds.ts';

/** The pilot doubles its rounds until one takes this long. */
const ROUND_MILLISECONDS = 500;
/** Two matches that share nothing, which is what a pair of a lone card takes. */
const UNSHARED = 2;
/** Close calls play on for about this much longer. */
const CLOSE_CALLS = 1.4;

export interface Pace {
  readonly gamesASecond: number;
  /** From 1 to 2, when cards share their deals. */
  readonly gamesAPair: number;
  /** Of what one pair gains. */
  readonly variance: number;
}

/** Tries some of the cards, spread over the sheet. */
export async function paceOf(place: Omit<Venue, 'onPlayed'>, cards: readonly CardIndex[]): Promise<Pace> {
  const stride = Math.ceil(cards.length / TABLE);
  const subjects = sharingDeals(
    cards.filter((_, at) => at % stride === 0),
    'pace',
  );
  for (let pairs = place.pool.size; ; pairs *= 2) {
    let games = 0;
    const started = performance.now();
    await playRound(
      { ...place, onPlayed: (count) => (games += count) },
      subjects.map((one) => [one, pairs]),
    );
    const took = performance.now() - started;
    // The first rounds are slow while the engine warms up, and say little of the variance.
    if (took < ROUND_MILLISECONDS || pairs < 2 * place.pool.size) continue;
    const spread = subjects.reduce((sum, { gains }) => sum + gains.meanSquare, 0);
    return {
      gamesASecond: (1000 * games) / took,
      gamesAPair: games / pairs / subjects.length,
      variance: spread / subjects.length,
    };
  }
}

/** For measuring that many cards to within `precision`, without the stronger bot's check. */
export function secondsFor({ gamesASecond, gamesAPair, variance }: Pace, cards: number, precision: number): number {
  const pairs = Math.max(firstPairs(precision), variance * (Z_95 / precision) ** 2);
  const games = Math.min(UNSHARED, gamesAPair + 1 / cards);
  return (CLOSE_CALLS * cards * pairs * games) / gamesASecond;
}
