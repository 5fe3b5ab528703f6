import { tally } from '../../core/tally.ts';

export function count<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.reduce((sum, item) => sum + +holds(item), 0);
}

/** The most frequent item; of several, the first to occur. */
export function commonest<Item>(items: readonly Item[]): Item | undefined {
  return [...tally(items)].sort((a, b) => b[1] - a[1])[0]?.[0];
}
