import type { Duplex } from 'node:stream';
import { type ServerOptions, WebSocket, WebSocketServer } from 'ws';

/** RFC 6455, section 5.2: a whole text message, whose length is in seven bits or else in the next two bytes. */
const [WHOLE_TEXT, TWO_BYTE_LENGTH, MOST_IN_TWO_BYTES] = [0x81, 126, 0xffff];

const headerFor = (length: number): string =>
  length < TWO_BYTE_LENGTH
    ? String.fromCharCode(WHOLE_TEXT, length)
    : String.fromCharCode(WHOLE_TEXT, TWO_BYTE_LENGTH, length >> 8, length & 0xff);

/**
 * Sends the usual packet, short ASCII with no callback, as one string. The library's two corked writes cost half as much
 * again. Nothing is compressed, so it holds no earlier message back.
 */
class PromptSocket extends WebSocket {
  declare private readonly _socket: Duplex;

  override send(data: string, sent?: unknown): void {
    const isUsual = sent === undefined && data.length <= MOST_IN_TWO_BYTES && Buffer.byteLength(data) === data.length;
    if (isUsual && this.readyState === this.OPEN) this._socket.write(headerFor(data.length) + data, 'latin1');
    else super.send(data, sent as () => void);
  }
}

/** For Socket.IO's `wsEngine`. */
export class PromptServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, WebSocket: PromptSocket as unknown as typeof WebSocket });
  }
}
