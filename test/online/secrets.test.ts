import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { digest } from '../../src/core/replay.ts';
import type { Bring, RoomPlan } from '../../src/online/protocol.ts';
import { END_TURN } from '../../src/rulesets/armada/moves.ts';
import { addressAt, Gate } from '../../src/server/gate.ts';
import { openOnline } from '../../src/server/hosting.ts';
import { loadGame } from '../../src/sheets/load.ts';
import { armada, fleet } from '../armada-games.ts';
import { scratch } from '../run-command.ts';
import { dial, playsWell, UNHURRIED } from './house.ts';
import { loadoutOf } from './loadouts.ts';
import { Player } from './players.ts';

const HOST = '127.0.0.1';
const GAMES = { fantasy: await loadGame('fantasy'), skirmish: await loadGame('skirmish'), armada };
const SEED = 'c0ffee00d15ea5e5c0ffee00d15ea5e5';

/** One viewer, with every packet that has been sent to any of their sockets. */
class Tapped {
  player!: Player;
  readonly #players: Player[] = [];
  readonly #packets: string[][] = [];

  constructor(private readonly url: string) {}

  dial(): Player {
    const player = new Player(this.url);
    const packets: string[] = [];
    this.#packets.push(packets);
    player.socket.io.engine.on('packet', ({ type, data }) => type !== 'ping' && packets.push(data));
    onTestFinished(() => void player.socket.close());
    this.player = player;
    this.#players.push(player);
    return player;
  }

  /** Comes in again on a new socket, and asks for all that can be had. */
  async pry(): Promise<void> {
    const { ticket } = this.player;
    const player = this.dial();
    await once(player.socket as never, 'connect');
    await player.enter(ticket);
    await player.ask('sheets', {});
    await expect(player.ask('replay', { match: 1 })).rejects.toMatchObject({ code: 'not-now' });
  }

  /** Without the random names of its own sockets, seat and room. */
  async bytes(): Promise<string> {
    // An answer arrives after all that was sent before it.
    await Promise.all(this.#players.map(({ socket }) => socket.emitWithAck('none')));
    const { code, token = code } = this.player.ticket;
    const all = this.#packets.flat().join('\n').replaceAll(code, 'CODE').replaceAll(token, 'TOKEN');
    return all.replace(/"sid":"[\w-]{20}"/g, 'SID');
  }
}

interface World extends Pick<RoomPlan, 'mode'> {
  readonly game: keyof typeof GAMES;
  readonly seed?: string;
  /** The player's, and then the opponent's. */
  readonly bring?: Bring[];
}

async function dealIn({ game, mode, seed = SEED, bring = [] }: World) {
  const server = createServer();
  await once(server.listen(0, HOST), 'listening');
  const bound = server.address() as AddressInfo;
  const games = [{ id: game, key: game, game: GAMES[game] }];
  const options = { games, gate: new Gate(HOST, bound), limits: UNHURRIED, report: console.error };
  const online = await openOnline(server, { ...options, data: scratch(), newSeed: () => seed });
  onTestFinished(() => online?.close().then(() => void server.close()));
  const url = addressAt(HOST, bound.port);
  const [own, watching, opponent] = [new Tapped(url), new Tapped(url), await dial(url)];
  const code = await opponent.create({ game, mode, seat: 1, bring: bring[1] });
  for (const tapped of [watching, own]) await once(tapped.dial().socket as never, 'connect');
  await watching.player.enter({ code });
  await own.player.join(code, 'Ana', bring[0]);
  await opponent.ask('start', {});
  await own.player.until(({ turn }) => turn);
  const record = async () => {
    for (const tapped of [own, watching]) await tapped.pry();
    return [await own.bytes(), await watching.bytes()];
  };
  return { own, watching, opponent, record };
}

test.each(['classic', 'quick', 'adventure'])(
  "in %s, the opponent's deck and sealed move change no byte",
  async (mode) => {
    const { pool, deckSize } = GAMES.fantasy.modes.find(({ id }) => id === mode)?.ruleset ?? { pool: [], deckSize: 0 };
    const [first, last] = [{ deck: pool.slice(0, deckSize) }, { deck: pool.slice(-deckSize) }];
    const worlds = [];
    for (const [at, hidden] of [first, last].entries()) {
      const { own, opponent, record } = await dealIn({ game: 'fantasy', mode, bring: [first, hidden] });
      await opponent.client.play(opponent.moves.at(-at) as number);
      const sealed = await record();
      await own.player.client.play(own.player.moves[0]);
      worlds.push({ sealed, revealed: await record() });
    }
    expect(worlds[1].sealed).toEqual(worlds[0].sealed);
    for (const viewer of [0, 1]) expect(worlds[1].revealed[viewer]).not.toEqual(worlds[0].revealed[viewer]);
  },
);

test("in Armada, the opponent's deck, gems and hand change no byte, turn after turn", async () => {
  const plain = loadoutOf(1);
  const gems = [...fleet.gems.keys()].slice(0, 1).map((id) => ({ id, level: 1 }));
  const spare = fleet.starters[2].cards.find((id) => !plain.deck.includes(id)) as string;
  const other = { ...plain, deck: plain.deck.toReversed().with(3, spare), gems };
  async function recordOf(...loadouts: object[]) {
    const { own, opponent, record } = await dealIn({ game: 'armada', bring: loadouts.map((loadout) => ({ loadout })) });
    for (const player of [own.player, opponent, own.player, opponent]) {
      await player.until(() => player.moves.length > 0);
      await player.client.play(END_TURN);
    }
    return await record();
  }
  const usual = await recordOf(plain, plain);
  expect(await recordOf(plain, other)).toEqual(usual);
  const [own, watching] = await recordOf(other, plain);
  expect(own).not.toEqual(usual[0]);
  expect(watching).toEqual(usual[1]);
});

test.each(['skirmish', 'armada'] as const)(
  'in %s, the seed changes no byte that a spectator gets of the deal',
  async (game) => {
    const bring = game === 'armada' ? [{ preset: 0 }, { preset: 1 }] : [];
    const [one, other] = [await dealIn({ game, bring }), await dealIn({ game, bring, seed: 'another' })];
    const [usual, changed] = [await one.record(), await other.record()];
    expect(changed[1]).toEqual(usual[1]);
    expect(changed[0]).not.toEqual(usual[0]);
  },
);

test("up to the last move nobody is sent the seed or another's token, and afterwards the replay has the seed", async () => {
  const { own, watching, opponent, record } = await dealIn({ game: 'skirmish' });
  const playOn = (stop?: Parameters<Player['playOn']>[1]) =>
    Promise.all([own.player, opponent].map((player) => player.playOn(playsWell(GAMES.skirmish), stop)));
  await playOn(({ view }) => (view as { turn: number }).turn > 4);
  await record();
  await playOn();
  const token = opponent.ticket.token as string;
  for (const tapped of [own, watching]) {
    const bytes = await tapped.bytes();
    expect(bytes).toContain('"phase":"ended"');
    for (const secret of [SEED, token, digest(token)]) expect(bytes).not.toContain(secret);
    await tapped.player.ask('replay', { match: 1 });
    expect(await tapped.bytes()).toContain(SEED);
  }
});
