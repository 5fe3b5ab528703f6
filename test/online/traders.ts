/** A player's profile and the app's own trading logic, on a real socket. */
import type { Socket } from 'socket.io-client';
import { request } from '../../src/online/client.ts';
import type { AskTrade } from '../../src/online/trade/protocol.ts';
import { Trader } from '../../src/online/trade/trader.ts';
import { NEW_PROFILE, type Profile } from '../../src/profile/profile.ts';
import type { Lot, TradeView } from '../../src/profile/trophies/trade.ts';
import { tradeOf } from '../../src/profile/trophies/trades.ts';
import { SHARED } from '../../src/profile/trophies/trophy.ts';

export const lot = (number: number, count = 1): Lot => ({ collection: SHARED, number, count });

export class Collector {
  profile: Profile;
  socket!: Socket;
  view!: TradeView;
  readonly ask: AskTrade = (name, asked) => request(this.socket, name, asked);
  readonly trader = new Trader(
    this.ask,
    async (change) => (this.profile = change(this.profile)),
    (view) => (this.view = view),
  );

  constructor(copies: Record<number, number>) {
    this.profile = { ...NEW_PROFILE, trophies: { copies: { [SHARED]: copies }, deeds: {} } };
  }

  /** By number, leaving out any that are set aside. */
  get copies(): Record<number, number> {
    return Object.fromEntries(Object.entries(this.profile.trophies.copies[SHARED]).filter(([, count]) => count > 0));
  }

  ticket(code: string) {
    return { code, token: tradeOf(this.profile, code)?.token as string };
  }

  /** Confirms the offers as they now stand. */
  async agree(code: string): Promise<void> {
    await this.trader.resume(code);
    await this.trader.confirm(this.view);
  }
}

/** Opens a trade and joins it. */
export async function meet(host: Collector, give: Lot[], guest: Collector, get: Lot[]): Promise<string> {
  const code = await host.trader.open({ name: 'Ana', give });
  await guest.trader.join(code, { name: 'Ben', give: get });
  return code;
}
