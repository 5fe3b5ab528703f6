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
  async function member(trusted = false) {
    const cluster = await RedisCluster.open(redis.url, (message) => reports.push(message), trusted);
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

test.each([
  [['--appendonly', 'no', '--appendfsync', 'everysec'], 'Put "appendonly yes" and "appendfsync always" in'],
  [['--rename-command', 'CONFIG', ''], 'does not show its settings'],
])('the command does not start on a Redis with %j until it is told to trust it', async (settings, why) => {
  const { redis: start, cardwright } = rig({ onTestFinished });
  const serve = ['serve', 'skirmish', '--port', '0', '--redis', (await start(...settings)).url];
  const { status, stderr } = await cardwright(...serve).ended;
  expect(status).not.toBe(0);
  for (const words of [why, '--trust-redis']) expect(stderr.replace(/\s+/g, ' ')).toContain(words);
  await cardwright(...serve, '--trust-redis').says(/is running at/);
});

test('a Redis that may delete rooms is refused and left as it is, and a full one refuses', async () => {
  const { redis, reports, member } = await open('--maxmemory-policy', 'volatile-lru');
  await expect(member()).rejects.toThrow('Put "maxmemory-policy noeviction" in');
  expect(await redis.client.config('GET', 'maxmemory-policy')).toEqual(['maxmemory-policy', 'volatile-lru']);
  const { log } = await member(true);
  await redis.client.config('SET', 'maxmemory-policy', 'noeviction', 'maxmemory', '1');
  await expect(log.append('s', 0, 0, LATER)).rejects.toThrow();
  expect(await log.read('s', 0)).toEqual([]);
  expect(reports).toEqual([expect.stringMatching(/OOM.*Moves are refused/)]);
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
