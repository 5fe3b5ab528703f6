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
  /** Set when threads may start in mid-work: the milliseconds that work has stood still for them. */
  readonly waited?: () => number;
  /** Told how much of the present work is still to do, as a multiple of what has been done. */
  readonly foresee?: (multiple: number) => void;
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

/** Play is slow until the engine has warmed up, so its first moments say little about the rest. */
const TRIAL_MILLISECONDS = 500;
/** Each thread must compile the game and warm up too, which only this much work repays. */
const LONG_MILLISECONDS = 2000;

/** Plays on the calling thread at first, so that short work never waits for threads. */
function growingPool(game: Game, size: number, open: () => Promise<Pool>): Pool {
  let [played, ahead, waited, closed] = [0, 0, 0, false];
  let threads: Promise<Pool> | undefined;
  return {
    size,
    waited: () => waited,
    foresee: (multiple) => (ahead = multiple),
    async run(task) {
      if (threads === undefined) await giveWay();
      if (closed) throw new Error('The pool is closed.');
      const started = performance.now();
      const short = played < TRIAL_MILLISECONDS || Math.max(played, played * ahead) < LONG_MILLISECONDS;
      if (short && threads === undefined) {
        const result = runTask(game, task);
        played += performance.now() - started;
        return result;
      }
      threads ??= open().finally(() => (waited = performance.now() - started));
      return (await threads).run(task);
    },
    async close() {
      closed = true;
      await (await threads)?.close();
    },
  };
}

/** Where matches are played. None of it changes a result. */
export interface PoolOptions {
  /** Threads to play on. Default: the number of cores, once the work has proved long enough to need them. */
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
  const open = (): Promise<Pool> => poolElsewhere(game, size, options);
  return options.workers === undefined && options.redis === undefined ? growingPool(game, size, open) : open();
}

/** Resolves once the pool is ready to play. */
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
