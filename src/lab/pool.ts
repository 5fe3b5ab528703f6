import { availableParallelism } from 'node:os';
import type { Game } from '../core/game.ts';
import { type JobName, type ResultOf, runTask, type Task } from './jobs.ts';
import { wholeNumber } from './limits.ts';

/** Somewhere to run one game's tasks. */
export interface Pool {
  /** How many tasks run at once. */
  readonly size: number;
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

/** Resolves once every worker is ready to play. */
export async function openPool(game: Game, workers: number): Promise<Pool> {
  const pool = workers === 1 ? inlinePool(game) : await (await import('./threads.ts')).threadPool(game, workers);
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
  workers: number | undefined,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const pool = await openPool(game, workersOf(workers));
  return work(pool).finally(() => pool.close());
}
