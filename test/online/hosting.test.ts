import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { contentHash } from '../../src/core/replay.ts';
import { DATABASE_FILE, SqliteLog } from '../../src/server/online/sqlite-log.ts';
import { serve } from '../../src/server/serve.ts';
import { CLI, scratch } from '../run-command.ts';
import { dial, duel, house } from './house.ts';
import golden from './rooms/format-1.json' with { type: 'json' };

const HOUR_MS = 3_600_000;

function travelTo(now: number): void {
  vi.useFakeTimers({ toFake: ['Date'], now, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

async function streamsIn(data: string, prefix: string): Promise<string[]> {
  const log = await SqliteLog.open(data);
  return log.live(prefix).finally(() => log.close());
}

function ownGame() {
  const folder = join(scratch(), 'mine');
  cpSync('games/skirmish', folder, { recursive: true });
  const cards = join(folder, 'cards.csv');
  return {
    folder,
    rename: (from: string, to: string) => writeFileSync(cards, readFileSync(cards, 'utf8').replace(from, to)),
  };
}

test('a room keeps the sheets it began with through an edit and a restart, and no token is stored', async () => {
  const { folder, rename } = ownGame();
  const first = await house([folder]);
  const [host] = await duel(first.url, { game: 'mine' });
  await duel(first.url, { game: 'mine' });
  await host.client.play(host.moves[0]);
  rename('Ogre', 'Giant');
  await fetch(`${first.url}games.json`);
  const [later] = await duel(first.url, { game: 'mine' });
  expect(JSON.stringify(await later.ask('sheets', {}))).toContain('Giant');
  await first.close();
  expect(await streamsIn(first.data, 'sheets:')).toHaveLength(2);
  const stored = readdirSync(first.data).map((file) => readFileSync(join(first.data, file), 'latin1'));
  expect(stored.join()).toContain(host.ticket.code);
  expect(stored.join()).not.toContain(host.ticket.token);

  const back = await (await dial((await house([folder], { data: first.data })).url)).enter(host.ticket);
  expect([back.seen.view, back.seen.turn]).toEqual([host.seen.view, host.seen.turn]);
  expect(back.seen.room.seats).toMatchObject([{ here: expect.any(Boolean) }, { here: false }]);
  const { source } = await back.ask('sheets', {});
  expect(JSON.stringify(source)).toContain('Ogre');
  expect(contentHash(source)).toBe(host.seen.room.game.hash);
});

test('two servers on one folder share their rooms', async () => {
  const one = await house(['fantasy']);
  const other = await house(['fantasy'], { data: one.data });
  const [host, guest] = await duel(one.url, { game: 'fantasy', mode: 'quick' }, other.url);
  await Promise.all([host, guest].map((player) => player.playOn()));
  expect((await host.ask('replay', { match: 1 })).replay.moves).toHaveLength(2 * (guest.seen.turn?.number ?? 0));
  expect(host.seen.room.match).toEqual(guest.seen.room.match);
});

test('finished and abandoned rooms expire after a day, and then leave the database', async () => {
  const { url, data, close } = await house(['fantasy']);
  const [[finished], [abandoned], [busy]] = [
    await duel(url, { game: 'fantasy' }),
    await duel(url, { game: 'fantasy' }),
    await duel(url, { game: 'fantasy' }),
  ];
  await finished.ask('concede', { match: 1 });
  travelTo(Date.now() + 23 * HOUR_MS);
  await (await (await dial(url)).enter(busy.ticket)).client.play(busy.moves[0]);
  vi.setSystemTime(Date.now() + 2 * HOUR_MS);
  for (const { ticket } of [finished, abandoned])
    await expect((await dial(url)).enter(ticket)).rejects.toMatchObject({ code: 'not-found' });
  await close();
  await (await house(['fantasy'], { data })).close();
  expect(await streamsIn(data, 'room:')).toEqual([`room:${busy.ticket.code}`]);
});

test('a timer that runs out has a move made for that seat alone', async () => {
  const [host, guest] = await duel((await house(['fantasy'])).url, { game: 'fantasy', turnSeconds: 30 });
  expect(guest.seen.turn?.left?.map((left) => Math.ceil((left ?? 0) / 5000))).toEqual([6, 6]);
  travelTo(Date.now() + 31_000);
  await host.client.play(host.moves[0]);
  await guest.until(({ turn }) => turn?.number === 1);
  expect(guest.seen.turn?.waiting).toEqual([0, 1]);
});

test('a database of format 1 still opens, and its matches go on', async () => {
  const data = scratch();
  copyFileSync('test/online/rooms/format-1.db', join(data, DATABASE_FILE));
  travelTo(golden.at + HOUR_MS);
  const { url } = await house(['fantasy'], { data });
  for (const { ticket, room, turn } of golden.rooms) {
    const player = await (await dial(url)).enter(ticket);
    expect(player.seen).toMatchObject({ room, turn });
    if (room.phase === 'playing') await player.client.play(turn.moves[0]);
  }
});

test('a file that is no database, or a newer one, is refused and left as it is', async () => {
  const newer = readFileSync('test/online/rooms/format-1.db');
  const USER_VERSION_AT = 60;
  newer.writeInt32BE(2, USER_VERSION_AT);
  for (const [bytes, why] of [
    [newer, 'a newer Cardwright'],
    [Buffer.alloc(2000, 'x'), 'not a database'],
  ] as const) {
    const data = scratch();
    writeFileSync(join(data, DATABASE_FILE), bytes);
    await expect(serve({ games: ['fantasy'], port: 0, data })).rejects.toThrow(new RegExp(`${why}.*--data`));
    expect(readFileSync(join(data, DATABASE_FILE)).equals(bytes)).toBe(true);
  }
});

test("a guest gets the served games, but no other starter, no scenario and no news of a sheet's problems", async () => {
  const { folder, rename } = ownGame();
  const { url } = await house([folder]);
  async function seenWith(headers: Record<string, string>) {
    const get = (path: string) => fetch(url + path, { headers });
    const starters = (await (await get('starters.json')).json()).map(({ id }) => id);
    const files = Object.keys(unzipSync(new Uint8Array(await (await get('starters/mine.zip')).arrayBuffer())));
    rename('Ogre,3', 'Ogre,a private note');
    await get('games.json');
    const reader = (await get('news')).body?.getReader();
    const news = Buffer.from((await reader?.read())?.value ?? []).toString();
    await reader?.cancel();
    rename('Ogre,a private note', 'Ogre,3');
    return [starters.length > 1, files.some((file) => file.startsWith('scenarios')), news.includes('private note')];
  }
  expect(await seenWith({})).toEqual([true, true, true]);
  expect(await seenWith({ 'x-forwarded-for': '192.0.2.1' })).toEqual([false, false, false]);
});

test('serve reports its health, names the address for friends, and stops cleanly in mid-match', async () => {
  const flags = ['--port', '0', '--data', scratch(), '--public-url', 'https://cards.example', '--json'];
  const child = spawn(process.execPath, [CLI, 'serve', 'fantasy', ...flags], { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const { url, addresses } = JSON.parse((await once(child.stdout, 'data'))[0]);
  expect(addresses).toEqual(['https://cards.example/']);
  const host = await dial(url);
  await host.create({ game: 'fantasy', bots: [null, { bot: 'hard' }] });
  await host.ask('start', {});
  await host.until(({ turn }) => turn?.waiting.length === 1);
  expect(await (await fetch(`${url}health`)).json()).toMatchObject({ ok: true, rooms: 1, sockets: 1 });
  const dropped = new Promise((resolve) => host.socket.once('disconnect', resolve));
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
  // Socket.IO's client reconnects by itself after this reason, unlike "io server disconnect".
  expect(await dropped).toBe('transport close');
});
