import { type Gains, verdictOf } from './gains.ts';
import type { CardImpact, Verdict } from './types.ts';

/**
 * A card's standing with a stronger bot. Its verdict differs only if the impact has surely moved, and surely lies
 * where the first verdict does not hold: a verdict lost merely to a wider interval is no news.
 */
export function withStrongerBot(
  first: { readonly gains: Gains; readonly verdict: Verdict },
  gains: Gains,
  margin: number,
  z: number,
): CardImpact['stronger'] {
  const sure = gains.estimate(z);
  const verdict = verdictOf(sure, margin);
  const moved = Math.abs(gains.mean - first.gains.mean) > z * Math.hypot(gains.error, first.gains.error);
  const refuted = { strong: sure.high < margin, weak: sure.low > -margin, ok: verdict !== 'ok' }[first.verdict];
  return { ...gains.estimate(), verdict, differs: moved && refuted };
}
