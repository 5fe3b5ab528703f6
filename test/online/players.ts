/** Clients with real sockets, for the tests of online play and for its benchmark. */
import { io, type ManagerOptions, type SocketOptions } from 'socket.io-client';
import type { Move } from '../../src/core/ruleset.ts';
import type { Frame } from '../../src/match/match.ts';
import { RoomClient, type Seen } from '../../src/online/client.ts';
import { type Bring, type RoomPlan, SOCKET_OPTIONS, type Told } from '../../src/online/protocol.ts';

export type Dialling = Partial<ManagerOptions & SocketOptions>;
export type Chooser = (seen: Seen, moves: readonly Move[]) => Move;

const DROPPED = 'The connection has dropped.';

export class Player {
  readonly client: RoomClient;
  /** Since the viewer last started afresh. */
  frames: Frame[] = [];
  history: readonly Told[] = [];
  ticket = { code: '', token: undefined as string | undefined };
  #changed = () => {};

  constructor(url: string, options: Dialling = {}) {
    const socket = io(url, { ...SOCKET_OPTIONS, forceNew: true, reconnection: false, ...options });
    this.client = new RoomClient(socket, (_, { history, frames }) => {
      if (history !== undefined) [this.history, this.frames] = [history, []];
      this.frames.push(...frames);
      this.#changed();
    });
    socket.on('disconnect', () => this.#changed());
  }

  static async connect(url: string, options?: Dialling): Promise<Player> {
    const player = new Player(url, options);
    await new Promise<void>((resolve, reject) => {
      player.socket.once('connect', resolve).once('connect_error', reject);
      // A refusal's own error comes just after the close.
      player.socket.io.once('close', () => setImmediate(reject, new Error(DROPPED)));
    });
    return player;
  }

  get socket() {
    return this.client.socket;
  }

  get seen(): Seen {
    return this.client.seen as Seen;
  }

  get moves(): readonly Move[] {
    return this.client.seen?.turn?.moves ?? [];
  }

  /** Socket.IO would keep a request for a reconnection that never comes. */
  readonly ask: RoomClient['ask'] = (name, asked) =>
    this.socket.connected ? this.client.ask(name, asked) : Promise.reject(new Error(DROPPED));

  async create(plan: Omit<RoomPlan, 'name'> & { name?: string }): Promise<string> {
    const { code, token } = await this.ask('create', { name: 'Host', ...plan });
    this.ticket = { code, token };
    return code;
  }

  async enter(ticket: { code: string; token?: string }): Promise<this> {
    await this.ask('enter', ticket);
    this.ticket = { token: undefined, ...ticket };
    return this;
  }

  async join(code: string, name = 'Guest', bring?: Bring): Promise<this> {
    await this.enter({ code });
    this.ticket = { code, token: (await this.ask('sit', { name, bring })).token };
    return this;
  }

  /** Only one wait at a time. Rejects if the connection drops first. */
  async until(isSo: (seen: Seen) => unknown): Promise<void> {
    while (!isSo(this.seen)) {
      if (!this.socket.connected) throw new Error(DROPPED);
      await new Promise<void>((resolve) => (this.#changed = resolve));
    }
  }

  /** Makes every move that falls to this player, until the match ends or `stop` says so. */
  async playOn(choose: Chooser = (_, moves) => moves[0], stop: (seen: Seen) => unknown = () => false): Promise<void> {
    const isOver = (seen: Seen) => seen.room.phase === 'ended' || stop(seen);
    for (;;) {
      await this.until((seen) => isOver(seen) || this.moves.length > 0);
      if (isOver(this.seen)) return;
      await this.client.play(choose(this.seen, this.moves));
    }
  }
}
