/** How many times each item occurs, in the order in which they first do. */
export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The items, less one for each of `gone`. */
export function without<Item>(items: Iterable<Item>, gone: Iterable<Item>): Item[] {
  const owed = tally(gone);
  return [...items].filter((item) => {
    const count = owed.get(item) ?? 0;
    if (count > 0) owed.set(item, count - 1);
    return count === 0;
  });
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
