import { isIPv6 } from 'node:net';

/** So many at once, after which they come back at a steady rate. */
export interface Allowance {
  readonly burst: number;
  readonly perSecond: number;
}

export interface Limits {
  readonly messageBytes: number;
  /** For each socket. Any request but a move counts as several. */
  readonly messages: Allowance;
  /** The rest are for each address. */
  readonly sockets: number;
  readonly connections: Allowance;
  readonly rooms: Allowance;
  readonly wrongCodes: Allowance;
}

export const LIMITS: Limits = {
  messageBytes: 16 * 1024,
  messages: { burst: 200, perSecond: 20 },
  sockets: 100,
  connections: { burst: 200, perSecond: 2 },
  rooms: { burst: 30, perSecond: 1 / 120 },
  wrongCodes: { burst: 20, perSecond: 1 / 10 },
};

export class Bucket {
  #left: number;
  #at = performance.now();

  constructor(private readonly allowance: Allowance) {
    this.#left = allowance.burst;
  }

  get isFull(): boolean {
    return this.take(0) && this.#left >= this.allowance.burst;
  }

  /** False, with nothing taken, if there are too few. A negative count gives some back. */
  take(count: number = 1): boolean {
    const { burst, perSecond } = this.allowance;
    const now = performance.now();
    this.#left = Math.min(burst, this.#left + ((now - this.#at) * perSecond) / 1000);
    this.#at = now;
    if (this.#left < count) return false;
    this.#left -= count;
    return true;
  }
}

/** What one address has used. */
export interface Account {
  sockets: number;
  readonly connections: Bucket;
  readonly rooms: Bucket;
  readonly wrongCodes: Bucket;
}

/** An IPv6 subscriber has a whole /64 to choose addresses from. */
function subscriberOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

export class Accounts {
  readonly #accounts = new Map<string, Account>();

  constructor(private readonly limits: Limits) {}

  of(address: string): Account {
    const { connections, rooms, wrongCodes } = this.limits;
    const subscriber = subscriberOf(address);
    const account = this.#accounts.get(subscriber) ?? {
      sockets: 0,
      connections: new Bucket(connections),
      rooms: new Bucket(rooms),
      wrongCodes: new Bucket(wrongCodes),
    };
    this.#accounts.set(subscriber, account);
    return account;
  }

  /** Forgets those that are as good as new. */
  sweep(): void {
    for (const [subscriber, { sockets, ...buckets }] of this.#accounts) {
      if (sockets === 0 && Object.values(buckets).every(({ isFull }) => isFull)) this.#accounts.delete(subscriber);
    }
  }
}
