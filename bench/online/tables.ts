/** Two random players of Classic with a socket each, on either server. They do the least that their protocol allows. */
import { randomInt, randomUUID } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { SOCKET_OPTIONS, type Update } from '../../src/online/protocol.ts';

export interface Table {
  /** Deals again if the match has ended. */
  ready(): Promise<void>;
  /** Resolves when the mover hears that the move stands. */
  move(): Promise<void>;
  leave(): void;
}

const SEATS = [0, 1];
const dial = (url: string): Socket[] =>
  SEATS.map(() => io(url, { ...SOCKET_OPTIONS, forceNew: true, reconnection: false }));
const next = (socket: Socket, event: string): Promise<unknown[]> =>
  new Promise((resolve) => socket.once(event, (...args) => resolve(args)));

export async function cardwright(url: string): Promise<Table> {
  const sockets = dial(url);
  const plays: Update['play'][] = [];
  let [match, mover] = [1, 0];
  for (const seat of SEATS) sockets[seat].on('update', ({ play }: Update) => (plays[seat] = play));
  const ask = async (seat: number, name: string, asked: object): Promise<{ code: string }> => {
    const reply = await sockets[seat].emitWithAck(name, asked);
    for (const [, { play }] of reply.notices ?? []) plays[seat] = play;
    if (!reply.ok) throw new Error(reply.message);
    return reply;
  };
  const { code } = await ask(0, 'create', { game: 'fantasy', mode: 'classic', name: 'Host', turnSeconds: 60 });
  await ask(1, 'enter', { code });
  await ask(1, 'sit', { name: 'Guest' });
  await ask(0, 'start', {});
  return {
    async ready() {
      if (plays[mover]?.waiting.length === 0) {
        await Promise.all(SEATS.map((seat) => ask(seat, 'rematch', { match })));
        while (plays[mover]?.waiting.length === 0) await next(sockets[mover], 'update');
        match++;
      }
      mover = plays[mover]?.waiting[0] ?? 0;
      while (!plays[mover]?.moves.length) await next(sockets[mover], 'update');
    },
    async move() {
      const { moves = [], number } = plays[mover] ?? {};
      await ask(mover, 'move', { match, number, move: moves[randomInt(moves.length)] });
    },
    leave: () => sockets.forEach((socket) => void socket.close()),
  };
}

interface PeerState {
  readonly _stateID: number;
  readonly ctx: { readonly currentPlayer: string; readonly gameover?: unknown };
}

export async function boardgameio(url: string): Promise<Table> {
  const sockets = dial(url);
  let match = '';
  let state: PeerState | undefined;
  return {
    async ready() {
      if (state !== undefined && state.ctx.gameover === undefined) return;
      match = randomUUID();
      for (const seat of SEATS) {
        const [, synced] = await next(sockets[seat].emit('sync', match, `${seat}`, undefined, SEATS.length), 'sync');
        state = (synced as { state: PeerState }).state;
      }
    },
    async move() {
      const { _stateID: before, ctx } = state as PeerState;
      const playerID = ctx.currentPlayer;
      const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [randomInt(3), randomInt(5)], playerID } };
      const socket = sockets[Number(playerID)].emit('update', action, before, match, playerID);
      do state = (await next(socket, 'update'))[1] as PeerState;
      while (state._stateID <= before);
    },
    leave: () => sockets.forEach((socket) => void socket.close()),
  };
}
