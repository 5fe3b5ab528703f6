/** Numbers as people read them. The library works in fractions. */
import { counted, series } from '../core/words.ts';
import type { ScoreFit } from '../lab/balance/types.ts';
import type { Interval } from '../lab/intervals.ts';

let signedFormat: Intl.NumberFormat | undefined;

/** `0.031` as `+3.1`. */
export function signed(fraction: number): string {
  signedFormat ??= new Intl.NumberFormat('en-US', {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return signedFormat.format(100 * fraction);
}

/** `0.03` as `3 points`. */
export function points(fraction: number): string {
  return counted(Number((100 * fraction).toPrecision(2)), 'point');
}

/** How far an estimate may be out, rounded up to a tenth of a point. */
export const reach = (fraction: number): string => counted(Math.ceil(1000 * fraction) / 10, 'point');

/** `0.8612` as `86%`. A decimal place keeps a rare thing from reading as never, or a likely one as always. */
export function share(fraction: number): string {
  const edge = Math.min(fraction, 1 - fraction);
  if (edge > 0 && edge < 0.0005) return fraction < 0.5 ? '<0.1%' : '>99.9%';
  return `${(100 * fraction).toFixed(edge > 0 && edge < 0.02 ? 1 : 0)}%`;
}

export const signedRange = ({ low, high }: Interval): string => `${signed(low)} to ${signed(high)}`;

export const shareRange = ({ low, high }: Interval): string =>
  `${(Math.floor(1000 * low) / 10).toFixed(1)} to ${(Math.ceil(1000 * high) / 10).toFixed(1)}%`;

export const matchCount = (count: number): string => counted(count, 'match', 'matches');

export function sayFit({ correlation, low, high, byCost }: ScoreFit): string {
  const degree = correlation >= 0.7 ? 'well' : correlation >= 0.4 ? 'fairly well' : 'only weakly';
  const finding =
    low > 0 ? `predicts impact ${degree}` : high < 0 ? 'points the wrong way' : 'does not surely predict impact';
  const figure = `the correlation is ${correlation.toFixed(2)} (95% range ${low.toFixed(2)} to ${high.toFixed(2)})`;
  return `${byCost ? 'Among cards of equal cost, score' : 'Score'} ${finding}: ${figure}.`;
}

/** `a, b and 7 others`. */
export function someOf(names: readonly string[], most: number): string {
  const others = names.length - most;
  return series(others > 1 ? [...names.slice(0, most), counted(others, 'other')] : names);
}
