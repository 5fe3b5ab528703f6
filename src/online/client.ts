import type { Socket } from 'socket.io-client';
import type { Move, Seat } from '../core/ruleset.ts';
import type { Frame } from '../match/match.ts';
import { patched } from './patch.ts';
import type { Answered, Asked, Reply, RequestName, RoomState, Told, Turn, Update } from './protocol.ts';
import { Refusal } from './refusal.ts';

const ANSWER_WITHIN_MS = 60_000;

/** All that one viewer knows of a room at one moment. */
export interface Seen {
  readonly room: RoomState;
  readonly seat: Seat | null;
  readonly helm: Seat | null;
  /** These two are there whenever the room has a match. */
  readonly view?: unknown;
  readonly turn?: Turn;
}

/** What an update has added. */
export interface News {
  /** Set when earlier frames no longer count: on entering, at a deal, and on taking over a seat. */
  readonly history?: readonly Told[];
  readonly frames: readonly Frame[];
}

/** Rejects with a `Refusal`; or with another error if the connection drops first, or no answer comes. */
export function request<Answer>(socket: Socket, name: string, asked: unknown): Promise<Answer> {
  return new Promise((resolve, reject) => {
    // A callback, unlike a promise, takes the reply's notices before any that follow it.
    socket.timeout(ANSWER_WITHIN_MS).emit(name, asked, (error: Error | null, reply: Reply<Answer>) => {
      if (error !== null) return reject(error);
      for (const [notice, body] of reply.notices ?? []) for (const hear of [...socket.listeners(notice)]) hear(body);
      return reply.ok ? resolve(reply) : reject(new Refusal(reply.code, reply.message));
    });
  });
}

/** One socket's side of the protocol, for a page or a program. After a reconnection, ask to `enter` again. */
export class RoomClient {
  #seen: Seen | undefined;
  #offered: Turn['moves'] = [];

  constructor(
    readonly socket: Socket,
    heard: (seen: Seen, news: News) => void,
  ) {
    socket.on('update', (update: Update) => heard(...this.#take(update)));
  }

  get seen(): Seen | undefined {
    return this.#seen;
  }

  ask<Name extends RequestName>(name: Name, asked: Asked<Name>): Promise<Answered<Name>> {
    return request(this.socket, name, asked);
  }

  /** Makes a move in answer to the latest update. */
  async play(move: Move): Promise<void> {
    await this.ask('move', { match: this.#seen?.room.match?.number ?? 0, number: this.#seen?.turn?.number ?? 0, move });
  }

  #take({ play, ...standing }: Update): [Seen, News] {
    const { room, seat, helm, view: before } = { ...this.#seen, ...standing } as Seen;
    if (play === undefined) {
      this.#seen = { room, seat, helm };
      return [this.#seen, { frames: [] }];
    }
    const { history, frames: sent, patch, moves = this.#offered, ...rest } = play;
    const turn = { ...rest, moves };
    if (moves.length > 0) this.#offered = moves;
    let view = before;
    const frames = sent.map(([event, text, change]) => {
      view = patched(view, change);
      return { event, text, view };
    });
    this.#seen = { room, seat, helm, turn, view: patched(view, patch) };
    return [this.#seen, { history, frames }];
  }
}
