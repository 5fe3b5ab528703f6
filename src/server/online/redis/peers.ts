import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createAdapter } from '@socket.io/redis-streams-adapter';
import { type Command, Redis, type RedisOptions } from 'ioredis';
import type { Server } from 'socket.io';
import type { RedisAddress } from '../../../lab/redis/address.ts';
import { optionsFor, PATIENT } from '../../../lab/redis/connect.ts';

/** How long to wait for every other server to answer. */
const ANSWER_MS = 500;

/**
 * A connection for the adapter, which handles the failure of few of its commands, and closes its copies of the
 * connection only once Redis has answered. Left so, an outage would end the process or keep it from ending.
 */
class AdapterClient extends Redis {
  constructor(
    options: RedisOptions,
    private readonly family: Redis[],
  ) {
    super(options as RedisOptions & { replyMapping?: 'legacy' });
    family.push(this.on('error', () => {}));
  }

  override duplicate(): never {
    return new AdapterClient(this.options, this.family) as never;
  }

  override sendCommand(command: Command, ...rest: [stream?: never]): unknown {
    command.promise.catch(() => {});
    return super.sendCommand(command, ...rest);
  }
}

/** The other servers, through Socket.IO's adapter. Nothing said here is sure to arrive, so nothing depends on it. */
export class Peers extends EventEmitter<{ grown: [stream: string] }> {
  readonly #connections: Redis[] = [];
  #io: Server | undefined;

  constructor(private readonly address: RedisAddress) {
    super();
  }

  join(io: Server, socketsOf: (subscriber: string) => number): void {
    // Redis shares its channels among all its databases.
    const name = `cardwright:servers:${this.address.db}`;
    const client = new AdapterClient(optionsFor(this.address, PATIENT), this.#connections);
    io.adapter(createAdapter(client, { streamName: name, channelPrefix: name, onlyPlaintext: true }));
    io.on('grown', (stream) => this.emit('grown', stream));
    io.on('sockets', (subscriber, answer) => answer(socketsOf(subscriber)));
    this.#io = io;
  }

  /** Undefined while Redis is away, so that messages do not pile up. */
  get #reached(): Server | undefined {
    return this.#connections[0]?.status === 'ready' ? this.#io : undefined;
  }

  tellGrown(stream: string): void {
    this.#reached?.serverSideEmit('grown', stream);
  }

  async socketsElsewhere(subscriber: string): Promise<number> {
    const asked = this.#reached?.serverSideEmitWithAck('sockets', subscriber).catch(() => undefined);
    const counts: number[] | undefined = await Promise.race([asked, sleep(ANSWER_MS, undefined, { ref: false })]);
    return (counts ?? []).reduce((sum, count) => sum + count, 0);
  }

  close(): void {
    void this.#io?.sockets.adapter.close();
    for (const connection of this.#connections) connection.disconnect();
  }
}
