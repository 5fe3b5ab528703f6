import type { Seed } from '../../core/rng.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { playRound, type Share, sharingDeals, type Venue } from '../balance/rounds.ts';
import type { Reading } from './culprits.ts';

const FIRST_PAIRS = 300;
/** The finest standard error, as a share of the margin, and that of a rough measurement. */
const FINEST = 1 / 6;
const ROUGH = 1 / 3;
/** A card is plainly within the margin, or beyond it, by this many standard errors. */
const PLAINLY = 2.5;

interface Question {
  readonly cards: readonly CardIndex[];
  readonly seed: Seed;
  readonly margin: number;
  /** Added to every impact. */
  readonly lift?: number;
  readonly rough?: boolean;
  /** The most pairs for one card, however unclear it then is. */
  readonly mostPairs: number;
  /** The standard errors by which a card must be beyond the margin to be measured no further. */
  readonly sure?: number;
  /** Asked after each round of play, to end it early. */
  readonly enough?: (readings: readonly Reading[]) => boolean;
}

/** Measures cards on shared deals, doubling the pairs of only those that may lie on either side of the margin. */
export async function gauge(venue: Venue, question: Question): Promise<Reading[]> {
  const { cards, seed, margin, lift = 0, rough, mostPairs, sure = PLAINLY, enough } = question;
  const subjects = sharingDeals(cards, seed);
  let shares = subjects.map((subject): Share => [subject, FIRST_PAIRS]);
  for (;;) {
    await playRound(venue, shares);
    const readings = subjects.map(({ gains }) => ({ impact: gains.mean + lift, error: gains.error }));
    shares = subjects.map((subject, at) => {
      const { impact, error } = readings[at];
      const excess = error / ((rough ? ROUGH : FINEST) * margin);
      const beyond = Math.abs(impact) - margin;
      const plain =
        (beyond > sure * error || -beyond > PLAINLY * error) && error < Math.max(margin, Math.abs(impact) / 4);
      const { pairs } = subject.gains;
      const wanted = plain || excess <= 1 ? 0 : Math.ceil(pairs * Math.min(1, 1.05 * excess ** 2 - 1));
      return [subject, Math.max(0, Math.min(wanted, mostPairs - pairs))];
    });
    if (shares.every(([, pairs]) => pairs === 0) || enough?.(readings)) return readings;
  }
}
