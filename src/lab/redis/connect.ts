import { once } from 'node:events';
import { Redis, type RedisOptions, ReplyError } from 'ioredis';
import { InputError } from '../../core/errors.ts';
import type { RedisAddress } from './address.ts';

const ANSWER_MILLISECONDS = 4000;
const RETRY_MILLISECONDS = 500;

/** A command fails, rather than waits, while Redis is away, and is never sent twice. */
export const PROMPT: RedisOptions = {
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  commandTimeout: ANSWER_MILLISECONDS,
  socketTimeout: 2 * ANSWER_MILLISECONDS,
};

/** A command waits for as long as Redis is away. Blocking reads need this. */
export const PATIENT: RedisOptions = { maxRetriesPerRequest: null };

function advice(error: Error): string {
  const { message } = error;
  if (/^(NOAUTH|WRONGPASS)/.test(message))
    return 'it needs the right password. Put it in CARDWRIGHT_REDIS_PASSWORD, or in the URL as in redis://:PASSWORD@HOST:PORT.';
  if (error instanceof ReplyError) return `it answers "${message.split(', with args')[0]}".`;
  // Only the system's own errors, such as ECONNREFUSED, mean anything to a reader.
  const { code } = error as NodeJS.ErrnoException;
  return `${code === undefined || code === 'ABORT_ERR' ? 'no answer' : `no connection (${code})`}. Check the address, and that Redis is running there.`;
}

/** Says why Redis could not be used, and names it without its password. */
export function redisError({ shown }: RedisAddress, error: Error): InputError {
  return new InputError(`Cannot use Redis at ${shown}: ${advice(error)}`);
}

export function optionsFor({ shown: _, ...place }: RedisAddress, manner: RedisOptions): RedisOptions {
  return {
    ...place,
    ...manner,
    // The Socket.IO adapter reads replies in this version's shapes.
    protocol: 2,
    disconnectTimeout: 0,
    retryStrategy: () => RETRY_MILLISECONDS,
  };
}

async function connect(address: RedisAddress, manner: RedisOptions): Promise<Redis> {
  const redis = new Redis(optionsFor(address, manner));
  // Each command reports its own failure. Without a listener, ioredis prints every attempt to reconnect.
  redis.on('error', () => {});
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(ANSWER_MILLISECONDS) });
    return redis;
  } catch (error) {
    redis.disconnect();
    throw redisError(address, error as Error);
  }
}

/**
 * Opens a connection of each manner, or none: it fails within seconds if Redis is not there. Once made, a connection
 * mends itself until `disconnect` is called.
 */
export async function connectAll(address: RedisAddress, manners: readonly RedisOptions[]): Promise<Redis[]> {
  const opened: Redis[] = [];
  try {
    for (const manner of manners) opened.push(await connect(address, manner));
    return opened;
  } catch (error) {
    for (const redis of opened) redis.disconnect();
    throw error;
  }
}

/** Says once that Redis has gone, and once that it is back. */
export function reportOutages(redis: Redis, { shown }: RedisAddress, report?: (message: string) => void): void {
  redis.once('reconnecting', function lost() {
    report?.(`Lost Redis at ${shown}. Trying again until it is back.`);
    redis.once('ready', () => {
      report?.(`Redis at ${shown} is back.`);
      redis.once('reconnecting', lost);
    });
  });
}
