import { expect } from 'vitest';
import { needsServer, tradeOf, tradesOf, wentThrough } from '../../src/profile/trophies/trades.ts';
import { type Errand, together, unless } from './errands.ts';
import { Player } from './players.ts';
import { Collector, lot } from './traders.ts';

const STOCK = 10_000;

/** Ana gives one trophy for two of Ben's, again and again. In every third trade she calls it off as he confirms. */
export function trading(): Errand {
  const [ana, ben] = [new Collector({ 1: STOCK }), new Collector({ 2: STOCK })];
  let code: string | undefined;
  let begun = 0;

  async function catchUp(one: Collector, url: string): Promise<void> {
    one.socket = (await Player.connect(url)).socket;
    for (const open of tradesOf(one.profile).filter(needsServer)) {
      const heard = one.view?.code === open.code ? one.view.version : 0;
      expect(await one.trader.resume(open.code)).toBe(true);
      expect(one.view.version).toBeGreaterThanOrEqual(heard);
    }
  }

  const rejoin = (url: string) => together([catchUp(ana, url), catchUp(ben, url)]);

  /** Takes up the present trade wherever it was cut short. */
  async function trade(stepped: () => void): Promise<void> {
    code ??= await ana.trader.open({ name: 'Ana', give: [lot(1)] });
    if (tradeOf(ben.profile, code) === undefined) await ben.trader.join(code, { name: 'Ben', give: [lot(2, 2)] });
    stepped();
    await ana.agree(code);
    stepped();
    await together([ben.agree(code).catch(unless('not-now')), begun % 3 === 0 && ana.trader.cancel(code)]);
    stepped();
    for (const one of [ana, ben]) await one.trader.resume(code);
    [code, begun] = [undefined, begun + 1];
  }

  return {
    begin: rejoin,
    async carryOn(url, stepped) {
      await rejoin(url);
      for (;;) await trade(stepped);
    },
    async finish(url) {
      await rejoin(url);
      await trade(() => {});
      const [hers, his] = [ana, ben].map(({ profile }) =>
        tradesOf(profile).flatMap(({ code, ending }) => (ending && wentThrough(ending) ? code : [])),
      );
      const made = hers.length;
      expect(hers.sort()).toEqual(his.sort());
      expect(made).toBeGreaterThan(5);
      expect([ana.copies, ben.copies]).toEqual([
        { 1: STOCK - made, 2: 2 * made },
        { 1: made, 2: STOCK - 2 * made },
      ]);
    },
  };
}
