import { expect, onTestFinished, vi } from 'vitest';
import { dial, house } from '../online/house.ts';
import { rig } from './support.ts';

export const stored = async ({ client }, code, type) =>
  (await client.lrange(`cardwright:log:room:${code}`, 0, -1))
    .map((entry) => JSON.parse(entry))
    .filter((entry) => entry.type === type);

export const PATIENTLY = { timeout: 60_000, interval: 200 };

/** As a page does when its connection drops. */
export async function comeBack(player, url) {
  await expect.poll(() => player.socket.connected).toBe(false);
  return vi.waitFor(async () => (await dial(url)).enter(player.ticket), PATIENTLY);
}

/** Two servers in this process. */
export async function pair(game, options = {}) {
  const redis = await rig({ onTestFinished }).redis();
  const [one, other] = await Promise.all([0, 1].map(() => house([game], { redis: redis.url, ...options })));
  await expect.poll(async () => (await redis.client.pubsub('NUMSUB', 'cardwright:servers:0#/#'))[1]).toBe(2);
  return { redis, urls: [one.url, other.url] };
}
