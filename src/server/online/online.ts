import type { Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server, type Socket } from 'socket.io';
import type { Seed } from '../../core/rng.ts';
import { unpredictableSeed } from '../../match/deal.ts';
import type { Log } from '../../online/log.ts';
import { PROTOCOL } from '../../online/protocol.ts';
import { Refusal, refusedFor } from '../../online/refusal.ts';
import { type HostedGame, Rooms } from '../../online/rooms.ts';
import { Shelf } from '../../online/shelf.ts';
import type { Gate } from '../gate.ts';
import { BotPool } from './bot-pool.ts';
import { Caller } from './caller.ts';
import { Accounts, LIMITS, type Limits } from './limits.ts';
import { serveRooms } from './serve-rooms.ts';

const SWEEP_MS = 10 * 60 * 1000;
/** How long a connection may take to say which protocol it speaks. */
const GREETING_MS = 10_000;

export interface OnlineOptions {
  /** It is closed with the server. */
  readonly log: Log;
  readonly games: readonly HostedGame[];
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

function checkProtocol({ handshake }: Socket, next: (error?: Error) => void): void {
  const refusal = new Refusal(
    'version',
    'This page and the server are different versions of Cardwright. Reload the page.',
  );
  next(handshake.auth.protocol === PROTOCOL ? undefined : Object.assign(refusal, { data: refusedFor(refusal) }));
}

/** Takes the WebSocket connections of an HTTP server. */
export function hostOnline(server: HttpServer, options: OnlineOptions): Online {
  const { log, games, gate, newSeed = unpredictableSeed } = options;
  const limits = { ...LIMITS, ...options.limits };
  const report = (error: unknown): void => options.report(`Online play had a fault: ${(error as Error).stack}`);
  const [accounts, bots, callers] = [new Accounts(limits), new BotPool(), new Set<Caller>()];
  const think = bots.think.bind(bots);
  const rooms = new Rooms({ log, shelf: new Shelf(log), startedAt: Date.now(), newSeed, think, report }, games);
  let closing = false;

  const wires = new Set<Duplex>();
  server.on('upgrade', (_, wire) => wires.add(wire.once('close', () => wires.delete(wire))));
  const io = new Server(server, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    connectTimeout: GREETING_MS,
    allowRequest(request, answer): void {
      const { sockets, connections } = accounts.of(gate.addressOf(request));
      if (closing || !gate.admitsSocket(request)) answer('Not from this address.', false);
      else answer('Too many connections.', sockets < limits.sockets && connections.take());
    },
  });
  io.engine.on('connection', (connection: Socket['conn']) => {
    const account = accounts.of(gate.addressOf(connection.request));
    account.sockets++;
    connection.once('close', () => account.sockets--);
  });
  io.use(checkProtocol).on('connection', (socket) => {
    const caller = new Caller(socket, accounts.of(gate.addressOf(socket.request)), limits, report);
    callers.add(caller);
    serveRooms(caller, rooms);
    caller.onGone(() => void callers.delete(caller));
    // One connection could otherwise greet again and again, and have a fresh allowance each time.
    socket.once('disconnect', () => socket.conn.close());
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
      await Promise.all([bots.close(), log.close()]);
      // A phone that has gone to sleep would hold the server open by never saying goodbye.
      for (const wire of wires) wire.destroy();
    },
  };
}
