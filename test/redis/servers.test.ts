import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { openReplay } from '../../src/match/replay-file.ts';
import { SHORTEST_TURN_SECONDS } from '../../src/online/protocol.ts';
import { dial, duel, house } from '../online/house.ts';
import { lastingKeys, rig } from './support.ts';

const stored = async ({ client }, code, type) =>
  (await client.lrange(`cardwright:log:room:${code}`, 0, -1))
    .map((entry) => JSON.parse(entry))
    .filter((entry) => entry.type === type);

/** Two servers in this process. */
async function pair(game, options = {}) {
  const redis = await rig({ onTestFinished }).redis();
  const [one, other] = await Promise.all([0, 1].map(() => house([game], { redis: redis.url, ...options })));
  await expect.poll(async () => (await redis.client.pubsub('NUMSUB', 'cardwright:servers:0#/#'))[1]).toBe(2);
  return { redis, urls: [one.url, other.url] };
}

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

test('while Redis is down moves are refused and no time runs out; afterwards a timer acts once', async () => {
  const { redis, urls } = await pair('fantasy');
  const players = await duel(urls[0], { game: 'fantasy', turnSeconds: SHORTEST_TURN_SECONDS }, urls[1]);
  const [host, guest] = players;
  const { code } = host.ticket;
  await host.client.play(host.moves[0]);
  await guest.until(() => guest.moves.length > 0);
  const left = Math.max(...guest.seen.turn.left);
  await redis.kill();

  await expect(guest.client.play(guest.moves[0])).rejects.toMatchObject({ code: 'failed' });
  expect((await fetch(`${urls[0]}health`)).status).toBe(503);
  for (let tries = 0; tries < 25; tries++)
    await expect((await dial(urls[0])).enter(host.ticket)).rejects.toMatchObject({ code: 'failed' });
  await sleep(left);
  await redis.start();

  await expect.poll(async () => (await stored(redis, code, 'resumed')).length).toBeGreaterThan(0);
  await guest.until(({ turn }) => turn.number > 0);
  const [resumed] = await stored(redis, code, 'resumed');
  const moved = await stored(redis, code, 'moved');
  expect(moved.map(({ seat, late }) => [seat, late])).toEqual([
    [0, undefined],
    [1, true],
  ]);
  expect(moved[1].at - resumed.at).toBeGreaterThanOrEqual(1000 * SHORTEST_TURN_SECONDS);
  await Promise.all(players.map((one) => one.playOn()));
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
