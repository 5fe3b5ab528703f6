import { availableParallelism } from 'node:os';
import type { Game } from '../../core/game.ts';
import { wholeNumber } from '../limits.ts';
import { type JobName, type ResultOf, runTask, type Task } from './jobs.ts';

/** Somewhere to run one game's tasks. */
export interface Pool {
  /** How many tasks run at once. */
  readonly size: number;
  /** Set when tasks are slow to reach the workers, as across a network, where they also come and go: how many run at once just now. */
  readonly farThreads?: () => number;
  run<Name extends JobName>(task: Task<Name>): Promise<ResultOf<Name>>;
  close(): Promise<void>;
}

/** Runs tasks on the calling thread, letting its other work through between them. */
function inlinePool(game: Game): Pool {
  return {
    size: 1,
    run: async (task) => {
      await new Promise((resolve) => setImmediate(resolve));
      return runTask(game, task);
    },
    close: async () => {},
  };
}

/** Where matches are played. None of it changes a result. */
export interface PoolOptions {
  /** Threads to play on. Default: the number of cores. */
  readonly workers?: number;
  /** `redis://HOST:PORT`. Each `cardwright worker` connected there plays, in place of threads here. */
  readonly redis?: string;
  readonly signal?: AbortSignal;
}

async function poolFor(game: Game, { workers, redis, signal }: PoolOptions): Promise<Pool> {
  const size = workersOf(workers);
  if (redis !== undefined) return (await import('../redis/submitter.ts')).redisPool(game, redis, signal);
  return size === 1 ? inlinePool(game) : (await import('./threads.ts')).threadPool(game, size);
}

/** Resolves once every worker is ready to play. */
export async function openPool(game: Game, options: PoolOptions): Promise<Pool> {
  const pool = await poolFor(game, options);
  const { seating } = game;
  return seating === undefined ? pool : { ...pool, run: (task) => pool.run({ ...task, seating }) };
}

const MOST_WORKERS = 256;

/** The number asked for, checked; by default, the number of cores. */
export function workersOf(asked: number | undefined): number {
  return wholeNumber('workers', asked ?? Math.min(availableParallelism(), MOST_WORKERS), MOST_WORKERS);
}

/** Opens a pool for the length of some work. */
export async function withPool<Result>(
  game: Game,
  options: PoolOptions,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const pool = await openPool(game, options);
  return work(pool).finally(() => pool.close());
}
