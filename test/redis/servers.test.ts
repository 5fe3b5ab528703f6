import { expect, onTestFinished, test, vi } from 'vitest';
import { openReplay } from '../../src/match/replay-file.ts';
import type { TradeView } from '../../src/profile/trophies/trade.ts';
import { dial, duel } from '../online/house.ts';
import { Collector, lot, meet } from '../online/traders.ts';
import { comeBack, PATIENTLY, pair, stored } from './pair.ts';
import { lastingKeys, rig } from './support.ts';

test('a match survives the SIGKILL of one of two servers', async () => {
  const { redis: start, cardwright } = rig({ onTestFinished });
  const redis = await start();
  const servers = [0, 1].map(() => cardwright('serve', 'skirmish', '--port', '0', '--redis', redis.url));
  const [kept, doomed] = await Promise.all(servers.map(({ says }) => says(/http:\/\/127\.0\.0\.1:\d+\//)));
  const [host, guest] = await duel(kept, { game: 'skirmish' }, doomed);
  const hostPlays = host.playOn();
  await guest.playOn(undefined, ({ turn }) => turn.number >= 4 && turn.moves.length > 0);
  const acknowledged = guest.seen.turn.number;
  const inFlight = guest.client.play(guest.moves[0]).catch(() => {});
  await Promise.all([servers[1].kill(), inFlight]);
  await expect.poll(() => host.seen.room.seats.map(({ here }) => here)).toEqual([true, false]);

  const back = await (await dial(kept)).enter(guest.ticket);
  expect([0, 1]).toContain(back.seen.turn.number - acknowledged);
  await Promise.all([hostPlays, back.playOn()]);
  const { replay } = await back.ask('replay', { match: 1 });
  expect(replay.moves).toHaveLength(host.seen.turn.number + back.seen.turn.number);
  expect(openReplay(JSON.stringify(replay)).match.outcome).toEqual(host.seen.room.match.outcome);
  expect(await lastingKeys(redis.client)).toEqual([]);
  expect(await servers[0].kill('SIGTERM')).toMatchObject({ status: 0, stderr: '' });
});

test('with people on both servers, each bot moves once', async () => {
  const { redis, urls } = await pair('skirmish');
  const [host, watcher] = await Promise.all(urls.map((url) => dial(url)));
  const code = await host.create({ game: 'skirmish', bots: [null, { bot: 'easy' }] });
  await watcher.enter({ code });
  await host.ask('start', {});
  await Promise.all([host.playOn(), watcher.playOn()]);
  const { replay } = await watcher.ask('replay', { match: 1 });
  expect((await stored(redis, code, 'moved')).map(({ seat, move }) => [seat, move])).toEqual(replay.moves);
  expect(openReplay(JSON.stringify(replay)).match.outcome).toEqual(host.seen.room.match.outcome);
});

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

test('a full Redis refuses a move, and takes it once there is room', async () => {
  const { redis, urls } = await pair('fantasy');
  const players = await duel(urls[0], { game: 'fantasy' }, urls[1]);
  const [host] = players;
  await redis.client.config('SET', 'maxmemory', '1');
  await expect(host.client.play(host.moves[0])).rejects.toMatchObject({ code: 'failed' });
  await redis.client.config('SET', 'maxmemory', '0');
  await expect.poll(async () => (await stored(redis, host.ticket.code, 'resumed')).length).toBeGreaterThan(0);
  await Promise.all(players.map((one) => one.playOn()));
  expect(host.seen.room.seats.map(({ here }) => here)).toEqual([true, true]);
});

test('after a Redis that comes back with less, players are shown what it holds, and new rooms work', async () => {
  const { redis, urls } = await pair('fantasy');
  const [host] = await duel(urls[0], { game: 'fantasy' });
  await host.client.play(host.moves[0]);
  await redis.client.rpop(`cardwright:log:room:${host.ticket.code}`);
  await redis.client.del(await redis.client.keys('*:sheets:*'));
  await redis.client.client('KILL', 'TYPE', 'normal');
  const back = await comeBack(host, urls[0]);
  expect(back.seen.turn.number).toBe(0);
  const code = await back.create({ game: 'fantasy' });
  await vi.waitFor(async () => (await dial(urls[1])).enter({ code }), PATIENTLY);
});

test('an address has one allowance of rooms, wrong codes and sockets among all the servers', async () => {
  const two = { burst: 2, perSecond: 0.001 };
  const { urls } = await pair('fantasy', { limits: { rooms: two, wrongCodes: two, sockets: 2 } });
  const [one, other] = [await dial(urls[0]), await dial(urls[1])];
  for (const player of [one, other]) await player.create({ game: 'fantasy' });
  await expect(one.create({ game: 'fantasy' })).rejects.toMatchObject({ code: 'limit' });
  for (const [player, code] of [
    [one, 'not-found'],
    [other, 'not-found'],
    [one, 'limit'],
  ])
    await expect(player.enter({ code: 'NOSUCH' })).rejects.toMatchObject({ code });
  await expect(dial(urls[0])).rejects.toThrow();
  other.socket.close();
  await expect.poll(() => dial(urls[0])).toBeDefined();
});
