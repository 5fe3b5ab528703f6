import type { Redis } from 'ioredis';

/** How often each process says that it is alive. */
export const BEAT_MILLISECONDS = 1000;
/** How long a silent process is taken to be alive. */
export const LEASE_MILLISECONDS = 4 * BEAT_MILLISECONDS;

// Both scripts go by Redis's clock, so the members' own need not agree.
const NOW = "local time = redis.call('TIME') local now = time[1] * 1000 + math.floor(time[2] / 1000)";
const SIGN = `${NOW}
  redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now)
  redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
  redis.call('PEXPIRE', KEYS[1], ARGV[2])`;
const LIVING = `${NOW} return redis.call('ZRANGEBYSCORE', KEYS[1], now, '+inf')`;

/** The processes of some kind that are alive. One that stops signing drops off, and the key goes with the last. */
export class Roster<Member> {
  constructor(
    private readonly redis: Redis,
    private readonly key: string,
  ) {}

  async sign(member: Member): Promise<void> {
    await this.redis.eval(SIGN, 1, this.key, JSON.stringify(member), LEASE_MILLISECONDS);
  }

  async leave(member: Member): Promise<void> {
    await this.redis.zrem(this.key, JSON.stringify(member));
  }

  async living(): Promise<Member[]> {
    return ((await this.redis.eval(LIVING, 1, this.key)) as string[]).map((member) => JSON.parse(member));
  }
}
