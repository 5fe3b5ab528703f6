/** A trade, as its entries have made it, and the rules for adding to them. */
import type { Lot, NamedLot, TradeView } from '../../profile/trophies/trade.ts';
import type { Fold } from '../journal.ts';
import { LOG_FORMAT } from '../log.ts';
import { Refusal } from '../refusal.ts';
import type { Confirmation } from './protocol.ts';

/** Also after both have collected, so that a backup made in mid-trade can still catch up. */
const IDLE_MS = 30 * 24 * 60 * 60 * 1000;
const NEVER = Date.UTC(9999, 0);
/** Each request reads a trade from its first entry. */
const MOST_ROUNDS = 200;

export interface Party {
  /** The digest of their token. */
  readonly key: string;
  readonly name: string;
  readonly give: readonly NamedLot[];
}

/** This is a stored format: see `LOG_FORMAT`. */
export type Step =
  | { readonly type: 'arrived'; readonly format: number; readonly party: Party }
  | { readonly type: 'offered'; readonly side: number; readonly give: readonly NamedLot[] }
  /** `committed` is the second confirmation. */
  | { readonly type: 'confirmed' | 'committed' | 'cancelled' | 'collected'; readonly side: number };

export type TradeEntry = Step & { readonly at: number };

function areSame(some: readonly Lot[], others: readonly Lot[]): boolean {
  const spell = (lots: readonly Lot[]): string =>
    String(lots.map(({ collection, number, count }) => JSON.stringify([collection, number, count])).sort());
  return spell(some) === spell(others);
}

const noSuchTrade = (): Refusal =>
  new Refusal('not-found', 'There is no trade with that code. Check it with your friend, or start a new trade.');

/** The methods that give a `Step` change nothing. They throw a `Refusal`, or give nothing if it is already so. */
export class Trade implements Fold<TradeEntry> {
  readonly #parties: Party[] = [];
  readonly #confirmed = new Set<number>();
  readonly #collected = new Set<number>();
  #phase: TradeView['phase'] = 'open';
  #round = 0;
  #version = 0;

  constructor(private readonly code: string) {}

  apply(entry: TradeEntry): void {
    if (entry.type === 'arrived' && entry.format > LOG_FORMAT) {
      throw new Refusal('version', 'A newer Cardwright began this trade. Update this server.');
    }
    this.#version++;
    if (entry.type === 'arrived' || entry.type === 'offered') {
      if (entry.type === 'arrived') this.#parties.push(entry.party);
      else this.#parties[entry.side] = { ...this.#parties[entry.side], give: entry.give };
      this.#round++;
      this.#confirmed.clear();
    } else if (entry.type === 'cancelled') this.#phase = 'cancelled';
    else if (entry.type === 'collected') this.#collected.add(entry.side);
    else this.#confirmed.add(entry.side);
    if (entry.type === 'committed') this.#phase = 'done';
  }

  expires({ type, at }: TradeEntry): number {
    const isOwed = type === 'committed' || (type === 'collected' && this.#collected.size === 0);
    return isOwed ? NEVER : at + IDLE_MS;
  }

  viewOf(key: string): TradeView {
    const side = this.#sideOf(key);
    const other = this.#parties.at(side === 0 ? 1 : 0);
    return {
      code: this.code,
      version: this.#version,
      phase: this.#phase,
      round: this.#round,
      give: this.#parties[side].give,
      get: other?.give ?? [],
      friend: other?.name,
      youConfirmed: this.#confirmed.has(side),
      theyConfirmed: this.#confirmed.has(1 - side),
    };
  }

  /** The name of whoever is waiting for a friend. */
  inviter(): string {
    if (this.#parties.length === 0) throw noSuchTrade();
    this.#checkOpen();
    if (this.#parties.length > 1) throw new Refusal('taken', 'Two people are already in that trade. Start a new one.');
    return this.#parties[0].name;
  }

  join(arrival: Step & { type: 'arrived' }): Step | undefined {
    if (this.#parties.some(({ key }) => key === arrival.party.key)) return undefined;
    this.inviter();
    return arrival;
  }

  offer(key: string, give: readonly NamedLot[]): Step | undefined {
    const side = this.#sideOf(key);
    this.#checkOpen();
    if (areSame(give, this.#parties[side].give)) return undefined;
    if (this.#round >= MOST_ROUNDS) throw new Refusal('limit', 'This trade has changed too often. Start a new one.');
    return { type: 'offered', side, give };
  }

  confirm(key: string, seen: Confirmation): Step | undefined {
    const { round, give, get, friend, youConfirmed, theyConfirmed } = this.viewOf(key);
    if (seen.round !== round || !areSame(seen.give, give) || !areSame(seen.get, get)) {
      throw new Refusal('stale', 'An offer has just changed. Look at both again before you confirm.');
    }
    if (youConfirmed) return undefined;
    this.#checkOpen();
    if (friend === undefined) throw new Refusal('not-now', 'Wait for your friend to join.');
    if (give.length + get.length === 0) throw new Refusal('not-now', 'Nobody has offered anything yet.');
    return { type: theyConfirmed ? 'committed' : 'confirmed', side: this.#sideOf(key) };
  }

  cancel(key: string): Step | undefined {
    const side = this.#sideOf(key);
    return this.#phase === 'open' ? { type: 'cancelled', side } : undefined;
  }

  collect(key: string): Step | undefined {
    const side = this.#sideOf(key);
    if (this.#phase !== 'done') throw new Refusal('not-now', 'This trade has not gone through.');
    return this.#collected.has(side) ? undefined : { type: 'collected', side };
  }

  #sideOf(key: string): number {
    const side = this.#parties.findIndex((party) => party.key === key);
    if (side < 0) throw noSuchTrade();
    return side;
  }

  #checkOpen(): void {
    if (this.#phase === 'done') throw new Refusal('not-now', 'That trade has already been made.');
    if (this.#phase === 'cancelled') throw new Refusal('not-now', 'That trade has been called off.');
  }
}
