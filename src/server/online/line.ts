/**
 * Socket.IO greets each client, keeps its connection alive and closes it. Its plain events and their answers, which are
 * nearly all the traffic, are read and written here, since its own layers cost a tenth of a move.
 */
import type { Socket } from 'socket.io';
import { Decoder, Encoder } from 'socket.io-parser';
import type { WebSocket } from 'ws';

/** Of Socket.IO's protocol 5, in the main namespace: an event, with a number if it wants an answer. */
const EVENT = /^2(\d{0,15})(?=\[)/;
/** Each inside a message of Engine.IO's. */
const [NOTICE, ANSWER] = ['42', '43'];
/** A client that leaves this much unread is dropped. */
const MOST_UNREAD_BYTES = 4 * 1024 * 1024;

/** `answer` is undefined if the client wants none. */
export type Listener = (name: unknown, asked: unknown, answer: ((body: object) => void) | undefined) => void;

class OtherPacketsDecoder extends Decoder {
  override add(packet: string | Buffer): void {
    if (typeof packet !== 'string' || !EVENT.test(packet)) super.add(packet);
  }
}

/** For Socket.IO's `parser`. It leaves plain events to each socket's `Line`. */
export const PARSER = { Encoder, Decoder: OtherPacketsDecoder };

export class Line {
  readonly #wire: WebSocket;

  constructor(
    private readonly socket: Socket,
    private readonly hear: Listener,
  ) {
    const { conn } = socket;
    this.#wire = (conn.transport as unknown as { socket: WebSocket }).socket;
    conn.on('message', (packet) => typeof packet === 'string' && this.#take(packet));
    // Those with binary data in them.
    socket.onAny((name, ...args) => hear(name, args[0], typeof args.at(-1) === 'function' ? args.at(-1) : undefined));
    socket.once('disconnect', () => conn.close());
  }

  tell(notice: string, body: unknown): void {
    this.#send(NOTICE + JSON.stringify([notice, body]));
  }

  #take(packet: string): void {
    const [head, id] = EVENT.exec(packet) ?? [];
    if (head === undefined || !this.socket.connected) return;
    let event: unknown[];
    try {
      event = JSON.parse(packet.slice(head.length));
    } catch {
      this.socket.conn.close(true);
      return;
    }
    this.hear(event[0], event[1], id ? (body) => this.#send(`${ANSWER}${id}[${JSON.stringify(body)}]`) : undefined);
  }

  #send(packet: string): void {
    if (!this.socket.connected) return;
    if (this.#wire.bufferedAmount > MOST_UNREAD_BYTES) this.#wire.terminate();
    else this.#wire.send(packet);
  }
}
