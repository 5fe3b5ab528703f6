/** What the lab asks of Node. The library's browser build has `browser-host.ts` in this file's place. */
import { availableParallelism } from 'node:os';
import type { Game } from '../../core/game.ts';
import type { Pool, PoolOptions } from './pool.ts';

export const cores: () => number = availableParallelism;

/** Resolves once the thread's other work has had its turn. */
export const giveWay = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** A pool on other threads, or on other machines. */
export async function poolElsewhere(game: Game, size: number, { redis, signal }: PoolOptions): Promise<Pool> {
  if (redis !== undefined) return (await import('../redis/submitter.ts')).redisPool(game, redis, signal);
  return (await import('./threads.ts')).threadPool(game, size);
}
