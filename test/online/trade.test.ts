import { expect, test, vi } from 'vitest';
import { newToken } from '../../src/online/codes.ts';
import { parseProfile, profileText } from '../../src/profile/format.ts';
import { NEW_PROFILE } from '../../src/profile/profile.ts';
import { describeProfile } from '../../src/profile/statistics.ts';
import type { TradeView } from '../../src/profile/trophies/trade.ts';
import { abandon, checkReplaceable, tradeOf } from '../../src/profile/trophies/trades.ts';
import { dial, house } from './house.ts';
import { Collector, lot, meet } from './traders.ts';

const DEED = 22;

async function market(options = {}) {
  const served = await house(['fantasy'], options);
  const [ana, ben] = [new Collector({ 1: 1, 2: 2, [DEED]: 1 }), new Collector({ 3: 2 })];
  for (const one of [ana, ben]) one.socket = (await dial(served.url)).socket;
  return { ...served, ana, ben };
}

const refused = (asking: Promise<unknown>, code: string) => expect(asking).rejects.toMatchObject({ code });

test('a trade across two servers commits once, and an exported profile collects it later', async () => {
  const { ana, ben, data } = await market();
  ben.socket = (await dial((await house(['fantasy'], { data })).url)).socket;
  const heard: TradeView[] = [];
  ana.socket.on('trade', (view) => heard.push(view));
  const code = await meet(ana, [lot(1)], ben, [lot(3, 2)]);
  await ana.agree(code);
  expect(ana.copies).toEqual({ 2: 2, [DEED]: 1 });
  expect(describeProfile(ana.profile)).toContain('1 unfinished trade');
  const exported = parseProfile(profileText(ana.profile));
  expect(() => checkReplaceable(ana.profile, NEW_PROFILE)).toThrow('a trade that is not over');
  checkReplaceable(ana.profile, exported);

  await Promise.all([ben.agree(code), ben.agree(code)]);
  await vi.waitFor(() => expect(heard.at(-1)?.phase).toBe('done'), 10_000);
  ana.profile = exported;
  await ana.trader.cancel(code);
  await ana.trader.resume(code);
  expect([ana.copies, ben.copies]).toEqual([{ 2: 2, 3: 2, [DEED]: 1 }, { 1: 1 }]);
  const ended = tradeOf(parseProfile(profileText(ana.profile)), code);
  expect(ended?.ending).toMatchObject({ reported: true, got: [{ name: 'Goblin’s Purse', copies: 2, first: true }] });
});

test('a changed offer clears both confirmations, even if it changes back, and one copy serves one trade', async () => {
  const { ana, ben } = await market();
  const [code, other] = [await meet(ana, [lot(1)], ben, [lot(3)]), await meet(ana, [lot(1)], ben, [])];
  await ana.agree(code);
  const seen = { ...ana.view, ...ana.ticket(code) };
  await expect(ana.agree(other)).rejects.toThrow('You no longer have');
  await ben.trader.offer(code, []);
  await ben.trader.offer(code, [lot(3)]);
  expect(ben.view).toMatchObject({ youConfirmed: false, theyConfirmed: false });
  await refused(ana.ask('trade-confirm', seen), 'stale');
  await refused(ana.ask('trade-confirm', { ...seen, round: ben.view.round, get: [lot(3, 2)] }), 'stale');
  await ana.trader.resume(code);
  await ana.agree(other);
  await ben.trader.cancel(other);
  await refused(
    ben.agree(other).then(() => ben.trader.offer(other, [lot(3)])),
    'not-now',
  );
  await ana.trader.resume(other);
  expect(ana.copies).toEqual({ 1: 1, 2: 2, [DEED]: 1 });
});

test('the server refuses deeds, unknown trophies, bad counts, strangers and guessing', async () => {
  const { ana, ben } = await market({ limits: { wrongCodes: { burst: 2, perSecond: 0 } } });
  const code = await meet(ana, [], ben, []);
  await expect(ana.trader.offer(code, [lot(DEED)])).rejects.toThrow('"First Laurels" is earned by a deed');
  for (const give of [[lot(DEED)], [lot(0)], [lot(999)], [lot(2), lot(2)], [{ ...lot(1), collection: 'other' }]]) {
    await refused(ana.trader.open({ name: 'Ana', give }), 'illegal');
  }
  for (const count of [0, -1, 1.5, 100]) await refused(ana.trader.offer(code, [lot(1, count)]), 'malformed');
  await refused(ana.trader.open({ name: ' ', give: [] }), 'illegal');
  await refused(ana.agree(code), 'not-now');
  await refused(ana.ask('trade-collect', ana.ticket(code)), 'not-now');
  const stranger = { code, token: newToken() };
  await refused(ben.ask('trade-watch', stranger), 'not-found');
  await refused(ben.ask('trade-cancel', stranger), 'not-found');
  await refused(ben.ask('trade-join', { ...stranger, name: 'Cy', give: [] }), 'taken');
  await refused(ben.ask('trade-peek', { code: 'BBBBBB' }), 'not-found');
  await refused(ben.ask('trade-peek', { code }), 'limit');
  expect(await ben.trader.resume(code)).toBe(true);
});

test('copies wait for a lost server until they are taken back, and its trades still settle if it returns', async () => {
  const { ana, ben } = await market();
  const [made, open] = [await meet(ana, [lot(1)], ben, [lot(3)]), await meet(ana, [lot(2)], ben, [])];
  for (const code of [made, open]) await ana.agree(code);
  await ben.agree(made);
  const home = ana.socket;
  ana.socket = (await dial((await house(['fantasy'])).url)).socket;
  expect(await ana.trader.resume(made)).toBe(false);
  expect(ana.copies).toEqual({ 2: 1, [DEED]: 1 });
  for (const code of [made, open]) {
    ana.profile = abandon(ana.profile, code, Date.now());
    await ana.trader.resume(code);
  }
  expect(ana.copies).toEqual({ 1: 1, 2: 2, [DEED]: 1 });
  ana.socket = home;
  for (const code of [made, open]) await ana.trader.resume(code);
  expect([ana.copies, ana.view.phase]).toEqual([{ 2: 2, 3: 1, [DEED]: 1 }, 'cancelled']);
});
