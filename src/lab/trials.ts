import type { BotName } from '../bots/bots.ts';
import { below, makeRng, type Seed } from '../core/rng.ts';
import { type CardIndex, type Ruleset, type Setup, scoreOf } from '../core/ruleset.ts';
import { Runner } from './runner.ts';
import type { Batch } from './tally.ts';

/** Some of one card's numbered pairs of matches. */
export interface Span extends Batch {
  readonly card: CardIndex;
  /** The card's own, so that its errors are independent of every other card's. */
  readonly seed: Seed;
}

export interface TrialsOrder {
  readonly bot: BotName;
  readonly spans: readonly Span[];
}

function playSpan(ruleset: Ruleset, bots: readonly BotName[], { card, seed, first, count }: Span): number[] {
  const runner = new Runner(ruleset, bots, seed);
  const setups = (holds: boolean): Setup[] => bots.map((_, seat) => ({ trial: { seat, card, holds } }));
  const [holding, lacking] = [setups(true), setups(false)];
  // Starting from a random seat favours none when the pairs do not divide evenly among them.
  const opener = below(makeRng(`${seed} seat`), bots.length);
  const gains: number[] = [];
  for (let pair = first; pair < first + count; pair++) {
    const seat = (pair + opener) % bots.length;
    runner.deal(pair, undefined, holding[seat]);
    const held = scoreOf(runner.finish(), seat);
    runner.deal(pair, undefined, lacking[seat]);
    gains.push((2 * (held - scoreOf(runner.finish(), seat))) | 0);
  }
  return gains;
}

/**
 * Plays each pair: one deal and one set of bot streams, with the card and without it. Gives, by span and pair,
 * what the card gained its seat in half wins, from -2 to 2.
 */
export function playTrials(ruleset: Ruleset, { bot, spans }: TrialsOrder): number[][] {
  const bots = Array.from({ length: ruleset.seats }, () => bot);
  return spans.map((span) => playSpan(ruleset, bots, span));
}
