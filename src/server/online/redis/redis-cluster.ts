import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import type { Server } from 'socket.io';
import { InputError } from '../../../core/errors.ts';
import { type RedisAddress, redisAddress } from '../../../lab/redis/address.ts';
import { connectAll, PROMPT, redisError } from '../../../lab/redis/connect.ts';
import { BEAT_MILLISECONDS, Roster } from '../../../lab/redis/roster.ts';
import type { Cluster } from '../cluster.ts';
import type { Allowance, Tap } from '../limits.ts';
import { doubtAbout } from './durability.ts';
import { Peers } from './peers.ts';
import { RedisLog } from './redis-log.ts';
import { SharedBucket } from './shared-bucket.ts';

/** One server's share in the rooms and limits that a Redis holds. */
export class RedisCluster implements Cluster {
  readonly log: RedisLog;
  upsetAt = 0;
  readonly #id = randomUUID();
  readonly #peers: Peers;
  readonly #lookout = setInterval(() => this.#look().catch(() => {}), BEAT_MILLISECONDS);
  #servers: readonly string[] = [];
  #isDown = false;

  private constructor(
    private readonly address: RedisAddress,
    private readonly redis: Redis,
    private readonly report: (message: string) => void,
  ) {
    this.#peers = new Peers(address);
    this.log = new RedisLog(redis, this.#peers, (error) => this.#failed(error));
  }

  /** Throws an `InputError` if Redis cannot be used; or, unless it is `trusted`, if it could lose a move. */
  static async open(url: string, report: (message: string) => void, trusted: boolean = false): Promise<RedisCluster> {
    const address = redisAddress(url);
    const [redis] = await connectAll(address, [PROMPT]);
    const doubt = trusted ? undefined : await doubtAbout(redis);
    if (doubt !== undefined) {
      redis.disconnect();
      throw new InputError(`Redis at ${address.shown} ${doubt}`);
    }
    const cluster = new RedisCluster(address, redis, report);
    await cluster.#look().catch(async (error) => {
      cluster.close();
      await cluster.log.close();
      throw redisError(address, error.cause ?? error);
    });
    return cluster;
  }

  join(io: Server, socketsOf: (subscriber: string) => number): void {
    this.#peers.join(io, socketsOf);
  }

  onReconnect(forget: () => void): void {
    this.redis.on('ready', forget);
  }

  socketsElsewhere(subscriber: string): Promise<number> {
    return this.#peers.socketsElsewhere(subscriber);
  }

  tap(name: string, allowance: Allowance): Tap {
    return new SharedBucket(this.redis, name, allowance);
  }

  close(): void {
    clearInterval(this.#lookout);
    this.#peers.close();
  }

  #failed(error: Error): void {
    // Until it has opened, a failure is thrown.
    if (!this.#isDown && this.#servers.length > 0)
      this.report(`${redisError(this.address, error).message} Moves are refused until it is back.`);
    this.#isDown = true;
    this.upsetAt = Date.now();
  }

  /** Signs the roster, and has every room look again after an outage or the loss of a server. */
  async #look(): Promise<void> {
    const roster = new Roster<string>(this.redis, 'cardwright:servers');
    const [, servers] = await Promise.all([roster.sign(this.#id), roster.living(), this.log.lookForOthers()]);
    if (this.#isDown) this.report(`Redis at ${this.address.shown} is back.`);
    if (this.#isDown || this.#servers.some((id) => !servers.includes(id))) {
      this.upsetAt = Date.now();
      this.log.wakeAll();
    }
    [this.#servers, this.#isDown] = [servers, false];
  }
}
