import type { Server } from 'socket.io';
import type { Allowance, Tap } from './limits.ts';

/** What servers have in common besides their log. No method rejects. */
export interface Cluster {
  /** When this server last lost the log, or saw another server go. */
  readonly upsetAt: number;
  /** To be called before any socket connects. `socketsOf` gives this server's part of the others' `socketsElsewhere`. */
  join(io: Server, socketsOf: (subscriber: string) => number): void;
  /** Calls back on each new connection to the log, before its first use. The store may have restarted with less in it. */
  onReconnect(forget: () => void): void;
  socketsElsewhere(subscriber: string): Promise<number>;
  /** The one allowance of that name, which every server draws on. */
  tap(name: string, allowance: Allowance): Tap;
  close(): void;
}
