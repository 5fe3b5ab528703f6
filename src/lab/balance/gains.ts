import { errorFunction } from 'simple-statistics';
import { Z_95 } from '../intervals.ts';
import type { Estimate, Verdict } from './types.ts';

/** The chance that is allowed of any false claim among all the cards. */
const RISK = 0.05;

/** Whole-number sums of what pairs of matches gained, in half wins, so that batches add up alike in any order. */
export class Gains {
  pairs = 0;
  #sum = 0;
  #squares = 0;

  add(halves: readonly number[]): void {
    for (const gain of halves) {
      this.#sum += gain;
      this.#squares += gain * gain;
    }
    this.pairs += halves.length;
  }

  get mean(): number {
    return this.pairs === 0 ? 0 : this.#sum / 2 / this.pairs;
  }

  /** The mean of each pair's gain squared, which for a card near the middle is its variance. */
  get meanSquare(): number {
    return this.#squares / 4 / this.pairs;
  }

  /**
   * The mean with an interval of `z` standard errors. As in Bonett and Price's interval for paired proportions, a few
   * imagined pairs won and as many lost keep it honest when the real pairs are few or all alike.
   */
  estimate(z: number = Z_95): Estimate {
    const imagined = (2 * z * z) / 3;
    const pairs = this.pairs + imagined;
    const centre = this.#sum / 2 / pairs;
    const reach = z * Math.sqrt(((this.#squares / 4 + imagined) / pairs - centre * centre) / pairs);
    const impact = this.mean;
    return { impact, low: Math.min(impact, centre - reach), high: Math.max(impact, centre + reach) };
  }

  /** The standard error of the mean. */
  get error(): number {
    return reachOf(this.estimate()) / Z_95;
  }
}

/** How far the farther end of the interval lies from the estimate. */
export function reachOf({ impact, low, high }: Estimate): number {
  return Math.max(impact - low, high - impact);
}

export function verdictOf({ low, high }: Estimate, margin: number): Verdict {
  if (low > margin) return 'strong';
  return high < -margin ? 'weak' : 'ok';
}

/** How many standard errors make each of that many two-sided claims sure (Bonferroni's correction). */
export function sureZ(claims: number): number {
  let [low, high] = [0, 10];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (1 - errorFunction(middle / Math.SQRT2) > RISK / claims) low = middle;
    else high = middle;
  }
  return high;
}
