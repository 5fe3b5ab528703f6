import { expect } from 'vitest';
import { makeRng, pick } from '../../src/core/rng.ts';
import type { Asked } from '../../src/online/protocol.ts';
import { Refusal } from '../../src/online/refusal.ts';
import { Player } from './players.ts';

/** Work that must survive its server being killed again and again. */
export interface Errand {
  /** On a server that is not killed meanwhile. */
  begin(url: string): Promise<void>;
  /** Checks that nothing is lost and works on, calling `stepped` at each acknowledgement, until the connection drops. */
  carryOn(url: string, stepped: () => void): Promise<unknown>;
  /** Makes the last checks, on a server that is not killed meanwhile. */
  finish(url: string): Promise<void>;
}

/** Anything else is a dropped connection. */
export const isFault = (error: Error): boolean => error instanceof Refusal || error.name === 'AssertionError';

/** Each must have heard the last of this server before the next one starts, unless it has found a fault. */
export async function together(lives: unknown[]): Promise<void> {
  await Promise.all(
    lives.map((life) => Promise.resolve(life).catch((error) => isFault(error) && Promise.reject(error))),
  );
  await Promise.all(lives);
}

/** Lets a request be refused for those reasons. */
export const unless =
  (...codes: string[]) =>
  (error: { code?: string }) => {
    if (!codes.includes(error.code ?? '')) throw error;
  };

/** One seat's own record of its moves. */
class Sitter {
  /** By match. */
  readonly acknowledged: number[][] = [];
  #unanswered: Asked<'move'> | undefined;
  /** The most rounds that it has been shown, counting earlier matches. */
  #shown = 0;

  constructor(readonly ticket: Player['ticket']) {}

  async rejoin(url: string): Promise<Player> {
    const player = await (await Player.connect(url)).enter(this.ticket);
    const { room, turn } = player.seen;
    const match = room.match?.number as number;
    expect(match).toBeGreaterThanOrEqual(this.acknowledged.length - 1);
    const unheard = (turn?.number as number) - (this.acknowledged[match]?.length ?? 0);
    expect(this.#unanswered === undefined ? [0] : [0, 1]).toContain(unheard);
    this.#look(player);
    if (this.#unanswered !== undefined) await this.#send(player, this.#unanswered, unheard === 1 ? ['repeated'] : []);
    return player;
  }

  async playOn(player: Player, stepped: () => void): Promise<never> {
    const rng = makeRng(`${this.ticket.token} ${this.#shown}`);
    for (;;) {
      await player.until(({ room }) => room.phase === 'ended' || player.moves.length > 0);
      this.#look(player);
      const { room, turn } = player.seen;
      const match = room.match?.number as number;
      if (room.phase === 'ended') {
        await this.#checkReplay(player, match);
        await player.ask('rematch', { match }).catch(unless('stale'));
        await player.until((seen) => seen.room.match?.number !== match);
      } else {
        await this.#send(player, { match, number: turn?.number as number, move: pick(rng, player.moves) }, []);
        stepped();
      }
    }
  }

  /** What has been shown to a player has been stored, whoever's move it was. */
  #look({ seen }: Player): void {
    const shown = (seen.room.match?.number as number) * 100 + (seen.view as { round: number }).round;
    expect(shown).toBeGreaterThanOrEqual(this.#shown);
    this.#shown = shown;
  }

  async #send(player: Player, move: Asked<'move'>, refusals: string[]): Promise<void> {
    this.#unanswered = move;
    await player.ask('move', move).catch(unless(...refusals));
    this.#unanswered = undefined;
    this.acknowledged[move.match] = [...(this.acknowledged[move.match] ?? []), move.move];
  }

  async #checkReplay(player: Player, match: number): Promise<void> {
    // A rematch, which changes the seats, may be dealt meanwhile.
    const own = player.seen.seat;
    const { moves } = (await player.ask('replay', { match })).replay;
    expect(moves.filter(([seat]) => seat === own).map(([, move]) => move)).toEqual(this.acknowledged[match]);
  }
}

/** Two people play match after match in one room, as fast as they can. */
export function playing(game: string): Errand {
  let sitters: Sitter[];
  return {
    async begin(url) {
      const [host, guest] = [await Player.connect(url), await Player.connect(url)];
      await guest.join(await host.create({ game }));
      await host.ask('start', {});
      sitters = [host, guest].map(({ ticket }) => new Sitter(ticket));
    },
    carryOn: (url, stepped) => together(sitters.map(async (one) => one.playOn(await one.rejoin(url), stepped))),
    async finish(url) {
      for (const sitter of sitters) {
        await sitter.rejoin(url);
        expect(sitter.acknowledged.length).toBeGreaterThan(5);
      }
    },
  };
}
