import type { Socket } from 'socket.io';
import type * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/words.ts';
import { LogUnavailable } from '../../online/log.ts';
import { Refusal, refusedFor } from '../../online/refusal.ts';
import { type Account, Bucket, type Limits } from './limits.ts';
import { Line } from './line.ts';

/** What a request counts as, unless it is given a weight. */
const USUAL_WEIGHT = 5;
/** A socket with this many refusals that it has not heeded is dropped. */
const MOST_EXCESSES = 200;

interface Handler {
  readonly shape: z.ZodMiniType;
  readonly weight: number;
  /** Whether its reply carries the notices that come up while it is handled. */
  readonly bundles: boolean;
  answer(asked: unknown): Promise<unknown>;
}

function checked(name: unknown, { shape }: Handler, json: unknown): unknown {
  const { data, error } = shape.safeParse(json);
  if (error === undefined) return data;
  throw new Refusal('malformed', `${quote([name, ...error.issues[0].path].join('.'))} is missing or wrong.`);
}

const tooFast = (what: string): Refusal => new Refusal('limit', `Too many ${what}. Wait a little, then try again.`);

/** One socket's requests. Each is counted, checked, handled after the one before it, and answered with a `Reply`. */
export class Caller {
  readonly #handlers = new Map<unknown, Handler>();
  readonly #line: Line;
  readonly #messages: Bucket;
  readonly #excesses = new Bucket({ burst: MOST_EXCESSES, perSecond: 1 });
  #queue: Promise<void> = Promise.resolve();
  #unfinished = 0;
  #bundle: [string, unknown][] | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly account: Account,
    limits: Limits,
    private readonly report: (error: unknown) => void,
  ) {
    this.#messages = new Bucket(limits.messages);
    this.#line = new Line(socket, (name, asked, reply) => this.#receive(name, asked, reply));
  }

  /** Resolves when all that has been asked is done. */
  get idle(): Promise<void> {
    return this.#queue;
  }

  handle<Asked>(
    name: string,
    shape: z.ZodMiniType<Asked>,
    answer: (asked: Asked) => Promise<unknown>,
    weight: number = USUAL_WEIGHT,
    bundles: boolean = false,
  ): void {
    this.#handlers.set(name, { shape, weight, bundles, answer });
  }

  tell(notice: string, body: unknown): void {
    if (this.#bundle === undefined) this.#line.tell(notice, body);
    else this.#bundle.push([notice, body]);
  }

  /** `tidy` is called once the socket has gone and its requests are done. */
  onGone(tidy: () => Promise<void> | void): void {
    this.socket.once('disconnect', () => {
      this.#queue = this.#queue.then(tidy).catch(this.report);
    });
  }

  /** Counts a new room or trade against the caller's address, unless it is refused. */
  async making<Result>(make: () => Promise<Result>): Promise<Result> {
    if (!(await this.account.rooms.take())) throw tooFast('new rooms');
    return make().catch((error) => {
      void this.account.rooms.take(-1);
      throw error;
    });
  }

  /**
   * Looks a code up, and counts a miss against the caller's address. Past the limit only a caller with a token is
   * heard, and learns nothing from a failure.
   */
  async guess<Result>(lookUp: () => Promise<Result>, hasToken: boolean = false): Promise<Result> {
    const { wrongCodes } = this.account;
    const allowed = await wrongCodes.take();
    if (!allowed && !hasToken) throw tooFast('wrong codes');
    const found = await lookUp().catch((error) => {
      const unanswered = error instanceof LogUnavailable;
      if (allowed && unanswered) void wrongCodes.take(-1);
      throw allowed || unanswered ? error : tooFast('wrong codes');
    });
    if (allowed) void wrongCodes.take(-1);
    return found;
  }

  #receive(name: unknown, asked: unknown, reply: ((body: object) => void) | undefined): void {
    const handler = this.#handlers.get(name);
    if (!this.#messages.take(handler?.weight ?? USUAL_WEIGHT)) {
      reply?.(refusedFor(tooFast('messages')));
      if (!this.#excesses.take()) this.socket.disconnect(true);
      return;
    }
    const answer = (): Promise<void> => this.#answer(name, handler, asked, reply);
    this.#queue = this.#unfinished++ === 0 ? answer() : this.#queue.then(answer);
  }

  async #answer(
    name: unknown,
    handler: Handler | undefined,
    asked: unknown,
    reply: ((body: object) => void) | undefined,
  ): Promise<void> {
    const notices = handler?.bundles && reply !== undefined ? [] : undefined;
    this.#bundle = notices;
    try {
      if (handler === undefined) throw new Refusal('malformed', 'There is no such request.');
      const answered = (await handler.answer(checked(name, handler, asked))) as object;
      reply?.({ ok: true, notices, ...answered });
    } catch (error) {
      if (!(error instanceof InputError)) this.report(error);
      reply?.({ notices, ...refusedFor(error) });
    }
    this.#bundle = undefined;
    this.#unfinished--;
  }
}
