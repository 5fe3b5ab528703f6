import type { Redis } from 'ioredis';
import { type Log, LogUnavailable } from '../../../online/log.ts';
import type { Peers } from './peers.ts';

const PREFIX = 'cardwright:log:';

// A stream is a list. Its life is given as a length of time, so Redis's clock need not agree with the servers'.
const APPEND = `
  if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
  redis.call('RPUSH', KEYS[1], ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
  return 1`;
const KEEP = `
  local left = redis.call('PTTL', KEYS[1])
  if left == -2 then return 0 end
  if left < tonumber(ARGV[1]) then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
  return 1`;

interface Followed {
  readonly followers: Set<() => void>;
  /** Its length, as far as this server has been shown it. */
  seen: number;
}

const lifeUntil = (expires: number): number => Math.ceil(expires - Date.now());

/** The log in Redis. It is as durable as Redis is set to be. Every failure is a `LogUnavailable`. */
export class RedisLog implements Log {
  readonly #followed = new Map<string, Followed>();

  constructor(
    private readonly redis: Redis,
    private readonly peers: Peers,
    private readonly onFailure: (error: Error) => void,
  ) {
    peers.on('grown', (stream) => this.#wake(stream));
  }

  async append(stream: string, position: number, entry: unknown, expires: number): Promise<boolean> {
    const args = [position, JSON.stringify(entry), lifeUntil(expires)];
    if ((await this.#answer(this.redis.eval(APPEND, 1, PREFIX + stream, ...args))) === 0) return false;
    this.#saw(stream, position + 1);
    this.peers.tellGrown(stream);
    return true;
  }

  async read(stream: string, from: number): Promise<unknown[]> {
    const entries = await this.#answer(this.redis.lrange(PREFIX + stream, from, -1));
    this.#saw(stream, from + entries.length);
    return entries.map((entry) => JSON.parse(entry));
  }

  async keep(stream: string, expires: number): Promise<boolean> {
    return (await this.#answer(this.redis.eval(KEEP, 1, PREFIX + stream, lifeUntil(expires)))) === 1;
  }

  /** Redis does this by itself. */
  async expire(): Promise<void> {}

  async live(prefix: string): Promise<string[]> {
    const match = `${PREFIX}${prefix.replace(/[\\*?[]/g, '\\$&')}*`;
    const pages: string[][] = await this.#answer(this.redis.scanStream({ match, count: 1000 }).toArray());
    return [...new Set(pages.flat())].map((key) => key.slice(PREFIX.length));
  }

  follow(stream: string, grown: () => void): () => void {
    const followed = this.#followed.get(stream) ?? { followers: new Set(), seen: 0 };
    const follower = (): void => grown();
    this.#followed.set(stream, followed);
    followed.followers.add(follower);
    return () => {
      if (followed.followers.delete(follower) && followed.followers.size === 0) this.#followed.delete(stream);
    };
  }

  /**
   * Wakes the followers of whatever has grown unannounced: its writer was killed before it could tell anyone, or the
   * news was lost, or an append that seemed to fail was stored. Rejects unless Redis takes writes.
   */
  async lookForOthers(): Promise<void> {
    const streams = [...this.#followed.keys()];
    const asked = this.redis.pipeline(streams.map((stream) => ['llen', PREFIX + stream])).exec();
    // A Redis that is full, or has become a replica, still answers reads.
    const written = this.redis.set('cardwright:writable', '', 'PX', 1);
    const [lengths] = await this.#answer(Promise.all([asked, written]));
    for (const [at, stream] of streams.entries()) {
      if (Number(lengths?.[at][1]) > (this.#followed.get(stream)?.seen ?? Infinity)) this.#wake(stream);
    }
  }

  wakeAll(): void {
    for (const stream of this.#followed.keys()) this.#wake(stream);
  }

  async close(): Promise<void> {
    // Redis answers in order, so this waits for the appends already asked for.
    await this.redis.ping().catch(() => {});
    this.redis.disconnect();
  }

  #wake(stream: string): void {
    for (const grown of this.#followed.get(stream)?.followers ?? []) grown();
  }

  #saw(stream: string, length: number): void {
    const followed = this.#followed.get(stream);
    if (followed !== undefined) followed.seen = length;
  }

  #answer<Answer>(command: Promise<Answer>): Promise<Answer> {
    return command.catch((cause) => {
      this.onFailure(cause);
      throw new LogUnavailable('Redis cannot be used.', { cause });
    });
  }
}
