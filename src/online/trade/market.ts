import { digest } from '../../core/replay.ts';
import { quote } from '../../core/words.ts';
import type { Lot, NamedLot, TradeView } from '../../profile/trophies/trade.ts';
import { isOf } from '../../profile/trophies/trades.ts';
import type { Collection } from '../../profile/trophies/trophy.ts';
import { newCode, tidyCode } from '../codes.ts';
import { Journal } from '../journal.ts';
import { checkedName } from '../lobby.ts';
import { LOG_FORMAT, type Log } from '../log.ts';
import { Refusal } from '../refusal.ts';
import type { Arrival, Confirmation, Offer, TradeTicket } from './protocol.ts';
import { type Step, Trade, type TradeEntry } from './trade.ts';

const streamOf = (code: string): string => `trade:${tidyCode(code)}`;

/** A server's trades. Each request reads its trade from the log, so any server that shares the log can answer it. */
export class Market {
  /** By stream: those to tell of this server's own appends. */
  readonly #watchers = new Map<string, Set<() => void>>();

  constructor(
    private readonly log: Log,
    /** As they now stand. */
    private readonly collections: () => readonly Collection[],
    private readonly report: (error: unknown) => void,
  ) {}

  async open(arrival: Arrival & { token: string }): Promise<TradeView> {
    const entry = { ...this.#arrived(arrival), at: Date.now() };
    for (;;) {
      const code = newCode();
      const trade = new Trade(code);
      if (!(await this.log.append(streamOf(code), 0, entry, trade.expires(entry)))) continue;
      trade.apply(entry);
      return trade.viewOf(entry.party.key);
    }
  }

  inviter(code: string): Promise<string> {
    const [trade, journal] = this.#load(code);
    return journal.read(() => trade.inviter());
  }

  join(arrival: Arrival & TradeTicket): Promise<TradeView> {
    return this.#write(arrival, (trade) => trade.join(this.#arrived(arrival)));
  }

  offer(offer: TradeTicket & Offer): Promise<TradeView> {
    return this.#write(offer, (trade, key) => trade.offer(key, this.#checked(offer.give)));
  }

  confirm(confirmation: TradeTicket & Confirmation): Promise<TradeView> {
    return this.#write(confirmation, (trade, key) => trade.confirm(key, confirmation));
  }

  cancel(ticket: TradeTicket): Promise<TradeView> {
    return this.#write(ticket, (trade, key) => trade.cancel(key));
  }

  collect(ticket: TradeTicket): Promise<TradeView> {
    return this.#write(ticket, (trade, key) => trade.collect(key));
  }

  /** Gives the trade as it stands, and calls `changed` with each later view until `stop` is called. */
  async watch(
    { code, token }: TradeTicket,
    changed: (view: TradeView) => void,
  ): Promise<{ view: TradeView; stop(): void }> {
    const [[trade, journal], stream] = [this.#load(code), streamOf(code)];
    let told = Number.POSITIVE_INFINITY;
    const look = (): TradeView => {
      told = journal.length;
      return trade.viewOf(digest(token));
    };
    const grown = (): void => void journal.read(() => journal.length > told && changed(look())).catch(this.report);
    const watchers = this.#watchers.get(stream) ?? new Set();
    this.#watchers.set(stream, watchers.add(grown));
    const unfollow = this.log.follow(stream, grown);
    const stop = (): void => {
      unfollow();
      if (watchers.delete(grown) && watchers.size === 0) this.#watchers.delete(stream);
    };
    try {
      return { view: await journal.read(look), stop };
    } catch (error) {
      told = Number.POSITIVE_INFINITY;
      stop();
      throw error;
    }
  }

  #load(code: string): [Trade, Journal<TradeEntry>] {
    const trade = new Trade(tidyCode(code));
    return [trade, new Journal(this.log, streamOf(code), trade)];
  }

  async #write(ticket: TradeTicket, decide: (trade: Trade, key: string) => Step | undefined): Promise<TradeView> {
    const [[trade, journal], key] = [this.#load(ticket.code), digest(ticket.token)];
    try {
      await journal.write(() => {
        const step = decide(trade, key);
        return step && { ...step, at: Date.now() };
      });
      return trade.viewOf(key);
    } finally {
      // An append that failed may still have been stored.
      for (const grown of this.#watchers.get(streamOf(ticket.code)) ?? []) grown();
    }
  }

  #arrived({ token, name, give }: Arrival & { token: string }): Step & { type: 'arrived' } {
    const party = { key: digest(token), name: checkedName(name), give: this.#checked(give) };
    return { type: 'arrived', format: LOG_FORMAT, party };
  }

  #checked(lots: readonly Lot[]): NamedLot[] {
    return lots.map(({ collection, number, count }, at) => {
      const trophy = this.collections().find(({ id }) => id === collection)?.trophies[number - 1];
      if (trophy === undefined) throw new Refusal('illegal', 'This server does not know one of those trophies.');
      const refuse = (fault: string): Refusal => new Refusal('illegal', `${quote(trophy.name)} ${fault}.`);
      if (trophy.deed !== undefined) throw refuse('is earned by a deed, so it cannot be traded');
      if (lots.slice(0, at).some((lot) => isOf(lot, lots[at]))) throw refuse('is in the offer twice');
      return { collection, number, count, name: trophy.name };
    });
  }
}
