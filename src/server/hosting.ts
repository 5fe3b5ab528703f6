import type { Server } from 'node:http';
import { InputError } from '../core/errors.ts';
import { dataFolder } from '../profile/file.ts';
import type { Limits } from './online/limits.ts';
import type { Online, OnlineOptions } from './online/online.ts';

export interface HostingOptions {
  /** The folder of the database of rooms. By default `CARDWRIGHT_DATA`, or the user's data folder. */
  readonly data?: string;
  /** `redis://HOST:PORT`. Rooms are then kept there and not in `data`, and shared by every server that is given it. */
  readonly redis?: string;
  /** Uses a Redis whose settings are hidden, or could lose an acknowledged move. Otherwise such a one is refused. */
  readonly trustRedis?: boolean;
  /** Any that should differ from the usual ones. */
  readonly limits?: Partial<Limits>;
}

/**
 * Loads Socket.IO and the database, and starts the rooms. If nobody else can reach the server and no folder was named,
 * a database that cannot be opened only leaves it without rooms: that should stop nobody from playing alone.
 */
export async function openOnline(
  server: Server,
  { data = process.env.CARDWRIGHT_DATA, redis, ...options }: HostingOptions & Omit<OnlineOptions, 'log'>,
): Promise<Online | undefined> {
  if (redis !== undefined) {
    const [{ hostOnline }, { RedisCluster }] = await Promise.all([
      import('./online/online.ts'),
      import('./online/redis/redis-cluster.ts'),
    ]);
    const cluster = await RedisCluster.open(redis, options.report, options.trustRedis);
    return hostOnline(server, { ...options, cluster, log: cluster.log });
  }
  try {
    const [{ hostOnline }, { SqliteLog }] = await Promise.all([
      import('./online/online.ts'),
      import('./online/sqlite-log.ts'),
    ]);
    return hostOnline(server, { ...options, log: await SqliteLog.open(dataFolder(data)) });
  } catch (error) {
    if (!(error instanceof InputError) || data || options.gate.addresses().length > 0) throw error;
    options.report(`Online play is off. ${error.message}`);
    return undefined;
  }
}
