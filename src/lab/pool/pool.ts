import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { wholeNumber } from '../limits.ts';
import { cores, giveWay, poolElsewhere } from './host.ts';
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
      await giveWay();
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

async function poolFor(game: Game, options: PoolOptions): Promise<Pool> {
  const size = workersFor(game, options.workers);
  if (size === 1 && options.redis === undefined) return inlinePool(game);
  if (isTiedToThread(game))
    throw new InputError('Other threads load a ruleset from its file. Give loadGame the path as its "ruleset" option.');
  return poolElsewhere(game, size, options);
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
  return wholeNumber('workers', asked ?? Math.min(cores(), MOST_WORKERS), MOST_WORKERS);
}

const isTiedToThread = ({ own }: Game): boolean => own !== undefined && own.file === undefined;

/** As `workersOf`, but by default 1 for a ruleset that no other thread could load. */
export const workersFor = (game: Game, asked: number | undefined): number =>
  workersOf(asked ?? (isTiedToThread(game) ? 1 : undefined));

/** Opens a pool for the length of some work. */
export async function withPool<Result>(
  game: Game,
  options: PoolOptions,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const pool = await openPool(game, options);
  return work(pool).finally(() => pool.close());
}
