import type { Game } from '../../../core/game.ts';
import type { JobName, ResultOf, Task } from '../../../lab/pool/jobs.ts';
import type { Pool } from '../../../lab/pool/pool.ts';
import { threadOf } from '../../thread.ts';
import type { Player } from './lab-worker.ts';

/** Lends `work` a Web Worker for each core. An abort ends them in mid-task, and rejects at once with its reason. */
export async function withWorkers<Result>(
  { source, seating }: Game,
  signal: AbortSignal,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const hands = Array.from({ length: navigator.hardwareConcurrency }, () => {
    const worker = new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' });
    return { ...threadOf<Player>(worker, 'The bots', (player) => player.learn(source)), tasks: 0 };
  });
  const stopped = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const pool: Pool = {
    size: hands.length,
    // Long batches keep the workers busy while the page draws, and cost nothing when a stop ends them anyway.
    farThreads: () => hands.length,
    run<Name extends JobName>(task: Task<Name>): Promise<ResultOf<Name>> {
      const hand = hands.reduce((least, one) => (one.tasks < least.tasks ? one : least));
      hand.tasks++;
      const running = hand.ask((player) => player.run({ ...task, seating }));
      return running.finally(() => hand.tasks--) as Promise<ResultOf<Name>>;
    },
    async close(): Promise<void> {
      for (const hand of hands) hand.close();
    },
  };
  return Promise.race([work(pool), stopped]).finally(pool.close);
}
