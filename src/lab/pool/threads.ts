import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import type { Game } from '../../core/game.ts';
import type { GameSource } from '../../core/source.ts';
import type { Pool } from './pool.ts';

const require = createRequire(import.meta.url);

export const THREAD_FILE = require.resolve('#lab-thread');

/** Resolves once every thread is ready to play. */
export async function startThreads(size: number, source?: GameSource): Promise<Piscina> {
  const threads = new Piscina({
    filename: THREAD_FILE,
    workerData: source,
    minThreads: size,
    maxThreads: size,
    concurrentTasksPerWorker: 2,
    recordTiming: false,
  });
  await Promise.all(Array.from({ length: 2 * size }, () => threads.run(undefined, { name: 'ready' })));
  return threads;
}

export async function threadPool({ source }: Game, size: number): Promise<Pool> {
  const threads = await startThreads(size, source);
  return { size, run: (task) => threads.run(task), close: () => threads.destroy() };
}
