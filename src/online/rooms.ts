import type { Game } from '../core/game.ts';
import { digest } from '../core/replay.ts';
import { newCode, newToken, tidyCode } from './codes.ts';
import type { Happening } from './entries.ts';
import type { House } from './house.ts';
import { LiveRoom } from './live-room.ts';
import * as lobby from './lobby.ts';
import type { Answered, Notices, RoomPlan, Sitting } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { expiryOf, type Room, roomStream } from './room.ts';

export interface HostedGame {
  readonly id: string;
  readonly key: string;
  /** As its sheets now stand. */
  readonly game: Game;
}

interface Held {
  readonly live: LiveRoom;
  visitors: number;
}

/** The rooms that this server's sockets are in. Any other room is only in the log. */
export class Rooms {
  readonly #held = new Map<string, Held>();

  constructor(
    readonly house: House,
    private readonly games: readonly HostedGame[],
  ) {}

  get size(): number {
    return this.#held.size;
  }

  async create(plan: RoomPlan): Promise<Answered<'create'>> {
    const hosted = this.games.find(({ id }) => id === plan.game);
    if (hosted === undefined) throw new Refusal('not-found', 'This server does not have that game.');
    const { id, key, game } = hosted;
    const [token, at] = [newToken(), Date.now()];
    const hash = await this.house.shelf.put(game, at);
    const created = { ...lobby.create(game, { id, key, title: game.title, hash }, digest(token), plan), at };
    for (;;) {
      const code = newCode();
      if (await this.house.log.append(roomStream(code), 0, created, expiryOf(at, at))) return { code, token };
    }
  }

  /** Keeps a room in memory until `release` is called as often. */
  hold(code: string): Held {
    const held = this.#held.get(code) ?? {
      live: new LiveRoom(code, this.house, () => this.#held.delete(code)),
      visitors: 0,
    };
    this.#held.set(code, held);
    held.visitors++;
    return held;
  }

  release(held: Held): void {
    if (--held.visitors === 0) held.live.close();
  }

  close(): void {
    for (const { live } of this.#held.values()) live.close();
  }
}

/** One socket's place in the rooms. Its methods must be called one at a time. */
export class Visitor {
  #held: Held | undefined;
  #token: string | undefined;
  #key: string | undefined;

  constructor(
    private readonly rooms: Rooms,
    private readonly listener: Notices,
  ) {}

  /** If it is refused, the socket stays where it was. */
  async enter(code: string, token?: string): Promise<void> {
    const [held, key] = [this.rooms.hold(tidyCode(code)), token === undefined ? undefined : digest(token)];
    try {
      await held.live.admit(this.listener, key);
    } catch (error) {
      this.rooms.release(held);
      throw error;
    }
    if (this.#held === held) this.rooms.release(held);
    else await this.leave();
    [this.#held, this.#token, this.#key] = [held, token, key];
  }

  async sit(sitting: Sitting): Promise<Answered<'sit'>> {
    const live = this.#live();
    const token = this.#token ?? newToken();
    await live.write((room) => lobby.sit(room, digest(token), sitting));
    if (this.#token === undefined) await this.enter(live.code, token);
    return { token };
  }

  write(decide: (room: Room, key: string | undefined) => Happening | undefined): Promise<void> {
    return this.#live().write((room) => decide(room, this.#key));
  }

  read<Result>(look: (room: Room) => Result): Promise<Result> {
    return this.#live().read(look);
  }

  async leave(): Promise<void> {
    const held = this.#held;
    this.#held = undefined;
    if (held === undefined) return;
    await held.live.dismiss(this.listener);
    this.rooms.release(held);
  }

  #live(): LiveRoom {
    if (this.#held === undefined) throw new Refusal('not-found', 'Enter a room first.');
    return this.#held.live;
  }
}
