import { wrap } from 'comlink';
import { InputError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import type { JobName, ResultOf, Task } from '../../../lab/pool/jobs.ts';
import type { Pool } from '../../../lab/pool/pool.ts';
import type { Player } from './lab-worker.ts';

/** Lends `work` a Web Worker for each core. An abort ends them in mid-task, and rejects at once with its reason. */
export async function withWorkers<Result>(
  { source, seating }: Game,
  signal: AbortSignal,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const hands = Array.from({ length: navigator.hardwareConcurrency }, () => {
    const worker = new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' });
    return { worker, player: wrap<Player>(worker), tasks: 0 };
  });
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    for (const { worker } of hands)
      worker.onerror = () =>
        reject(new InputError('The bots could not start. Check that Cardwright is still running, then try again.'));
  });
  const pool: Pool = {
    size: hands.length,
    // Long batches keep the workers busy while the page draws, and cost nothing when a stop ends them anyway.
    farThreads: () => hands.length,
    run<Name extends JobName>(task: Task<Name>): Promise<ResultOf<Name>> {
      const hand = hands.reduce((least, one) => (one.tasks < least.tasks ? one : least));
      hand.tasks++;
      return hand.player.run({ ...task, seating }).finally(() => hand.tasks--) as Promise<ResultOf<Name>>;
    },
    async close(): Promise<void> {
      for (const { worker } of hands) worker.terminate();
    },
  };
  const working = Promise.all(hands.map(({ player }) => player.learn(source))).then(() => work(pool));
  return Promise.race([working, stopped]).finally(pool.close);
}
