import type { Redis } from 'ioredis';
import { type Allowance, Bucket, type Tap } from '../limits.ts';

/** The slowest that an allowance comes back, so that its key does expire. */
const LONGEST_MS = 24 * 60 * 60 * 1000;

/** The key's one fact is its life: the time until the bucket is full again. A full bucket has no key. */
const TAKE = `
  local owed = math.max(0, redis.call('PTTL', KEYS[1])) + tonumber(ARGV[1])
  if tonumber(ARGV[1]) > 0 and owed > tonumber(ARGV[2]) then return 0 end
  if owed > 0 then redis.call('SET', KEYS[1], '', 'PX', owed) else redis.call('DEL', KEYS[1]) end
  return 1`;

/** An allowance that all servers draw on. While Redis is away, this server keeps the count alone. */
export class SharedBucket implements Tap {
  readonly #alone: Bucket;

  constructor(
    private readonly redis: Redis,
    private readonly name: string,
    private readonly allowance: Allowance,
  ) {
    this.#alone = new Bucket(allowance);
  }

  get isFull(): boolean {
    return this.#alone.isFull;
  }

  take(count: number = 1): Promise<boolean> {
    const { burst, perSecond } = this.allowance;
    const eachMs = Math.min(Math.ceil(1000 / perSecond), LONGEST_MS);
    return this.redis.eval(TAKE, 1, `cardwright:limit:${this.name}`, count * eachMs, burst * eachMs).then(
      (taken) => taken === 1,
      () => this.#alone.take(count),
    );
  }
}
