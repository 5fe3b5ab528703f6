import type { Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server, type Socket } from 'socket.io';
import type { Seed } from '../../core/rng.ts';
import { unpredictableSeed } from '../../match/deal.ts';
import { type Log, LogUnavailable } from '../../online/log.ts';
import { PROTOCOL } from '../../online/protocol.ts';
import { Refusal, refusedFor } from '../../online/refusal.ts';
import { type HostedGame, Rooms } from '../../online/rooms.ts';
import { Shelf } from '../../online/shelf.ts';
import { Market } from '../../online/trade/market.ts';
import type { Collection } from '../../profile/trophies/trophy.ts';
import type { Gate } from '../gate.ts';
import { BotPool } from './bot-pool.ts';
import { Caller } from './caller.ts';
import type { Cluster } from './cluster.ts';
import { Accounts, LIMITS, type Limits } from './limits.ts';
import { PARSER } from './line.ts';
import { PromptServer } from './prompt-socket.ts';
import { serveRooms } from './serve-rooms.ts';
import { serveTrades } from './serve-trades.ts';

const SWEEP_MS = 10 * 60 * 1000;
/** How long a connection may take to say which protocol it speaks. */
const GREETING_MS = 10_000;

export interface OnlineOptions {
  /** It is closed with the server. */
  readonly log: Log;
  /** Set if other servers share the log. It is closed with the server. */
  readonly cluster?: Cluster;
  readonly games: readonly HostedGame[];
  /** The trophies that may be named in a trade. */
  collections(): readonly Collection[];
  readonly gate: Gate;
  readonly limits?: Partial<Limits>;
  readonly newSeed?: () => Seed;
  report(message: string): void;
}

export interface Online {
  /** Rejects if the log cannot be read. */
  health(): Promise<{ rooms: number; sockets: number }>;
  /** Answers what has been asked, and drops every socket in such a way that it tries to come back. */
  close(): Promise<void>;
}

const greeted = new WeakSet<Socket['conn']>();

/** A connection may greet only once, or it would have a fresh allowance each time. */
function checkGreeting({ conn, handshake }: Socket, next: (error?: Error) => void): void {
  if (greeted.has(conn)) {
    conn.close(true);
    return;
  }
  greeted.add(conn);
  if (handshake.auth.protocol === PROTOCOL) {
    next();
    return;
  }
  const refusal = new Refusal(
    'version',
    'This page and the server are different versions of Cardwright. Reload the page.',
  );
  next(Object.assign(refusal, { data: refusedFor(refusal) }));
}

/** Takes the WebSocket connections of an HTTP server. */
export function hostOnline(server: HttpServer, options: OnlineOptions): Online {
  const { log, cluster, games, gate, newSeed = unpredictableSeed } = options;
  const limits = { ...LIMITS, ...options.limits };
  const report = (error: unknown): void => {
    if (!(error instanceof LogUnavailable)) options.report(`Online play had a fault: ${(error as Error).stack}`);
  };
  const [accounts, bots, callers] = [
    new Accounts(limits, cluster?.tap.bind(cluster)),
    new BotPool(),
    new Set<Caller>(),
  ];
  const think = bots.think.bind(bots);
  const startedAt = Date.now();
  const upsetAt = (): number => Math.max(startedAt, cluster?.upsetAt ?? 0);
  const rooms = new Rooms({ log, shelf: new Shelf(log), upsetAt, newSeed, think, report }, games);
  const market = new Market(log, options.collections, report);
  let closing = false;

  const wires = new Set<Duplex>();
  server.on('upgrade', (_, wire) => {
    // Nothing else listens to a wire while it waits to be admitted, and an error unheard would end the process.
    wires.add(wire.on('error', () => wire.destroy()).once('close', () => wires.delete(wire)));
  });
  const io = new Server(server, {
    transports: ['websocket'],
    serveClient: false,
    parser: PARSER,
    wsEngine: PromptServer,
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: GREETING_MS,
    async allowRequest(request, answer): Promise<void> {
      if (closing || !gate.admitsSocket(request)) return answer('Not from this address.', false);
      const { subscriber, connections } = accounts.of(gate.addressOf(request));
      if (!(await connections.take())) return answer('Too many connections.', false);
      const elsewhere = (await cluster?.socketsElsewhere(subscriber)) ?? 0;
      answer('Too many connections.', !closing && accounts.socketsOf(subscriber) + elsewhere < limits.sockets);
    },
  });
  cluster?.join(io, (subscriber) => accounts.socketsOf(subscriber));
  cluster?.onReconnect(() => {
    // Each page comes back by itself, and is shown what the log now holds.
    for (const { conn } of io.sockets.sockets.values()) conn.close(true);
    rooms.close();
    rooms.house.shelf.forgetStored();
  });
  io.engine.on('connection', (connection: Socket['conn']) => {
    const account = accounts.of(gate.addressOf(connection.request));
    account.sockets++;
    connection.once('close', () => account.sockets--);
  });
  io.use(checkGreeting).on('connection', (socket) => {
    const caller = new Caller(socket, accounts.of(gate.addressOf(socket.request)), limits, report);
    callers.add(caller);
    serveRooms(caller, rooms);
    serveTrades(caller, market);
    caller.onGone(() => void callers.delete(caller));
  });

  function sweep(): void {
    accounts.sweep();
    log.expire(Date.now()).catch(report);
  }
  sweep();
  const sweeper = setInterval(sweep, SWEEP_MS);
  const settled = (): Promise<unknown> => Promise.all([...callers].map(({ idle }) => idle));

  return {
    async health() {
      await log.read('health', 0);
      return { rooms: rooms.size, sockets: callers.size };
    },
    async close(): Promise<void> {
      closing = true;
      clearInterval(sweeper);
      await settled();
      io.engine.close();
      await settled();
      rooms.close();
      cluster?.close();
      await Promise.all([bots.close(), log.close()]);
      // A phone that has gone to sleep would hold the server open by never saying goodbye.
      for (const wire of wires) wire.destroy();
    },
  };
}
