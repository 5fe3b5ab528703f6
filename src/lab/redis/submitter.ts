import { randomUUID } from 'node:crypto';
import { Queue } from 'bullmq';
import { type Redis, ReplyError } from 'ioredis';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { digest } from '../../core/replay.ts';
import { series } from '../../core/words.ts';
import type { JobName, ResultOf, Task } from '../pool/jobs.ts';
import type { Pool } from '../pool/pool.ts';
import { type RedisAddress, redisAddress } from './address.ts';
import { connectAll, PROMPT, redisError } from './connect.ts';
import type { Errand, Hand, Reply } from './queue.ts';
import { KEEP_SECONDS, keepQueue, PREFIX, QUEUE, sheetsKey, unpackReply, VERSION, workersIn } from './queue.ts';
import { BEAT_MILLISECONDS } from './roster.ts';

/** The beats to wait for a first worker, which may have been started a moment ago. */
const BEATS_TO_START = 3;
/** The beats to wait, in mid-run, for Redis or a worker to come back. */
const BEATS_TO_RETURN = 10;

interface Awaited {
  readonly errand: Errand;
  /** The beats that it has waited through. */
  beats: number;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

function noWorker({ shown }: RedisAddress, others: readonly Hand[]): InputError {
  const start = `cardwright worker --redis ${shown}`;
  if (others.length === 0) return new InputError(`No worker is connected to ${shown}. Start one with: ${start}`);
  const versions = series([...new Set(others.map(({ version }) => version))]);
  return new InputError(
    `This is Cardwright ${VERSION}, and the workers at ${shown} run ${versions}, which may play differently. ` +
      `Start a worker of this version with: ${start}`,
  );
}

/** Hands tasks to workers. A task may be played twice, if a worker or a reply is lost, but is answered once. */
class Submitter {
  /** Those of this version's workers, when last seen. */
  threads = 0;
  readonly #name = randomUUID();
  readonly #replyTo = `${PREFIX}:replies:${this.#name}`;
  readonly #awaited = new Map<string, Awaited>();
  readonly #stop = new AbortController();
  readonly #queue: Queue<Errand>;
  readonly #sheets: string;
  readonly #hash: string;
  readonly #code: string | undefined;
  #jobs = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    game: Game,
    private readonly address: RedisAddress,
    private readonly redis: Redis,
    private readonly listener: Redis,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.#sheets = JSON.stringify(game.source);
    this.#hash = digest(this.#sheets);
    this.#code = game.own?.file?.digest;
    this.#queue = new Queue(QUEUE, {
      connection: redis,
      prefix: PREFIX,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 100 } },
    });
    this.#queue.on('error', () => {});
    listener.on('messageBuffer', (_, bytes) => this.#hear(unpackReply(bytes)));
    signal?.addEventListener('abort', () => this.#fail(signal.reason), { signal: this.#stop.signal });
  }

  /** Resolves once a worker is there to play. */
  async start(): Promise<void> {
    await Promise.all([this.listener.subscribe(this.#replyTo), this.#queue.waitUntilReady()]).catch((error) => {
      throw redisError(this.address, error);
    });
    for (let beats = 0, fault = await this.#tend(); fault !== undefined; fault = await this.#tend()) {
      if (++beats > BEATS_TO_START) throw fault;
      await new Promise((resolve) => setTimeout(resolve, BEAT_MILLISECONDS));
      this.signal?.throwIfAborted();
    }
    this.#beatOn(0);
  }

  run<Name extends JobName>(task: Task<Name>): Promise<ResultOf<Name>> {
    return new Promise<unknown>((resolve, reject) => {
      this.#stop.signal.throwIfAborted();
      const id = `${this.#name}-${this.#jobs++}`;
      const errand = { hash: this.#hash, code: this.#code, task, replyTo: this.#replyTo };
      this.#awaited.set(id, { errand, beats: 0, resolve, reject });
      // If Redis is away, a later beat sends it. If Redis refuses, as when it is full, waiting will not help.
      this.#send([[id, errand]]).catch((error) => {
        if (error instanceof ReplyError) this.#fail(redisError(this.address, error));
      });
    }) as Promise<ResultOf<Name>>;
  }

  async close(): Promise<void> {
    this.#fail(new Error('The pool is closed.'));
    // A job that is being played cannot be removed, and goes when it ends.
    await Promise.allSettled([...this.#awaited.keys()].map((id) => this.#queue.remove(id)));
    await Promise.allSettled([keepQueue(this.redis), this.#queue.close()]);
    this.redis.disconnect();
    this.listener.disconnect();
  }

  /** BullMQ ignores a job whose id it still holds, so sending one again does nothing unless it was lost. */
  async #send(jobs: readonly (readonly [string, Errand])[]): Promise<void> {
    await Promise.all(jobs.map(([jobId, errand]) => this.#queue.add(errand.task.job, errand, { jobId })));
    await keepQueue(
      this.redis,
      jobs.map(([id]) => id),
    );
  }

  #hear({ id, result, error, refused }: Reply): void {
    const awaited = this.#awaited.get(id);
    this.#awaited.delete(id);
    if (error === undefined) awaited?.resolve(result);
    else awaited?.reject(refused ? new InputError(error) : new Error(`A worker failed: ${error}`));
  }

  #fail(reason: unknown): void {
    this.#stop.abort(reason);
    clearTimeout(this.#timer);
    for (const { reject } of this.#awaited.values()) reject(reason);
  }

  /** Keeps the sheets and the waiting jobs in Redis, and counts the workers. Gives what is wrong, if anything is. */
  async #tend(): Promise<InputError | undefined> {
    const { redis, address } = this;
    try {
      const hands = await workersIn(redis).living();
      const threads = hands.reduce((sum, hand) => sum + (hand.version === VERSION ? hand.threads : 0), 0);
      if (threads === 0) return noWorker(address, hands);
      this.threads = threads;
      const key = sheetsKey(this.#hash);
      if ((await redis.expire(key, KEEP_SECONDS)) === 0) await redis.set(key, this.#sheets, 'EX', KEEP_SECONDS);
      const late = [...this.#awaited].filter(([, awaited]) => awaited.beats++ > 0);
      if (!this.#stop.signal.aborted) await this.#send(late.map(([id, { errand }]) => [id, errand]));
      return undefined;
    } catch (error) {
      return redisError(address, error as Error);
    }
  }

  #beatOn(missed: number): void {
    if (this.#stop.signal.aborted) return;
    this.#timer = setTimeout(async () => {
      const fault = await this.#tend();
      if (fault !== undefined && missed >= BEATS_TO_RETURN) this.#fail(fault);
      this.#beatOn(fault === undefined ? 0 : missed + 1);
    }, BEAT_MILLISECONDS);
  }
}

/** A pool of every `cardwright worker` of this version that is connected to that Redis. */
export async function redisPool(game: Game, url: string, signal?: AbortSignal): Promise<Pool> {
  const address = redisAddress(url);
  const [redis, listener] = await connectAll(address, [PROMPT, PROMPT]);
  const submitter = new Submitter(game, address, redis, listener, signal);
  await submitter.start().catch(async (error) => {
    await submitter.close();
    throw error;
  });
  return {
    size: submitter.threads,
    farThreads: () => submitter.threads,
    run: (task) => submitter.run(task),
    close: () => submitter.close(),
  };
}
