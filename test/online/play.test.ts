import { dequal } from 'dequal';
import { expect, test } from 'vitest';
import { Match } from '../../src/match/match.ts';
import { openReplay } from '../../src/match/replay-file.ts';
import { loadGame } from '../../src/sheets/load.ts';
import { armada, fleet } from '../armada-games.ts';
import { dial, duel, house, playsWell } from './house.ts';
import { flagshipNamed, loadoutOf } from './loadouts.ts';
import type { Player } from './players.ts';

/** Each viewer has been shown exactly what the replay shows them. */
async function expectTrueFrames(players: Player[], number = 1) {
  const { replay, game } = openReplay(JSON.stringify((await players[0].ask('replay', { match: number })).replay));
  const match = new Match(game, replay);
  const shown = players.map(({ seen }) => {
    const frames: string[] = [];
    match.watch(seen.seat ?? 'spectator', (frame) => frames.push(JSON.stringify(frame)), replay.names);
    return frames;
  });
  for (const [seat, move] of replay.moves) match.play(seat, move);
  for (const [at, { frames, seen }] of players.entries()) {
    expect(frames).toHaveLength(shown[at].length);
    expect(frames.findIndex((frame, index) => !dequal(frame, JSON.parse(shown[at][index])))).toBe(-1);
    expect(seen.view).toEqual(match.view(seen.seat ?? 'spectator'));
    expect(seen.room.match?.outcome).toEqual(match.outcome);
  }
  return replay;
}

test.each([
  ['fantasy', 'classic'],
  ['fantasy', 'quick'],
  ['fantasy', 'adventure'],
  ['skirmish', undefined],
  ['examples/mana-duel', undefined],
])('two people finish %s %s before a spectator', async (path, mode) => {
  const [{ url }, game] = [await house([path]), await loadGame(path)];
  const [host, guest, watcher] = [await dial(url), await dial(url), await dial(url)];
  const code = await host.create({ game: path.split('/').at(-1) as string, mode });
  await guest.join(` ${code.slice(0, 3)}-${code.slice(3).toLowerCase()}`);
  await watcher.enter({ code });
  await host.ask('start', {});
  await Promise.all([host, guest, watcher].map((one) => one.playOn(playsWell(game))));
  expect(host.seen.room.watchers).toBe(1);
  await expectTrueFrames([host, guest, watcher]);
});

test('four clients finish a 2 v 2, each with their own flagship', async () => {
  const { url } = await house(['armada']);
  const players = [await dial(url), await dial(url), await dial(url), await dial(url)];
  const code = await players[0].create({
    game: 'armada',
    teams: [1, 2, 1, 2],
    level: 3,
    bring: { loadout: loadoutOf(0) },
  });
  for (const seat of [1, 2, 3]) await players[seat].join(code, 'Ana', { loadout: loadoutOf(seat) });
  await players[0].ask('start', {});
  await Promise.all(players.map((one) => one.playOn(playsWell(armada))));
  const { names, setup } = await expectTrueFrames([players[1]]);
  expect(names).toEqual(['Host', 'Ana', 'Ana 2', 'Ana 3']);
  expect(setup.loadouts).toEqual([0, 1, 2, 3].map((seat) => ({ ...loadoutOf(seat), level: 3 })));
  expect([0b0101, 0b1010]).toContain(players[0].seen.room.match?.outcome?.winners);
  expect(players[3].seen.room.seats).toMatchObject(
    [0, 1, 2, 3].map((seat) => ({ flagship: { name: `Ship ${seat}` } })),
  );
});

test("a loadout or a friend's flagship must keep to the room's level", async () => {
  const host = await dial((await house(['armada'])).url);
  await host.create({ game: 'armada', teams: [1, 2, 1], level: 1 });
  const mighty = { ...flagshipNamed('Mighty'), attack: 12, cost: 6 };
  const bringing = (changes: object) =>
    host.ask('sit', { name: 'Ana', bring: { loadout: { ...loadoutOf(0), ...changes } } });
  await expect(bringing({ flagship: mighty, level: 120 })).rejects.toThrow('Flagship:');
  await expect(bringing({ extra: { cards: [], abilities: [] } })).rejects.toThrow('Only the computer');
  await expect(bringing({ deck: fleet.starters[0].cards.slice(0, 5) })).rejects.toThrow('A deck holds');
  await expect(host.ask('arrange', { seat: 2, bot: { bot: 'easy', flagship: mighty } })).rejects.toThrow('Flagship:');
  await host.ask('arrange', { seat: 2, bot: { bot: 'easy', flagship: flagshipNamed('Lent') } });
  await host.ask('arrange', { seat: 1, bot: { bot: 'easy', preset: 1 } });
  await host.ask('start', {});
  expect(JSON.stringify(host.seen.view)).toContain('Lent');
  await host.create({ game: 'armada', level: 60, bring: { loadout: { ...loadoutOf(0), flagship: mighty } } });
});

test('a bot plays its seat, and a rematch needs only the people, who change seats', async () => {
  const host = await dial((await house(['fantasy'])).url);
  await host.create({ game: 'fantasy', mode: 'quick', bots: [{ bot: 'hard' }, null] });
  await host.ask('start', {});
  await host.playOn();
  const first = await expectTrueFrames([host]);
  expect(first.players).toEqual(['hard', 'person']);
  const deck = [0, 1, 2, 3, 4, 5];
  await host.ask('rematch', { match: 1, bring: { deck } });
  await host.until(({ room }) => room.match?.number === 2);
  await host.playOn();
  const second = await expectTrueFrames([host], 2);
  expect([second.setup.decks, second.seed === first.seed]).toEqual([[deck, null], false]);
  expect([host.seen.seat, host.seen.room.host, second.players]).toEqual([0, 0, ['person', 'hard']]);
  expect((await host.ask('replay', { match: 1 })).replay).toEqual(first);
});

test('someone who drops is shown as away, and comes back to all that happened', async () => {
  const { url } = await house(['fantasy']);
  const [host, guest] = await duel(url, { game: 'fantasy' });
  await Promise.all([host, guest].map((one) => one.playOn(undefined, ({ turn }) => turn?.number === 3)));
  await guest.until(() => guest.moves.length > 0);
  guest.socket.close();
  await host.until(({ room }) => room.seats[1].kind === 'person' && !room.seats[1].here);
  const back = await (await dial(url)).enter(guest.ticket);
  expect([back.seen.view, back.seen.turn]).toEqual([guest.seen.view, guest.seen.turn]);
  expect(back.history).toEqual(guest.frames.map(({ event, text }) => [event, text]));
  await host.until(({ room }) => room.seats[1].kind === 'person' && room.seats[1].here);
});

test('conceding ends the match, and the room goes on when the host leaves', async () => {
  const { url } = await house(['skirmish']);
  const [host, guest] = await duel(url, { game: 'skirmish' });
  await host.ask('concede', { match: 1 });
  expect(host.seen.room).toMatchObject({ phase: 'ended', match: { conceded: [0], outcome: { winners: 0b10 } } });
  await guest.ask('rematch', { match: 1 });
  await host.ask('stand', {});
  await guest.until(({ room }) => room.host === 1);
  expect(guest.seen.room.phase).toBe('ended');
  const newcomer = await (await dial(url)).join(host.ticket.code);
  expect(newcomer.seen).toEqual({ seat: 0, helm: 0, room: expect.objectContaining({ phase: 'lobby' }) });
  await guest.ask('start', {});
  expect(guest.seen.room.match).toMatchObject({ number: 2, names: ['Guest', 'Guest 2'] });
});
