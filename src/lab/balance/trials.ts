import { dequal } from 'dequal';
import type { BotName } from '../../bots/bots.ts';
import { below, branchRng, copyRng, makeRng, type Seed } from '../../core/rng.ts';
import { type CardIndex, type Ruleset, scoreOf, type Trial } from '../../core/ruleset.ts';
import { groupBy } from '../../core/tally.ts';
import { runnerFor } from '../runner.ts';
import type { Batch } from '../simulate/tally.ts';

/** Some of one card's numbered pairs of matches. */
export interface Span extends Batch {
  readonly card: CardIndex;
  /** Cards with one seed are tried on the same deals. */
  readonly seed: Seed;
}

export interface TrialsOrder {
  readonly bot: BotName;
  readonly spans: readonly Span[];
}

export interface Trials {
  /** By span and pair: what the card gained its seat in half wins, from -2 to 2. */
  readonly gains: number[][];
  /** The matches that it took. */
  games: number;
}

/** The openings of a deal that are kept for comparison. Those that many cards share are among the first few. */
const REMEMBERED = 8;

/** Plays the spans at these places, which have one seed, deal by deal. */
function playTable(ruleset: Ruleset, { bot, spans }: TrialsOrder, places: readonly number[], into: Trials): void {
  const { seed } = spans[places[0]];
  const runner = runnerFor(ruleset, new Array(ruleset.seats).fill(bot), seed);
  const root = makeRng(seed);
  const rng = copyRng(root);
  const play = (deal: number, trial: Trial): number => {
    runner.deal(deal, undefined, { trial }, rng);
    into.games++;
    return scoreOf(runner.finish(), trial.seat);
  };
  // Equal states and equal bot streams make the same match, so its score is simply used again.
  const playOnce = (deal: number, trial: Trial, known: { state: unknown; score: number }[]): number => {
    const state = ruleset.start({ trial }, rng);
    for (const other of known) if (dequal(other.state, state)) return other.score;
    const score = play(deal, trial);
    if (known.length < REMEMBERED) known.push({ state, score });
    return score;
  };
  const playWithout = places.length > 1 ? playOnce : play;
  // Starting from a random seat favours none when the pairs do not divide evenly among them.
  const opener = below(makeRng(`${seed} seat`), ruleset.seats);
  const end = Math.max(...places.map((at) => spans[at].first + spans[at].count));
  for (let deal = Math.min(...places.map((at) => spans[at].first)); deal < end; deal++) {
    const seat = (deal + opener) % ruleset.seats;
    const known: Parameters<typeof playOnce>[2] = [];
    branchRng(root, deal, rng);
    for (const at of places) {
      const { card, first, count } = spans[at];
      if (deal < first || deal >= first + count) continue;
      const gain = play(deal, { seat, card, holds: true }) - playWithout(deal, { seat, card, holds: false }, known);
      into.gains[at].push((2 * gain) | 0);
    }
  }
}

/** Plays each pair: one deal and one set of bot streams, with the card and without it. */
export function playTrials(ruleset: Ruleset, order: TrialsOrder): Trials {
  const trials: Trials = { gains: order.spans.map(() => []), games: 0 };
  for (const places of groupBy(order.spans.keys(), (at) => order.spans[at].seed).values())
    playTable(ruleset, order, places, trials);
  return trials;
}
