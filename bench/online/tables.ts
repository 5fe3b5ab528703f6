/** Two random players of Classic with a socket each, on either server. They do the least that their protocol allows. */
import { randomInt, randomUUID } from 'node:crypto';
import { type Reply, SOCKET_OPTIONS, type Update } from '../../src/online/protocol.ts';
import { Line } from './line.ts';

export interface Table {
  /** Deals again if the match has ended. */
  ready(): Promise<void>;
  /** Resolves when the mover hears that the move stands. */
  move(): Promise<void>;
  leave(): void;
}

const SEATS = [0, 1];

/** `changed` resolves once either seat has heard another event. */
async function sitDown(url: string, auth: object, hear: (seat: number, event: unknown[]) => void) {
  const lines = SEATS.map(() => new Line(url, auth));
  await Promise.all(lines.map(({ connected }) => connected));
  let wake = (): void => {};
  for (const seat of SEATS) {
    lines[seat].hear = (event): void => {
      hear(seat, event);
      wake();
    };
  }
  const changed = (): Promise<void> => new Promise((resolve) => (wake = resolve));
  return { lines, changed, leave: (): void => lines.forEach((line) => void line.close()) };
}

export async function cardwright(url: string): Promise<Table> {
  const plays: Update['play'][] = [];
  const offered: (readonly number[])[] = [];
  let [match, mover] = [1, 0];
  const hear = (seat: number, [, update]: readonly unknown[]): void => {
    plays[seat] = (update as Update).play;
    if (plays[seat]?.moves?.length) offered[seat] = plays[seat].moves;
  };
  const { lines, changed, leave } = await sitDown(url, SOCKET_OPTIONS.auth, hear);
  const ask = async (seat: number, name: string, asked: object): Promise<{ code: string }> => {
    const reply = (await lines[seat].ask(name, asked)) as Reply<{ code: string }>;
    for (const notice of reply.notices ?? []) hear(seat, notice);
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
        while (plays[mover]?.waiting.length === 0) await changed();
        match++;
      }
      // The two change seats at each rematch.
      mover = ((plays[mover]?.waiting[0] ?? 0) + match - 1) % SEATS.length;
      while (plays[mover] === undefined || plays[mover]?.moves?.length === 0) await changed();
    },
    async move() {
      const [moves, number] = [offered[mover], plays[mover]?.number];
      await ask(mover, 'move', { match, number, move: moves[randomInt(moves.length)] });
    },
    leave,
  };
}

interface PeerState {
  readonly _stateID: number;
  readonly ctx: { readonly currentPlayer: string; readonly gameover?: unknown };
}

export async function boardgameio(url: string): Promise<Table> {
  const states: (PeerState | undefined)[] = [];
  let [match, mover] = ['', 0];
  const { lines, changed, leave } = await sitDown(url, {}, (seat, [name, id, body]) => {
    if (id !== match) return;
    if (name === 'sync') states[seat] = (body as { state: PeerState }).state;
    else if (name === 'update') states[seat] = body as PeerState;
  });
  return {
    async ready() {
      if (states[mover] !== undefined && states[mover]?.ctx.gameover === undefined) return;
      match = randomUUID();
      for (const seat of SEATS) {
        states[seat] = undefined;
        lines[seat].emit('sync', match, `${seat}`, undefined, SEATS.length);
        while (states[seat] === undefined) await changed();
      }
    },
    async move() {
      const { _stateID: before, ctx } = states[mover] as PeerState;
      const playerID = ctx.currentPlayer;
      const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [randomInt(3), randomInt(5)], playerID } };
      mover = Number(playerID);
      lines[mover].emit('update', action, before, match, playerID);
      while ((states[mover] as PeerState)._stateID <= before) await changed();
    },
    leave,
  };
}
