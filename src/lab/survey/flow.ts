/** How matches go: who wins by seat, how long they last, and whether a lead can be overturned. */

import { mean, quantileSorted, variance } from 'simple-statistics';
import { groupBy } from '../../core/tally.ts';
import { type Interval, Z_95 } from '../intervals.ts';
import type { Observation } from './observe.ts';
import { type Rate, rateAmong } from './rate.ts';

export interface Length extends Interval {
  /** In turns. The interval is the mean's. */
  readonly mean: number;
  readonly median: number;
  /** Eight matches in ten, or more, last from the first of these to the second. */
  readonly usual: readonly [number, number];
  /** Each length that was seen, shortest first. */
  readonly counts: readonly { readonly turns: number; readonly matches: number }[];
}

export interface Flow {
  /** By seat: its score, in which a draw is half a win. */
  readonly seats: readonly Rate[];
  readonly length: Length;
  /** Aborted matches are among them. */
  readonly draws: Rate;
  readonly aborted: Rate;
  /** Of the finished matches in which a seat was behind at halfway, those that it won. */
  readonly comebacks: Rate;
}

function lengthOf(matches: readonly Observation[]): Length {
  const lengths = matches.map(({ turns }) => turns).sort((a, b) => a - b);
  const average = mean(lengths);
  const reach = Z_95 * Math.sqrt(variance(lengths) / Math.max(1, lengths.length - 1));
  return {
    mean: average,
    low: average - reach,
    high: average + reach,
    median: Math.round(quantileSorted(lengths, 0.5)),
    usual: [Math.floor(quantileSorted(lengths, 0.1)), Math.ceil(quantileSorted(lengths, 0.9))],
    counts: [...groupBy(lengths, (turns) => turns)].map(([turns, same]) => ({ turns, matches: same.length })),
  };
}

export function flowOf(matches: readonly Observation[]): Flow {
  const uneven = matches.filter(({ behind, aborted }) => behind >= 0 && aborted === undefined);
  return {
    seats: matches[0].scores.map((_, seat) => rateAmong(matches, ({ scores }) => scores[seat])),
    length: lengthOf(matches),
    draws: rateAmong(matches, ({ drawn }) => drawn),
    aborted: rateAmong(matches, ({ aborted }) => aborted !== undefined),
    comebacks: rateAmong(uneven, ({ scores, behind }) => scores[behind] === 1),
  };
}
