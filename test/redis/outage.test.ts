import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SHORTEST_TURN_SECONDS } from '../../src/online/protocol.ts';
import { dial, duel } from '../online/house.ts';
import { comeBack, pair, stored } from './pair.ts';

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

  const back = await Promise.all(players.map((one, at) => comeBack(one, urls[at])));
  await back[1].until(({ turn }) => turn.number > 0);
  const [resumed] = await stored(redis, code, 'resumed');
  const moved = await stored(redis, code, 'moved');
  expect(moved.map(({ seat, late }) => [seat, late])).toEqual([
    [0, undefined],
    [1, true],
  ]);
  expect(moved[1].at - resumed.at).toBeGreaterThanOrEqual(1000 * SHORTEST_TURN_SECONDS);
});
