import { connect, type Socket } from 'node:net';

const [OPEN, PING, PONG] = ['0', '2', '3'];
const [CONNECT, EVENT, ACK] = ['40', '42', '43'];
/** RFC 6455, section 5.2. A mask of zeros changes nothing. */
const [WHOLE_TEXT, MASKED, TWO_BYTE_LENGTH, MASK] = [0x81, 0x80, 126, '\0\0\0\0'];
const UPGRADE = ['Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'];
const KEY = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`;
const INBOX = Buffer.alloc(64 * 1024);

/**
 * The least of a Socket.IO client, the same for both servers: ASCII messages of under 64 KB. With socket.io-client the
 * players would cost as much as the server that they measure, on the same cores.
 */
export class Line {
  /** Given each event's name and arguments. */
  hear: (event: unknown[]) => void = () => {};
  readonly connected: Promise<void>;
  readonly #socket: Socket;
  readonly #namespace: string;
  readonly #answers: ((answer: unknown) => void)[] = [];
  #greeted = (): void => {};
  #isUpgraded = false;
  #unread = '';

  /** The address's path is the namespace. */
  constructor(
    url: string,
    private readonly auth: object,
  ) {
    const { host, hostname, port, pathname } = new URL(url);
    const onread = { buffer: INBOX, callback: (length: number) => this.#read(INBOX.toString('latin1', 0, length)) };
    this.#namespace = pathname === '/' ? '' : `${pathname},`;
    this.#socket = connect({ host: hostname, port: Number(port), noDelay: true, onread });
    const request = ['GET /socket.io/?EIO=4&transport=websocket HTTP/1.1', `Host: ${host}`, ...UPGRADE, KEY];
    this.#socket.write(`${request.join('\r\n')}\r\n\r\n`);
    this.connected = new Promise((resolve) => (this.#greeted = resolve));
  }

  emit(...event: unknown[]): void {
    this.#send(`${EVENT}${this.#namespace}${JSON.stringify(event)}`);
  }

  /** The server must answer in the order of asking. */
  ask(...event: unknown[]): Promise<unknown> {
    this.#send(`${EVENT}${this.#namespace}${this.#answers.length}${JSON.stringify(event)}`);
    return new Promise((resolve) => this.#answers.push(resolve));
  }

  close(): void {
    this.#socket.destroy();
  }

  #send(text: string): void {
    const { length } = text;
    const size = length < TWO_BYTE_LENGTH ? [MASKED | length] : [MASKED | TWO_BYTE_LENGTH, length >> 8, length & 0xff];
    this.#socket.write(String.fromCharCode(WHOLE_TEXT, ...size) + MASK + text, 'latin1');
  }

  #read(bytes: string): true {
    let unread = this.#unread + bytes;
    if (!this.#isUpgraded) {
      if (!unread.startsWith('HTTP/1.1 101')) throw new Error(`The server said ${unread}`);
      [this.#isUpgraded, unread] = [true, unread.slice(unread.indexOf('\r\n\r\n') + 4)];
    }
    for (;;) {
      const isLong = unread.charCodeAt(1) === TWO_BYTE_LENGTH;
      const end = isLong ? 4 + unread.charCodeAt(2) * 256 + unread.charCodeAt(3) : 2 + unread.charCodeAt(1);
      if (Number.isNaN(end) || end > unread.length) break;
      this.#take(unread.slice(isLong ? 4 : 2, end));
      unread = unread.slice(end);
    }
    this.#unread = unread;
    return true;
  }

  #take(text: string): void {
    const data = (): unknown[] => JSON.parse(text.slice(text.indexOf('[')));
    if (text.startsWith(ACK)) this.#answers.shift()?.(data()[0]);
    else if (text.startsWith(EVENT)) this.hear(data());
    else if (text === PING) this.#send(PONG);
    else if (text.startsWith(OPEN)) this.#send(`${CONNECT}${this.#namespace}${JSON.stringify(this.auth)}`);
    else if (text.startsWith(CONNECT)) this.#greeted();
    else throw new Error(`The server said ${text}`);
  }
}
