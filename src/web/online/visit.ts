import { InputError } from '../../core/errors.ts';
import type { Move } from '../../core/ruleset.ts';
import { type News, RoomClient, type Seen } from '../../online/client.ts';
import type { Answered, Asked, Bring, RequestName, Sitting } from '../../online/protocol.ts';
import { Refusal, type Refused } from '../../online/refusal.ts';
import type { OnlineMatch } from '../../profile/online.ts';
import type { OpenGame } from '../open-game.ts';
import { Watched } from '../watched.ts';
import { type Connection, connect, type Link } from './connection.ts';
import { Feed } from './feed.ts';
import { openRoomGame, settleMatch, spendMercenary } from './keeping.ts';
import { amendTicket, dropTicket, keepTicket, type Ticket, ticketFor } from './tickets.ts';

const RETRY_MS = 1500;
/** The server's clock and the page's differ by the time that a message takes. */
const CLOCK_SLACK_MS = 1000;

const NOT_CONNECTED = 'Cardwright cannot be reached just now. Wait for the connection, then try again.';

/** All that a room's screens show at one moment. */
export interface Stay {
  readonly link: Link;
  /** Why the room cannot be entered, or is no more. */
  readonly closed?: Pick<Refused, 'code' | 'message'>;
  readonly error?: unknown;
  /** These two are set once the room has been entered. */
  readonly open?: OpenGame;
  readonly seen?: Seen;
  /** The latest match. It stays after the room has gone back to its lobby, until `leaveTable`. */
  readonly feed?: Feed;
  /** Set once that match has ended, and is in the profile. */
  readonly over?: OnlineMatch;
  /** How a match went that ended unseen. */
  readonly missed?: OnlineMatch['ending'];
  readonly unsent?: Ticket['unsent'];
  /** Something to tell the player for a moment. A new object is a new occasion. */
  readonly remark?: { readonly text: string };
}

/** A page's stay in one room, across any number of connections. */
export class Visit extends Watched {
  readonly #connection: Connection;
  readonly #client: RoomClient;
  #stay: Stay;
  /** Updates are taken in order, each once the game has been opened. */
  #queue: Promise<void> = Promise.resolve();
  /** The number of the match whose table has been left. */
  #left: number | undefined;
  /** As in the ticket, which goes if the seat is lost. */
  #dealt: Ticket['dealt'];
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly code: string) {
    super();
    const { unsent, dealt } = ticketFor(code) ?? {};
    this.#stay = { link: 'connecting', unsent };
    this.#dealt = dealt;
    this.#connection = connect((link) => (link === 'up' ? void this.#enter() : this.#publish({ link })));
    const { socket } = this.#connection;
    this.#client = new RoomClient(socket, (seen, news) => {
      const at = performance.now();
      this.#queue = this.#queue.then(() => this.#take(seen, news, at)).catch((error) => this.#failed(error));
    });
    socket.on('closed', (reason: Refused) => this.#shut(reason));
  }

  /** The same object until something changes. */
  readonly stay = (): Stay => this.#stay;

  /** Throws an `InputError` that says why it was not done. */
  async ask<Name extends RequestName>(name: Name, asked: Asked<Name>): Promise<Answered<Name>> {
    if (this.#stay.link !== 'up') throw new InputError(NOT_CONNECTED);
    return this.#request(name, asked).catch((error) => {
      throw error instanceof Refusal ? error : new InputError(NOT_CONNECTED);
    });
  }

  async sit(sitting: Sitting & { readonly bring: Bring }): Promise<void> {
    const { token } = await this.ask('sit', sitting);
    const { game } = (this.#client.seen as Seen).room;
    keepTicket({ code: this.code, token, game, bring: sitting.bring, stage: 'lobby' });
  }

  /** Kept, through drops and reloads, until the server has it. It carries its number, so it cannot be made twice. */
  readonly play = (move: Move): void => {
    const { feed, unsent } = this.#stay;
    if (feed === undefined || unsent !== undefined || !feed.standing.turn.moves.includes(move)) return;
    this.#hold({ match: feed.standing.match.number, number: feed.standing.turn.number, move });
    feed.playback.resume();
    void this.#send();
  };

  /** From a result to the lobby. */
  leaveTable(): void {
    this.#left = this.#stay.feed?.standing.match.number ?? this.#left;
    this.#stay.feed?.playback.pause();
    this.#publish({ feed: undefined, over: undefined });
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#connection.close();
    this.#stay.feed?.playback.pause();
  }

  #request<Name extends RequestName>(name: Name, asked: Asked<Name>): Promise<Answered<Name>> {
    return this.#connection.watch(this.#client.ask(name, asked));
  }

  async #enter(): Promise<void> {
    clearTimeout(this.#retry);
    const { code } = this;
    const token = ticketFor(code)?.token;
    try {
      await this.#request('enter', { code, token });
      await this.#queue;
      if (!this.#connection.socket.connected) return;
      const resumed = this.#stay.link === 'down' && this.#stay.seen !== undefined;
      this.#publish({ link: 'up', closed: undefined, ...(resumed && { remark: { text: 'Connected again.' } }) });
      await this.#send();
    } catch (error) {
      if (error instanceof Refusal && error.code === 'no-seat' && token !== undefined) {
        dropTicket(code);
        await this.#enter();
      } else if (error instanceof Refusal && error.code !== 'failed') this.#shut(error);
      else this.#startAfresh();
    }
  }

  async #send(): Promise<void> {
    const { unsent, link } = this.#stay;
    if (unsent === undefined || link !== 'up') return;
    try {
      await this.ask('move', unsent);
    } catch (error) {
      if (!(error instanceof Refusal)) return;
      if (error.code === 'limit' || error.code === 'failed') return this.#startAfresh();
      if (error.code !== 'repeated') this.#publish({ remark: { text: `That move was not made. ${error.message}` } });
    }
    await this.#queue;
    if (this.#stay.unsent === unsent) this.#hold(undefined);
  }

  async #take(seen: Seen, news: News, at: number): Promise<void> {
    const { room, seat, turn, view } = seen;
    const open = this.#stay.open ?? (await openRoomGame(room, this.#client));
    await this.#catchUp(open, seen);
    const before = this.#stay;
    this.#stay = { ...before, open, seen };
    if (seat === null && before.seen !== undefined && before.seen.seat !== null) dropTicket(this.code);
    if (room.phase === 'lobby') this.#owe(undefined, 'lobby');
    else if (room.phase === 'playing' && room.match && seat !== null && this.#dealt === undefined)
      this.#owe({ match: room.match.number, seat }, 'playing');
    if (turn === undefined || room.match === undefined || room.match.number === this.#left) {
      if (before.over === undefined) this.leaveTable();
      return this.#publish();
    }

    const { number } = room.match;
    const last = before.feed?.standing.match.number === number ? before.feed : undefined;
    const feed = (news.history === undefined && last) || new Feed(open.kit, () => this.#publish());
    const moved = last !== undefined && last.standing.helm === seen.helm && turn.number > last.standing.turn.number;
    const late = moved && at > (last.standing.deadlines.get(seen.helm ?? -1) ?? Infinity) - CLOCK_SLACK_MS;
    const earlier = last && before.remark;
    const remark = late && !before.unsent ? { text: 'Time ran out, so a move was made for you.' } : earlier;
    if (feed !== before.feed) before.feed?.playback.pause();
    this.#stay = { ...this.#stay, feed, remark, missed: undefined, over: last && before.over };
    const { unsent } = before;
    const stands = unsent?.match === number && unsent.number === turn.number && turn.moves.includes(unsent.move);
    feed.take({ ...seen, view, turn }, news, at);
    if (unsent !== undefined && !stands) this.#hold(undefined);
    spendMercenary(open, seen);
    if (room.phase === 'ended' && this.#stay.over === undefined) {
      const over = await settleMatch(open, seat, await this.#request('replay', { match: number }));
      this.#owe(undefined, 'done');
      this.#publish({ over });
    }
  }

  /** Records a match that ended, and was cleared away, while the player was not there. */
  async #catchUp(open: OpenGame, { room, seat }: Seen): Promise<void> {
    const dealt = this.#dealt;
    if (dealt === undefined || (dealt.match === room.match?.number && dealt.seat === seat)) return;
    const ended = await this.#request('replay', { match: dealt.match }).catch((error) =>
      error instanceof Refusal && ['stale', 'not-now'].includes(error.code) ? undefined : Promise.reject(error),
    );
    const missed = ended && (await settleMatch(open, dealt.seat, ended)).ending;
    this.#owe(undefined, 'lobby');
    this.#publish({ missed });
  }

  #owe(dealt: Ticket['dealt'], stage: Ticket['stage']): void {
    this.#dealt = dealt;
    amendTicket(this.code, { dealt, stage });
  }

  #hold(unsent: Ticket['unsent']): void {
    amendTicket(this.code, { unsent });
    this.#publish({ unsent });
  }

  /** What failed for want of a connection is done again when the room is entered again. */
  #failed(error: unknown): void {
    if (this.#connection.socket.connected) this.#publish({ error });
  }

  #startAfresh(): void {
    clearTimeout(this.#retry);
    if (this.#connection.socket.connected) this.#retry = setTimeout(this.#connection.renew, RETRY_MS);
  }

  #shut({ code, message }: Pick<Refused, 'code' | 'message'>): void {
    if (code === 'not-found') dropTicket(this.code);
    this.close();
    this.#publish({ closed: { code, message } });
  }

  #publish(changed: Partial<Stay> = {}): void {
    this.#stay = { ...this.#stay, ...changed };
    this.announce();
  }
}
