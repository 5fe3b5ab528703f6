import type { Game } from '../core/game.ts';
import type { Seat } from '../core/ruleset.ts';
import { Contest } from './contest.ts';
import type { Bot, Entry, Holder, Person, Terms } from './entries.ts';
import type { Avatar, RoomState, SeatState } from './protocol.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const MATCHES_KEPT = 4;
const IDLE_MS = DAY_MS;
export const LONGEST_LIFE_MS = 30 * DAY_MS;

export const roomStream = (code: string): string => `room:${code}`;

export const expiryOf = (createdAt: number, lastAt: number): number =>
  Math.min(lastAt + IDLE_MS, createdAt + LONGEST_LIFE_MS);

/** A room, as its entries have made it. It has no clock, no dice and no I/O, and trusts each entry. */
export class Room {
  readonly terms: Terms;
  readonly createdAt: number;
  readonly seats: Holder[];
  /** The keys of the people who are connected. */
  readonly here = new Set<string>();
  /** Those who want a rematch. */
  readonly agreed = new Set<Seat>();
  contest: Contest | undefined;
  /** The latest matches, so that someone who was away at the end of one can still have its result. */
  latest: readonly Contest[] = [];
  lastAt: number;
  entries = 1;
  /** People's keys, in order of arrival. The first is the host's. */
  #arrivals: string[] = [];
  #deals = 0;

  constructor(
    readonly code: string,
    readonly game: Game,
    created: Entry & { type: 'created' },
  ) {
    this.terms = created.terms;
    this.createdAt = this.lastAt = created.at;
    this.seats = created.seats.map(() => null);
    for (const [seat, holder] of created.seats.entries()) this.#seat(seat, holder);
  }

  get phase(): RoomState['phase'] {
    return this.contest === undefined ? 'lobby' : this.contest.outcome === undefined ? 'playing' : 'ended';
  }

  get host(): Seat | undefined {
    return this.seatOf(this.#arrivals[0]);
  }

  get expires(): number {
    return expiryOf(this.createdAt, this.lastAt);
  }

  seatOf(key: string | undefined): Seat | undefined {
    const seat = this.seats.findIndex((holder) => holder?.kind === 'person' && holder.key === key);
    return seat < 0 ? undefined : seat;
  }

  apply(entry: Entry): void {
    const { contest } = this;
    const { at } = entry;
    this.lastAt = at;
    this.entries++;
    switch (entry.type) {
      case 'moved':
        contest?.move(entry.seat, entry.move, at, entry.late === true);
        break;
      case 'seated':
        this.#seat(entry.seat, entry.holder);
        break;
      case 'dealt':
        this.seats.push(...this.seats.splice(0, entry.shift ?? 0));
        this.contest = new Contest(
          ++this.#deals,
          this.game,
          this.terms,
          this.seats as (Person | Bot)[],
          entry.seed,
          at,
        );
        this.latest = [...this.latest, this.contest].slice(-MATCHES_KEPT);
        this.agreed.clear();
        break;
      case 'conceded':
        contest?.concede(entry.seat);
        break;
      case 'decided':
        contest?.decide(entry.seat, entry.fate, at);
        break;
      case 'agreed':
        this.seats[entry.seat] = { ...(this.seats[entry.seat] as Person), bring: entry.bring };
        this.agreed.add(entry.seat);
        break;
      case 'presence':
        this.here[entry.here ? 'add' : 'delete'](entry.key);
        break;
      case 'resumed':
        this.here.clear();
        for (const seat of contest?.waiting ?? []) contest?.clocks?.refill(seat, at);
    }
  }

  /** A finished match stays on show when someone leaves, and goes when anyone comes. */
  #seat(seat: Seat, holder: Holder): void {
    if (holder?.kind === 'person') {
      const before = this.seatOf(holder.key);
      if (before === undefined) {
        this.#arrivals.push(holder.key);
        this.here.add(holder.key);
      } else this.seats[before] = null;
    }
    this.seats[seat] = holder;
    this.#arrivals = this.#arrivals.filter((key) => this.seatOf(key) !== undefined);
    this.agreed.clear();
    if (holder !== null) this.contest = undefined;
  }

  state(watchers: number): RoomState {
    const seats = this.seats.map((holder, seat): SeatState => {
      if (holder === null) return { kind: 'open' };
      const { flagship, medals } = (holder.bring.loadout ?? {}) as Avatar;
      if (holder.kind === 'bot') return { kind: 'bot', bot: holder.bot, flagship };
      const [here, wantsRematch] = [this.here.has(holder.key), this.agreed.has(seat)];
      return { kind: 'person', name: holder.name, here, wantsRematch, flagship, medals };
    });
    const { code, terms, phase, host = null } = this;
    return { code, ...terms, phase, seats, host, watchers, match: this.contest?.state() };
  }
}
