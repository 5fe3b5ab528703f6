import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Job, Worker } from 'bullmq';
import { ReplyError } from 'ioredis';
import { LRUCache } from 'lru-cache';
import { InputError } from '../../core/errors.ts';
import { loadRuleset } from '../../sheets/ruleset-file.ts';
import { GAMES_KEPT } from '../limits.ts';
import { workersOf } from '../pool/pool.ts';
import { rethrow, startThreads } from '../pool/threads.ts';
import type { WorkerOptions, Working } from '../pool/worker.ts';
import { redisAddress } from './address.ts';
import { connectAll, PATIENT, PROMPT, redisError, reportOutages } from './connect.ts';
import {
  type Errand,
  keepQueue,
  PREFIX,
  packReply,
  QUEUE,
  type Reply,
  sheetsKey,
  VERSION,
  workersIn,
} from './queue.ts';
import { BEAT_MILLISECONDS, LEASE_MILLISECONDS } from './roster.ts';

export async function takeBatches({ redis: url, workers, ruleset, report }: WorkerOptions): Promise<Working> {
  const address = redisAddress(url);
  const hand = { id: randomUUID(), version: VERSION, threads: workersOf(workers) };
  const own = ruleset === undefined ? undefined : (await loadRuleset(ruleset)).file;
  const [redis, patient] = await connectAll(address, [PROMPT, PATIENT]);
  // Even one worker gets a thread, so that this one is always free to renew the locks on its jobs.
  const threads = await startThreads(hand.threads, { ruleset: own?.path });
  const sheetsByHash = new LRUCache<string, string>({
    max: GAMES_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (hash) => (await redis.get(sheetsKey(hash))) ?? undefined,
  });

  async function run(hash: string, sheets: string, code: string | undefined, task: Errand['task']): Promise<unknown> {
    if (code !== undefined && code !== own?.digest) {
      const has = own === undefined ? 'was started without it' : 'has a different file';
      throw new InputError(
        `This game has a ruleset of its own, and a worker ${has}. Give each the same --ruleset FILE.`,
      );
    }
    return threads.run({ hash, sheets, ownRules: code !== undefined, task }, { name: 'runWithSheets' }).catch(rethrow);
  }

  /** If it throws or says nothing, the job is dropped, and a submitter that still wants it sends it again. */
  async function play({ id = '', data: { hash, code, task, replyTo } }: Job<Errand>): Promise<void> {
    const [sheets] = await Promise.all([sheetsByHash.fetch(hash), keepQueue(redis, [id])]);
    if (sheets === undefined) return;
    const reply: Reply = await run(hash, sheets, code, task).then(
      (result) => ({ id, result }),
      (error) =>
        error instanceof InputError ? { id, error: error.message, refused: true } : { id, error: String(error) },
    );
    if (!stopped) await redis.publish(replyTo, packReply(reply));
  }

  let stopped = false;
  const taker = new Worker<Errand>(QUEUE, play, {
    connection: patient,
    prefix: PREFIX,
    // A second job for each thread waits here, so that none idles while a message travels.
    concurrency: 2 * hand.threads,
    lockDuration: LEASE_MILLISECONDS,
    lockRenewTime: BEAT_MILLISECONDS,
    // Each beat makes this check, since the keys that it writes must then be set to expire.
    skipStalledCheck: true,
    stalledInterval: BEAT_MILLISECONDS / 2,
    runRetryDelay: BEAT_MILLISECONDS,
    removeOnComplete: { count: 0 },
    removeOnFail: { count: 0 },
  });
  // A lost connection is reported below, once. What Redis refuses would otherwise be tried again in silence.
  const tell = (error: Error): void => {
    if (error instanceof ReplyError) report?.(redisError(address, error).message);
  };
  taker.on('error', tell).on('failed', (_, error) => tell(error));

  const roster = workersIn(redis);
  async function beat(): Promise<void> {
    await roster.sign(hand);
    await taker.getBackend().moveStalledJobsToWait();
    await keepQueue(redis);
  }
  const timer = setInterval(() => beat().catch(() => {}), BEAT_MILLISECONDS);

  async function close(): Promise<void> {
    clearInterval(timer);
    // Batches that take longer than this are left for another worker.
    const finished = Promise.allSettled([roster.leave(hand), taker.close()]);
    await Promise.race([finished, sleep(LEASE_MILLISECONDS, undefined, { ref: false })]);
    stopped = true;
    await Promise.allSettled([keepQueue(redis), threads.destroy()]);
    redis.disconnect();
    patient.disconnect();
  }

  await beat().catch(async (error) => {
    await close();
    throw redisError(address, error);
  });
  reportOutages(redis, address, report);
  return { redis: address.shown, threads: hand.threads, version: VERSION, close };
}
