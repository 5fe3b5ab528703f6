import { Server } from 'socket.io';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RedisCluster } from '../../src/server/online/redis/redis-cluster.ts';
import { testLog } from '../online/log-contract.ts';
import { rig } from './support.ts';

const LATER = Date.now() + 3_600_000;

async function open(...settings) {
  const { redis: start, stops } = rig({ onTestFinished });
  const redis = await start(...settings);
  const reports = [];
  async function member(url = redis.url) {
    const cluster = await RedisCluster.open(url, (message) => reports.push(message));
    cluster.join(new Server(), () => 0);
    stops.push(() => {
      cluster.close();
      return cluster.log.close();
    });
    return cluster;
  }
  return { redis, reports, member };
}

testLog(async () => {
  const { member } = await open();
  return [(await member()).log, (await member()).log];
});

test('a follower hears of an entry whose writer died before telling anyone', async () => {
  const { redis, member } = await open();
  const grown = vi.fn();
  (await member()).log.follow('s', grown);
  await redis.client.rpush('cardwright:log:s', '1');
  await expect.poll(() => grown).toHaveBeenCalled();
});

test('news of an entry comes through the adapter, with no looking', async () => {
  const { member } = await open();
  const [one, other] = [await member(), await member()];
  vi.spyOn(one.log, 'lookForOthers').mockResolvedValue();
  const grown = vi.fn();
  one.log.follow('s', grown);
  let position = 0;
  await expect.poll(() => other.log.append('s', position++, 0, LATER).then(() => grown)).toHaveBeenCalled();
});

test('a stream may last until the year 9999', async () => {
  const { log } = await (await open()).member();
  expect(await log.append('s', 0, 0, LATER)).toBe(true);
  expect(await log.keep('s', 253402300799000)).toBe(true);
  expect(await log.append('s', 1, 1, 253402300799000)).toBe(true);
  expect(await log.read('s', 0)).toEqual([0, 1]);
});

test('settings that can lose a move are named, and a full Redis refuses', async () => {
  const { redis, reports, member } = await open('--appendfsync', 'everysec', '--maxmemory-policy', 'volatile-lru');
  const { log } = await member();
  await redis.client.config('SET', 'maxmemory-policy', 'noeviction', 'maxmemory', '1');
  await expect(log.append('s', 0, 0, LATER)).rejects.toThrow();
  expect(await log.read('s', 0)).toEqual([]);
  expect(reports).toEqual([
    expect.stringContaining('Add "appendfsync always" and "maxmemory-policy noeviction" to'),
    expect.stringMatching(/OOM.*Moves are refused/),
  ]);
});

test('a shared allowance runs out, takes refunds, and comes back', async () => {
  const { member } = await open();
  const clusters = [await member(), await member()];
  const [one, other] = clusters.map((cluster) => cluster.tap('slow', { burst: 3, perSecond: 0.001 }));
  const taken = await Promise.all([one, other, one, other, one].map((tap) => tap.take()));
  expect(taken.filter(Boolean)).toHaveLength(3);
  await one.take(-1);
  expect([await other.take(), await other.take()]).toEqual([true, false]);
  const quick = clusters[0].tap('quick', { burst: 1, perSecond: 10 });
  await quick.take();
  await expect.poll(() => quick.take()).toBe(true);
});
