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

/** The items that share each key, in order of first appearance. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [item]);
    else group.push(item);
  }
  return groups;
}
