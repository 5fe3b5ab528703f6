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

/** Something to draw an allowance from. */
export interface Tap {
  /** Whether nothing would be lost by forgetting it. */
  readonly isFull: boolean;
  /** False, with nothing taken, if there are too few. A negative count gives some back. It never rejects. */
  take(count?: number): boolean | Promise<boolean>;
}

export class Bucket implements Tap {
  #left: number;
  #at = performance.now();

  constructor(private readonly allowance: Allowance) {
    this.#left = allowance.burst;
  }

  get isFull(): boolean {
    return this.take(0) && this.#left >= this.allowance.burst;
  }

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
  /** The address, or its part that one person controls. */
  readonly subscriber: string;
  /** On this server. */
  sockets: number;
  readonly connections: Tap;
  readonly rooms: Tap;
  readonly wrongCodes: Tap;
}

/** An IPv6 subscriber has a whole /64 to choose addresses from. */
function subscriberOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

export class Accounts {
  readonly #accounts = new Map<string, Account>();

  constructor(
    private readonly limits: Limits,
    private readonly tap: (name: string, allowance: Allowance) => Tap = (_, allowance) => new Bucket(allowance),
  ) {}

  socketsOf(subscriber: string): number {
    return this.#accounts.get(subscriber)?.sockets ?? 0;
  }

  of(address: string): Account {
    const { connections, rooms, wrongCodes } = this.limits;
    const subscriber = subscriberOf(address);
    const account = this.#accounts.get(subscriber) ?? {
      subscriber,
      sockets: 0,
      connections: this.tap(`connections:${subscriber}`, connections),
      rooms: this.tap(`rooms:${subscriber}`, rooms),
      wrongCodes: this.tap(`codes:${subscriber}`, wrongCodes),
    };
    this.#accounts.set(subscriber, account);
    return account;
  }

  /** Forgets those that are as good as new. */
  sweep(): void {
    for (const { subscriber, sockets, ...buckets } of this.#accounts.values()) {
      if (sockets === 0 && Object.values(buckets).every(({ isFull }) => isFull)) this.#accounts.delete(subscriber);
    }
  }
}
