export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The normal quantile that leaves 2.5% in each tail. */
export const Z_95 = 1.959963984540054;

/** Wilson's 95% interval for a proportion, which stays honest near 0 and 1. */
export function proportionInterval(successes: number, trials: number): Interval {
  const square = Z_95 ** 2;
  const centre = (successes + square / 2) / (trials + square);
  const reach = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + square / 4)) / (trials + square);
  return { low: successes === 0 ? 0 : centre - reach, high: successes === trials ? 1 : centre + reach };
}
