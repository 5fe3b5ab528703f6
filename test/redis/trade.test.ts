import { expect, test } from 'vitest';
import type { TradeView } from '../../src/profile/trophies/trade.ts';
import { dial } from '../online/house.ts';
import { Collector, lot, meet } from '../online/traders.ts';
import { PATIENTLY, pair } from './pair.ts';

const YEAR_SECONDS = 365 * 24 * 3600;

test('a trade across two servers is kept until both sides have collected it', async () => {
  const { redis, urls } = await pair('fantasy');
  const [ana, ben] = [new Collector({ 1: 1 }), new Collector({ 2: 2 })];
  [ana.socket, ben.socket] = (await Promise.all(urls.map((url) => dial(url)))).map(({ socket }) => socket);
  const heard: TradeView[] = [];
  ana.socket.on('trade', (view) => heard.push(view));
  const code = await meet(ana, [lot(1)], ben, [lot(2, 2)]);
  const lifeLeft = () => redis.client.ttl(`cardwright:log:trade:${code}`);
  await ana.agree(code);
  await ben.agree(code);
  await expect.poll(() => heard.at(-1)?.phase, PATIENTLY).toBe('done');
  expect(await lifeLeft()).toBeGreaterThan(100 * YEAR_SECONDS);
  await ana.trader.resume(code);
  expect([ana.copies, ben.copies]).toEqual([{ 2: 2 }, { 1: 1 }]);
  expect(await lifeLeft()).toBeLessThan(YEAR_SECONDS);
});
