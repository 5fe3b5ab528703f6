import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { GameSource } from '../../core/source.ts';
import type { Pool } from './pool.ts';

const require = createRequire(import.meta.url);

export const THREAD_FILE = require.resolve('#lab-thread');

/** What a thread starts with: the one game that it plays, if there is one, and the path of a ruleset of one's own. */
export interface ThreadData {
  readonly source?: GameSource;
  readonly ruleset?: string;
}

/** An `InputError` crosses from a thread as a plain error, which names that class as its cause. */
export function rethrow(error: Error): never {
  throw error.cause === InputError.name ? new InputError(error.message) : error;
}

/** Resolves once every thread is ready to play. */
export async function startThreads(size: number, workerData: ThreadData): Promise<Piscina> {
  const threads = new Piscina({
    filename: THREAD_FILE,
    workerData,
    minThreads: size,
    maxThreads: size,
    concurrentTasksPerWorker: 2,
    recordTiming: false,
  });
  await Promise.all(Array.from({ length: 2 * size }, () => threads.run(undefined, { name: 'ready' })));
  return threads;
}

export async function threadPool({ source, own }: Game, size: number): Promise<Pool> {
  const threads = await startThreads(size, { source, ruleset: own?.file?.path });
  return { size, run: (task) => threads.run(task).catch(rethrow), close: () => threads.destroy() };
}
