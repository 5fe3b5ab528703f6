import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import type { Game } from '../core/game.ts';
import type { Pool } from './pool.ts';

const require = createRequire(import.meta.url);

export async function threadPool({ source }: Game, size: number): Promise<Pool> {
  const threads = new Piscina({
    filename: require.resolve('#lab-thread'),
    workerData: source,
    minThreads: size,
    maxThreads: size,
    concurrentTasksPerWorker: 2,
    recordTiming: false,
  });
  await Promise.all(Array.from({ length: 2 * size }, () => threads.run(undefined, { name: 'ready' })));
  return { size, run: (task) => threads.run(task), close: () => threads.destroy() };
}
