import { expect, test, vi } from 'vitest';
import { PROTOCOL } from '../../src/online/protocol.ts';
import { SHAPES } from '../../src/online/shapes.ts';
import { LIMITS } from '../../src/server/online/limits.ts';
import { armada } from '../armada-games.ts';
import { dial, duel, house, UNHURRIED } from './house.ts';
import type { Player } from './players.ts';

const codeOf = (asking: Promise<unknown>) =>
  asking.then(
    () => 'ok',
    ({ code }) => code,
  );
const gone = ({ socket }: Player) => new Promise((resolve) => socket.once('disconnect', resolve));
const few = (burst: number) => ({ burst, perSecond: 0 });

test('bad messages are refused, change nothing, and harm no other room', async () => {
  const { url } = await house(['skirmish', 'fantasy']);
  const [mover, waiter] = await duel(url, { game: 'skirmish' });
  const bystanders = await duel(url, { game: 'fantasy' });
  const watcher = await (await dial(url)).enter({ code: mover.ticket.code });
  const first = { match: 1, number: 0, move: mover.moves[0] };
  expect(await codeOf(waiter.ask('move', first))).toBe('out-of-turn');
  expect(await codeOf(watcher.ask('move', first))).toBe('no-seat');
  expect(await codeOf((await dial(url)).ask('move', first))).toBe('not-found');
  expect(await codeOf(mover.ask('move', { ...first, move: 987654 }))).toBe('illegal');
  expect(await Promise.all([first, first].map((move) => codeOf(mover.ask('move', move))))).toEqual(['ok', 'repeated']);

  const before = mover.seen;
  for (const stale of [{ move: first.move + 1 }, { number: 2 }, { match: 2, number: 1 }])
    expect(await codeOf(mover.ask('move', { ...first, ...stale }))).toBe('stale');
  for (const name of [...Object.keys(SHAPES), 'toString', 7]) {
    for (const json of [null, 'text', 7, [], Buffer.from('x')].slice(0, name === 'move' ? 5 : 4))
      expect(await mover.socket.emitWithAck(name as string, json)).toMatchObject({ ok: false, code: 'malformed' });
    mover.socket.emit(name as string);
  }
  for (const wrong of [{ move: 1.5 }, { move: '1' }, { number: -1 }, { match: undefined }])
    expect(await codeOf(mover.ask('move', { ...first, ...wrong } as never))).toBe('malformed');
  expect(await codeOf(watcher.ask('sit', { name: 'Late' }))).toBe('not-now');
  expect(await codeOf(watcher.ask('concede', { match: 1 }))).toBe('no-seat');
  expect(await codeOf(watcher.enter({ ...mover.ticket, token: bystanders[0].ticket.token }))).toBe('no-seat');
  expect(mover.seen).toBe(before);

  mover.socket.emit('sit', { name: 'x'.repeat(LIMITS.messageBytes) });
  waiter.socket.io.engine.write('no packet');
  await Promise.all([gone(mover), gone(waiter)]);
  const back = await (await dial(url)).enter(mover.ticket);
  expect([back.seen.view, back.seen.turn]).toEqual([before.view, before.turn]);
  await Promise.all(bystanders.map((player) => player.playOn()));
  expect(bystanders[0].seen.turn?.number).toBe(13);
});

test('a client that sends a broken event, or stops reading, is dropped', async () => {
  const { url } = await house(['skirmish']);
  const [deaf, garbled] = await duel(url, { game: 'skirmish' });
  garbled.socket.io.engine.write('27["move",');
  await gone(garbled);
  deaf.socket.io.engine.transport.ws.pause();
  const sockets = async () => (await (await fetch(`${url}health`)).json()).sockets;
  while ((await sockets()) > 0) for (let count = 0; count < 200; count++) deaf.socket.emit('sheets', {}, () => {});
  deaf.socket.io.engine.transport.ws.terminate();
});

test('names of any script and messages of any length arrive whole', async () => {
  const { url } = await house(['armada']);
  const host = await dial(url);
  for (const name of ['Ann', 'Zoë', '山田🂡']) {
    await host.create({ game: 'armada', name });
    expect(host.seen.room.seats[0]).toMatchObject({ name });
  }
  expect((await host.ask('sheets', {})).source).toEqual(armada.source);
});

test('the lobby refuses what the game or the seat does not allow', async () => {
  const { url } = await house(['fantasy', 'pantheon']);
  const [host, ana, ben] = [await dial(url), await dial(url), await dial(url)];
  await expect(host.create({ game: 'pantheon' })).rejects.toThrow('a game for one');
  for (const wrong of [
    { mode: 'speedy' },
    { teams: [1, 1] },
    { seat: 2 },
    { name: ' \n' },
    { bots: [null, null, { bot: 'easy' }] },
    { bring: { deck: [0, 0, 0, 0, 0, 0] } },
    { bring: { deck: [0, 1, 2, 3, 4, 9999] } },
    { bring: { preset: 0 } },
    { bring: { loadout: {} } },
  ])
    expect(await codeOf(host.create({ game: 'fantasy', ...wrong } as never))).toBe('illegal');
  expect(await codeOf(host.create({ game: 'skirmish' }))).toBe('not-found');
  const code = await host.create({ game: 'fantasy' });
  expect(await codeOf(host.ask('start', {}))).toBe('not-now');
  const answers = await Promise.all([ana, ben].map((guest) => codeOf(guest.join(code))));
  expect(answers.toSorted()).toEqual(['ok', 'taken']);
  const guest = [ana, ben][answers.indexOf('ok')];
  expect(await codeOf(guest.ask('start', {}))).toBe('not-host');
  expect(await codeOf(guest.ask('arrange', { seat: 0, bot: null }))).toBe('not-host');
  await host.ask('arrange', { seat: 1, bot: null });
  await guest.until(({ seat }) => seat === null);
  expect(await codeOf((await dial(url)).enter(guest.ticket))).toBe('no-seat');
});

test('an address has only so many rooms, wrong codes and sockets, and a socket so many messages', async () => {
  const limits = { rooms: few(2), wrongCodes: few(3), sockets: 3, messages: few(60) };
  const { url } = await house(['fantasy'], { limits });
  const [host, guesser, chatterer] = [await dial(url), await dial(url), await dial(url)];
  await expect(dial(url)).rejects.toThrow();
  const made = [];
  for (const game of ['none', 'fantasy', 'fantasy', 'fantasy']) made.push(await codeOf(host.create({ game })));
  expect(made).toEqual(['not-found', 'ok', 'ok', 'limit']);

  const { code } = host.ticket;
  const guesses = [code, 'A', 'B', 'C', 'D', code].map((guess) => codeOf(guesser.enter({ code: guess })));
  expect(await Promise.all(guesses)).toEqual(['ok', 'not-found', 'not-found', 'not-found', 'limit', 'limit']);
  expect(await codeOf(chatterer.enter({ code, token: 'wrong' }))).toBe('limit');
  expect(await codeOf(chatterer.enter(host.ticket))).toBe('ok');

  const answers = await Promise.all(Array.from({ length: 41 }, () => codeOf(chatterer.client.play(0))));
  expect(answers).toEqual([...Array(40).fill('not-now'), 'limit']);
  for (let count = 0; count < 300; count++) chatterer.socket.emit('move');
  await gone(chatterer);
  await vi.waitFor(() => dial(url));
  expect(await codeOf(host.ask('sheets', {}))).toBe('ok');
});

test("a socket is taken only from the server's own pages, and in its own protocol", async () => {
  const { url } = await house(['fantasy']);
  const from = (origin: string, host = new URL(url).host) => dial(url, { extraHeaders: { origin, host } });
  await from(new URL(url).origin);
  for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null'])
    await expect(from(origin)).rejects.toThrow();
  await expect(from('http://other.example', 'other.example')).rejects.toThrow();
  await expect(dial(url, { auth: { protocol: PROTOCOL + 1 } })).rejects.toMatchObject({ data: { code: 'version' } });
});

test('behind a proxy, the public address is let in and each client has limits of its own', async () => {
  const limits = { ...UNHURRIED, rooms: few(1) };
  const { url, addresses } = await house(['fantasy'], { publicUrl: 'https://cards.example', limits });
  expect(addresses).toEqual(['https://cards.example/']);
  expect(await (await fetch(`${url}hosting.json`)).json()).toEqual({ online: true, addresses });
  const via = (client: string, host: string, origin = 'https://cards.example') =>
    dial(url, { extraHeaders: { origin, host, 'x-forwarded-for': client } });
  await expect(via('192.0.2.1', 'cards.example', 'https://other.example')).rejects.toThrow();
  const clients = ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1', '2001:db8::1', '2001:db8:0:0:7::2'];
  const made = [];
  for (const [at, client] of clients.entries())
    made.push(await codeOf((await via(client, at % 2 ? 'cards.example' : '127.0.0.1')).create({ game: 'fantasy' })));
  expect(made).toEqual(['ok', 'ok', 'limit', 'ok', 'limit']);
});
