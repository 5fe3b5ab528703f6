import { InputError } from '../../core/errors.ts';
import type { Change, Profile } from '../../profile/profile.ts';
import type { Lot, TradeView } from '../../profile/trophies/trade.ts';
import { beginTrade, markEnding, pledge, settle, settleUnknown, tradeOf } from '../../profile/trophies/trades.ts';
import { newToken } from '../codes.ts';
import { Refusal } from '../refusal.ts';
import type { Arrival, AskTrade, TradeTicket } from './protocol.ts';

/** Makes a change to the stored profile and gives the result. Rejects unless all of that result is saved. */
export type Save = (change: Change) => Promise<Profile>;

/**
 * One player's side of their trades. It keeps the order that makes a trade safe: copies are set aside before the
 * server hears a confirmation, and a result is saved before the server may forget it. After any failure, or on a new
 * connection, `resume` finishes what was begun.
 */
export class Trader {
  /** By code, so that a join whose answer was lost can be asked again. */
  readonly #joining = new Map<string, string>();

  constructor(
    private readonly ask: AskTrade,
    private readonly save: Save,
    /** Given each view once the profile agrees with it. They may come out of order. */
    private readonly show: (view: TradeView) => void,
  ) {}

  /** Gives the new trade's code. */
  async open(arrival: Arrival): Promise<string> {
    const token = newToken();
    const { trade } = await this.ask('trade-open', { ...arrival, token });
    await this.save((profile) => beginTrade(profile, trade.code, token, Date.now()));
    return trade.code;
  }

  async join(code: string, arrival: Arrival): Promise<void> {
    const token = this.#joining.get(code) ?? newToken();
    this.#joining.set(code, token);
    await this.ask('trade-join', { ...arrival, code, token });
    await this.save((profile) => beginTrade(profile, code, token, Date.now()));
  }

  /** Catches up with a trade, and asks for its notices: give those to `take`. False if the server does not know it. */
  async resume(code: string): Promise<boolean> {
    const ticket = await this.#ticket(code);
    let view: TradeView;
    try {
      view = (await this.ask('trade-watch', ticket)).trade;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'not-found')) throw error;
      await this.save((profile) => settleUnknown(profile, code, Date.now()));
      return false;
    }
    const trade = tradeOf(await this.take(view), code);
    if (view.phase !== 'open') return true;
    if (trade?.abandoned) await this.cancel(code);
    else if (trade?.pledge?.round === view.round && !view.youConfirmed) await this.confirm(view);
    return true;
  }

  async offer(code: string, give: readonly Lot[]): Promise<void> {
    await this.take((await this.ask('trade-offer', { ...(await this.#ticket(code)), give })).trade);
  }

  /** `seen` is the view that the player agreed to. */
  async confirm(seen: TradeView): Promise<void> {
    const { code, round, give, get } = seen;
    const trade = tradeOf(await this.save((profile) => pledge(profile, code, seen)), code);
    if (trade?.ending) return;
    if (trade?.pledge?.round !== round) {
      throw new InputError('You no longer have all that you offered. Change your offer, then confirm again.');
    }
    await this.take((await this.ask('trade-confirm', { code, token: trade.token, round, give, get })).trade);
  }

  async cancel(code: string): Promise<void> {
    await this.take((await this.ask('trade-cancel', await this.#ticket(code))).trade);
  }

  /** Brings the profile into line with a view. */
  async take(view: TradeView): Promise<Profile> {
    const { code } = view;
    const settled = await this.save((profile) => settle(profile, view));
    this.show(view);
    const trade = tradeOf(settled, code);
    if (trade?.ending === undefined || trade.ending.reported) return settled;
    await this.ask('trade-collect', { code, token: trade.token });
    return this.save((profile) => markEnding(profile, code, 'reported'));
  }

  async #ticket(code: string): Promise<TradeTicket> {
    const trade = tradeOf(await this.save((profile) => profile), code);
    if (trade === undefined) throw new InputError('That trade is over.');
    return { code, token: trade.token };
  }
}
