import { onTestFinished } from 'vitest';
import { chooseMove } from '../../src/bots/bots.ts';
import { type Game, modeOf } from '../../src/core/game.ts';
import type { RoomPlan } from '../../src/online/protocol.ts';
import { type ServeOptions, serve } from '../../src/server/serve.ts';
import { scratch } from '../run-command.ts';
import { type Chooser, type Dialling, Player } from './players.ts';

const PLENTY = { burst: 1e6, perSecond: 1e6 };
/** Tests play far faster than people. */
export const UNHURRIED = { messages: PLENTY };

/** A player who hangs up when the test ends. */
export async function dial(url: string, options?: Dialling): Promise<Player> {
  const player = await Player.connect(url, options);
  onTestFinished(() => void player.socket.close());
  return player;
}

/** A server in this process that lasts as long as the test, which fails if it reports a fault. */
export async function house(games: string[], options: ServeOptions = {}) {
  const data = options.data ?? scratch();
  const reports: string[] = [];
  const serving = await serve({
    games,
    port: 0,
    limits: UNHURRIED,
    report: (one) => reports.push(one),
    ...options,
    data,
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= serving.close());
  onTestFinished(async () => {
    await close();
    const fault = reports.find((report) => report.includes('had a fault'));
    if (fault !== undefined) throw new Error(fault);
  });
  return { ...serving, data, close };
}

/** Two people in a match that has just been dealt. */
export async function duel(url: string, plan: Omit<RoomPlan, 'name'>, guestUrl = url): Promise<[Player, Player]> {
  const [host, guest] = [await dial(url), await dial(guestUrl)];
  await guest.join(await host.create(plan));
  await host.ask('start', {});
  await guest.until(({ turn }) => turn);
  return [host, guest];
}

/** Plays as a bot would, from nothing but the view that the client has put together. */
export const playsWell =
  (game: Game): Chooser =>
  ({ room, helm, view, turn }) =>
    chooseMove(modeOf(game, room.mode).ruleset, 'medium', helm as number, view, `${turn?.number}`);
