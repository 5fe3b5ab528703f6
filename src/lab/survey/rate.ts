import { type Interval, proportionInterval } from '../intervals.ts';

/** A share of some matches, with its 95% interval. A draw may count as half, which only makes the interval cautious. */
export interface Rate extends Interval {
  readonly value: number;
  readonly matches: number;
}

export function rateOf(count: number, matches: number): Rate {
  if (matches === 0) return { value: 0, low: 0, high: 1, matches };
  return { value: count / matches, ...proportionInterval(count, matches), matches };
}

export function rateAmong<Item>(items: readonly Item[], counts: (item: Item) => number | boolean): Rate {
  return rateOf(
    items.reduce((sum, item) => sum + +counts(item), 0),
    items.length,
  );
}
