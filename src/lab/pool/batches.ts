import type { Batch } from '../simulate/tally.ts';
import type { Pool } from './pool.ts';

/** Long enough to hide the cost of a message, short enough for smooth progress and a prompt cancel. */
const BATCH_MILLISECONDS = 40;
/** A message costs more across a network, and a round trip alone may take as long as a local batch. */
const FAR_BATCH_MILLISECONDS = 400;

/**
 * Shares the matches of `range` among the pool's workers. Batches are sized by how fast they come back, so `play`
 * must give the same total however the range is split. Rejects with the signal's reason when it is aborted.
 */
export async function inBatches(
  pool: Pool,
  range: Batch,
  play: (batch: Batch) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const end = range.first + range.count;
  let next = range.first;
  let done = 0;
  let size = 1;
  let feeders = 0;
  const milliseconds = pool.farThreads === undefined ? BATCH_MILLISECONDS : FAR_BATCH_MILLISECONDS;
  const threads = pool.farThreads ?? (() => pool.size);
  // A second feeder for each thread keeps a batch waiting, so that no worker idles while a message travels.
  const wanted = (): number => (pool.size === 1 && pool.farThreads === undefined ? 1 : 2 * threads());

  await new Promise<void>((resolve, reject) => {
    async function feed(): Promise<void> {
      while (next < end) {
        signal?.throwIfAborted();
        const batch = { first: next, count: Math.min(size, Math.ceil((end - next) / threads())) };
        next += batch.count;
        const started = performance.now();
        await play(batch);
        done += batch.count;
        pool.foresee?.(range.count / done - 1);
        const fitting = (batch.count * milliseconds) / (performance.now() - started);
        size = Math.max(1, Math.min(8 * size, Math.floor(fitting)));
        hire();
      }
      if (--feeders === 0) resolve();
    }
    function hire(): void {
      while (next < end && feeders < wanted()) {
        feeders++;
        feed().catch(reject);
      }
    }
    if (next < end) hire();
    else resolve();
  });
}
