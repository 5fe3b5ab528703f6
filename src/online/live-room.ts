import { resumption } from './duties.ts';
import type { Entry, Happening } from './entries.ts';
import { Feed } from './feed.ts';
import type { House } from './house.ts';
import { Journal } from './journal.ts';
import { LOG_FORMAT } from './log.ts';
import type { Notices } from './protocol.ts';
import { Refusal, refusedFor } from './refusal.ts';
import { expiryOf, Room, roomStream } from './room.ts';
import { Steward } from './steward.ts';

const MOST_LISTENERS_OF_A_FEED = 100;

const noSuchRoom = (): Refusal =>
  new Refusal(
    'not-found',
    'No room has that code. Check it, or ask for a new one: a room left idle for a day expires.',
  );

/** One server's copy of a room. It follows the log and tells its own sockets. */
export class LiveRoom {
  readonly #journal: Journal<Entry>;
  readonly #feeds = new Map<string | undefined, Feed>();
  readonly #steward: Steward;
  readonly #unfollow: () => void;
  #room: Room | undefined;
  /** Why it has closed. */
  #closed: unknown;

  constructor(
    readonly code: string,
    private readonly house: House,
    private readonly onClose: () => void,
  ) {
    this.#steward = new Steward(this, house, this.#feeds);
    this.#journal = new Journal(house.log, roomStream(code), {
      apply: (entry) => (entry.type === 'created' ? this.#begin(entry) : this.#apply(entry)),
      expires: ({ at }) => expiryOf(this.#room?.createdAt ?? at, at),
    });
    const replan = (): void => this.#room && this.#steward.plan(this.#room);
    this.#unfollow = house.log.follow(roomStream(code), () => void this.#steward.oversee(this.#journal.read(replan)));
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
      return happening && Object.assign({ at }, happening);
    });
  }

  /** Lets a socket hear the room as the holder of that key, in place of whatever it heard before. */
  async admit(listener: Notices, key: string | undefined): Promise<void> {
    await this.read((room) => {
      if (key !== undefined && room.seatOf(key) === undefined)
        throw new Refusal('no-seat', 'That seat is no longer yours.');
    });
    if (this.#feeds.size === 0) await this.write((room, now) => resumption(room, this.house.upsetAt(), now));
    await this.read((room) => {
      const watchers = this.#watchers(room);
      this.#remove(listener);
      const feed = this.#feeds.get(key) ?? new Feed(room, key, () => this.#watchers(room));
      if (feed.listeners.size >= MOST_LISTENERS_OF_A_FEED)
        throw new Refusal('limit', 'Too many are watching this room.');
      this.#feeds.set(key, feed);
      feed.add(listener, Date.now());
      if (this.#watchers(room) !== watchers) this.#publish(false);
      this.#steward.plan(room);
    });
  }

  /** Resolves once the others have been told. */
  async dismiss(listener: Notices): Promise<void> {
    const key = this.#remove(listener);
    if (key === undefined || this.#room?.seatOf(key) === undefined) return this.#publish(false);
    const gone = (room: Room): boolean => room.here.has(key) && !this.#feeds.has(key);
    await this.#steward.oversee(
      this.write((room) => (gone(room) ? { type: 'presence', key, here: false } : undefined)),
    );
  }

  close(reason: unknown = noSuchRoom()): void {
    if (this.#closed !== undefined) return;
    this.#closed = reason;
    this.#unfollow();
    this.#steward.stop();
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
      if (entry.type === 'moved') for (const feed of this.#feeds.values()) feed.prepare();
      room.apply(entry);
      this.#publish(entry.type === 'moved' && room.phase === 'playing');
      this.#steward.plan(room);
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
}
