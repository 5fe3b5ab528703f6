import type { BotName } from '../bots/bots.ts';
import type { Game } from '../core/game.ts';
import type { Seed } from '../core/rng.ts';
import type { Move, Seat } from '../core/ruleset.ts';
import type { Contest } from './contest.ts';
import { type BotDuty, type Duty, dutiesOf, resumption } from './duties.ts';
import type { Entry, Happening, Terms } from './entries.ts';
import { Feed } from './feed.ts';
import { Journal } from './journal.ts';
import { LOG_FORMAT, type Log } from './log.ts';
import type { Notices } from './protocol.ts';
import { Refusal, refusedFor } from './refusal.ts';
import { expiryOf, Room, roomStream } from './room.ts';
import type { Shelf } from './shelf.ts';

const RETRY_MS = 1000;
const MOST_LISTENERS_OF_A_FEED = 100;

/** All that a bot is told. */
export interface Question {
  readonly bot: BotName;
  readonly seat: Seat;
  readonly view: unknown;
  readonly seed: Seed;
}

/** What rooms need from the server that holds them. */
export interface House {
  readonly log: Log;
  readonly shelf: Shelf;
  readonly startedAt: number;
  newSeed(): Seed;
  think(game: Game, terms: Terms, question: Question): Promise<Move>;
  report(error: unknown): void;
}

const noSuchRoom = (): Refusal =>
  new Refusal(
    'not-found',
    'No room has that code. Check it, or ask for a new one: a room left idle for a day expires.',
  );

/** One server's copy of a room. It follows the log, tells its own sockets, and does what falls due. */
export class LiveRoom {
  readonly #journal: Journal<Entry>;
  readonly #feeds = new Map<string | undefined, Feed>();
  readonly #thinking = new Set<Seat>();
  readonly #unfollow: () => void;
  #room: Room | undefined;
  #alarm: { readonly due: number; readonly timer: ReturnType<typeof setTimeout> } | undefined;
  /** Why it has closed. */
  #closed: unknown;

  constructor(
    readonly code: string,
    private readonly house: House,
    private readonly onClose: () => void,
  ) {
    this.#journal = new Journal(house.log, roomStream(code), {
      apply: (entry) => (entry.type === 'created' ? this.#begin(entry) : this.#apply(entry)),
      expires: ({ at }) => expiryOf(this.#room?.createdAt ?? at, at),
    });
    this.#unfollow = house.log.follow(roomStream(code), () => this.#inBackground(this.#journal.read(() => {})));
  }

  /** Looks at the room as the log now has it. */
  read<Result>(look: (room: Room) => Result): Promise<Result> {
    return this.#journal.read(() => look(this.#open(Date.now())));
  }

  /** Resolves once what `decide` gives has been stored, and this server's sockets have been told. */
  write(decide: (room: Room, now: number) => Happening | undefined): Promise<void> {
    return this.#journal.write(() => {
      const at = Date.now();
      const happening = decide(this.#open(at), at);
      return happening && { ...happening, at };
    });
  }

  /** Lets a socket hear the room as the holder of that key, in place of whatever it heard before. */
  async admit(listener: Notices, key: string | undefined): Promise<void> {
    await this.read((room) => {
      if (key !== undefined && room.seatOf(key) === undefined)
        throw new Refusal('no-seat', 'That seat is no longer yours.');
    });
    if (this.#feeds.size === 0) await this.write((room, now) => resumption(room, this.house.startedAt, now));
    await this.read((room) => {
      const watchers = this.#watchers(room);
      this.#remove(listener);
      const feed = this.#feeds.get(key) ?? new Feed(room, key, () => this.#watchers(room));
      if (feed.listeners.size >= MOST_LISTENERS_OF_A_FEED)
        throw new Refusal('limit', 'Too many are watching this room.');
      this.#feeds.set(key, feed);
      feed.add(listener, Date.now());
      if (this.#watchers(room) !== watchers) this.#publish(false);
      this.#plan();
    });
  }

  /** Resolves once the others have been told. */
  async dismiss(listener: Notices): Promise<void> {
    const key = this.#remove(listener);
    if (key === undefined || this.#room?.seatOf(key) === undefined) return this.#publish(false);
    const gone = (room: Room): boolean => room.here.has(key) && !this.#feeds.has(key);
    await this.write((room) => (gone(room) ? { type: 'presence', key, here: false } : undefined)).catch((error) =>
      this.#fail(error),
    );
  }

  close(reason: unknown = noSuchRoom()): void {
    if (this.#closed !== undefined) return;
    this.#closed = reason;
    this.#unfollow();
    clearTimeout(this.#alarm?.timer);
    for (const { listeners } of this.#feeds.values())
      for (const listener of listeners) listener.closed(refusedFor(reason));
    this.#feeds.clear();
    this.onClose();
  }

  /** Gives the key of a person who had no other socket here. */
  #remove(listener: Notices): string | undefined {
    for (const [key, feed] of this.#feeds) {
      if (!feed.listeners.delete(listener) || feed.listeners.size > 0) continue;
      feed.close();
      this.#feeds.delete(key);
      return key;
    }
    return undefined;
  }

  #open(now: number): Room {
    if (this.#room !== undefined && this.#room.expires <= now) this.close();
    if (this.#closed !== undefined || this.#room === undefined) throw this.#closed ?? noSuchRoom();
    return this.#room;
  }

  async #begin(created: Entry & { type: 'created' }): Promise<void> {
    try {
      if (created.format > LOG_FORMAT)
        throw new Refusal('version', 'A newer Cardwright made this room. Update the server.');
      this.#room = new Room(this.code, await this.house.shelf.take(created.terms.game.hash), created);
    } catch (error) {
      this.close(error);
    }
  }

  /** A fault in the rules closes this room alone. */
  #apply(entry: Entry): void {
    const room = this.#room;
    if (room === undefined || this.#closed !== undefined) return;
    try {
      room.apply(entry);
      this.#publish(entry.type === 'moved' && room.phase === 'playing');
      this.#plan();
    } catch (error) {
      this.house.report(error);
      this.close(error);
    }
  }

  #publish(moved: boolean): void {
    const now = Date.now();
    for (const feed of this.#feeds.values()) feed.publish(moved, now);
  }

  #watchers(room: Room): number {
    return [...this.#feeds].reduce(
      (sum, [key, feed]) => sum + (room.seatOf(key) === undefined ? feed.listeners.size : 0),
      0,
    );
  }

  #duties(room: Room): Duty[] {
    const duties = dutiesOf(room, this.house.newSeed);
    for (const key of this.#feeds.keys()) {
      if (key === undefined || room.here.has(key) || room.seatOf(key) === undefined) continue;
      duties.push({ due: 0, happening: { type: 'presence', key, here: true } });
    }
    return duties;
  }

  /** Starts whatever is due, and sets the alarm for the rest. A room that nobody is in stands still. */
  #plan(): void {
    const [room, now] = [this.#room, Date.now()];
    if (room === undefined || this.#feeds.size === 0) return;
    this.#wakeAt(room.expires);
    for (const duty of this.#duties(room)) {
      if (duty.due > now) this.#wakeAt(duty.due);
      else if ('bot' in duty) this.#inBackground(this.#moveBot(room, duty));
      else
        this.#inBackground(
          this.write((room, at) => this.#due(room, at).find((duty) => 'happening' in duty)?.happening),
        );
    }
  }

  #due(room: Room, now: number): Duty[] {
    return this.#duties(room).filter(({ due }) => due <= now);
  }

  async #moveBot(room: Room, { seat, bot, late }: BotDuty): Promise<void> {
    if (this.#thinking.has(seat)) return;
    const contest = room.contest as Contest;
    const { match, made } = contest;
    const [number, moves] = [made[seat].length, match.moves(seat)];
    const isSame = (duty: Duty): boolean => 'bot' in duty && duty.seat === seat && duty.late === late;
    this.#thinking.add(seat);
    try {
      const question = (): Question => ({ bot, seat, view: match.view(seat), seed: match.botSeed(seat) });
      const move = moves.length === 1 ? moves[0] : await this.house.think(room.game, room.terms, question());
      if (!moves.includes(move)) throw new Error(`The ${bot} bot chose a move that is not legal.`);
      await this.write((_, now) => {
        const wanted = room.contest === contest && made[seat].length === number && this.#due(room, now).some(isSame);
        return wanted ? { type: 'moved', seat, move, late } : undefined;
      });
    } finally {
      this.#thinking.delete(seat);
    }
    this.#plan();
  }

  #wakeAt(due: number): void {
    if (this.#closed !== undefined || (this.#alarm !== undefined && this.#alarm.due <= due)) return;
    clearTimeout(this.#alarm?.timer);
    const wake = (): void => {
      this.#alarm = undefined;
      this.#inBackground(this.read(() => this.#plan()));
    };
    this.#alarm = { due, timer: setTimeout(wake, due - Date.now()) };
  }

  #inBackground(task: Promise<void>): void {
    task.catch((error) => this.#fail(error));
  }

  #fail(error: unknown): void {
    if (error instanceof Refusal) this.close(error);
    if (this.#closed !== undefined) return;
    this.house.report(error);
    this.#wakeAt(Date.now() + RETRY_MS);
  }
}
