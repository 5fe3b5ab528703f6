import { InputError } from '../core/errors.ts';
import { series } from '../core/words.ts';
import { gameKey } from '../profile/game-key.ts';
import { bundledGames } from '../sheets/load.ts';
import { OTHER_PORT, PortTakenError } from './port-taken.ts';

/**
 * Given what `serve` threw: the address, if its port is held by a Cardwright that serves all of these games.
 * Otherwise throws. Moving to a free port instead would hide the player's profile.
 */
export async function alreadyServing(error: unknown, games: readonly string[]): Promise<string> {
  if (!(error instanceof PortTakenError)) throw error;
  const served = await error.gamesServed();
  if (served === undefined) throw error;
  const wanted = games.length > 0 ? games : bundledGames().map(({ folder }) => folder);
  if (wanted.map(gameKey).every((key) => served.some((game) => game.key === key))) return error.url;
  throw new InputError(
    `Cardwright is already running at ${error.url} with other games (${series(served.map(({ title }) => title))}). ` +
      `Stop it with Ctrl-C or its Quit button and try again, or ${OTHER_PORT}`,
  );
}
