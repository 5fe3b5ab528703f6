import type { Watching } from './options.ts';

/** How many images are worked on at once. */
const AT_ONCE = 4;

/** Maps a few at a time, and pauses between them so that a stop can be heard. */
export async function inBatches<Item, Result>(
  items: readonly Item[],
  { signal }: Watching,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let first = 0; first < items.length; first += AT_ONCE) {
    if (signal !== undefined) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    results.push(...(await Promise.all(items.slice(first, first + AT_ONCE).map(work))));
  }
  return results;
}
