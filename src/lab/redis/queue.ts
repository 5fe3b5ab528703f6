/** What a submitter and its workers agree on. */
import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { QueueKeys } from 'bullmq';
import type { Redis } from 'ioredis';
import manifest from '../../../package.json' with { type: 'json' };
import { digest } from '../../core/replay.ts';
import type { Task } from '../pool/jobs.ts';
import { THREAD_FILE } from '../pool/threads.ts';
import { Roster } from './roster.ts';

/**
 * The release and its engine's code. The thread's file names each chunk that it imports by a hash of the contents, so
 * two builds of one release differ here if they could play differently.
 */
export const VERSION = `${manifest.version}+${digest(readFileSync(THREAD_FILE, 'utf8')).slice(0, 8)}`;

export const PREFIX = 'cardwright:lab';
/** Each version has a queue of its own, so no worker is ever given another's batch. */
export const QUEUE = `v${VERSION}`;
/** Every key expires this long after its last use, so that processes which are killed leave nothing behind. */
export const KEEP_SECONDS = 60;

export interface Errand {
  /** The hash of the game's sheets. */
  readonly hash: string;
  /** For a ruleset of one's own: the digest of the file that the worker must have been started with. */
  readonly code?: string;
  readonly task: Task;
  /** The channel on which to publish the `Reply`. */
  readonly replyTo: string;
}

export interface Reply {
  /** The job's. */
  readonly id: string;
  readonly result?: unknown;
  readonly error?: string;
  /** Set if the error is an `InputError`'s message. */
  readonly refused?: boolean;
}

/** A survey's reply can be tens of megabytes as text, and Redis drops a subscriber that is sent so much at once. */
export const packReply = (reply: Reply): Buffer => deflateSync(JSON.stringify(reply), { level: 1 });
export const unpackReply = (bytes: Buffer): Reply => JSON.parse(inflateSync(bytes).toString());

export interface Hand {
  readonly id: string;
  readonly version: string;
  readonly threads: number;
}

export const sheetsKey = (hash: string): string => `${PREFIX}:sheets:${hash}`;

/** Workers of every version. */
export const workersIn = (redis: Redis): Roster<Hand> => new Roster(redis, `${PREFIX}:workers`);

const keys = new QueueKeys(PREFIX);
// One key has a short life of its own. While it exists, BullMQ does not look for the jobs of dead workers.
const { 'stalled-check': _, ...lasting } = keys.getKeys(QUEUE);
const QUEUE_KEYS = Object.values(lasting);
const KEEP = "for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, ARGV[1]) end";

/** Sets the queue's keys, and those of some jobs, to expire. BullMQ would keep them for ever. */
export async function keepQueue(redis: Redis, jobs: readonly string[] = []): Promise<void> {
  const kept = [...QUEUE_KEYS, ...jobs.map((id) => keys.toKey(QUEUE, id))];
  await redis.eval(KEEP, kept.length, ...kept, KEEP_SECONDS);
}
