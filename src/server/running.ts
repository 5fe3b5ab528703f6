import * as z from 'zod/mini';
import { InputError } from '../core/errors.ts';
import { series } from '../core/words.ts';
import { gameKey } from '../profile/game-key.ts';
import { bundledGames } from '../sheets/load.ts';
import { LIST_PATH } from './published.ts';

const ANSWER_WITHIN_MS = 5000;
const LISTING = z.array(z.object({ key: z.string(), title: z.string() }));
const OTHER_PORT = 'choose another port with --port (your browser keeps a separate profile for each port).';

export class PortTakenError extends InputError {
  constructor(
    port: number,
    readonly url: string,
  ) {
    super(
      `Port ${port} is in use. If Cardwright is already running, open ${url} in your browser. ` +
        `Otherwise stop the program that uses it, or ${OTHER_PORT}`,
    );
  }
}

/**
 * Given what `serve` threw: the address, if its port is held by a Cardwright that serves all of these games.
 * Otherwise throws. Moving to a free port instead would hide the player's profile.
 */
export async function alreadyServing(error: unknown, games: readonly string[]): Promise<string> {
  if (!(error instanceof PortTakenError)) throw error;
  const served = await fetch(error.url + LIST_PATH, {
    redirect: 'error',
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  })
    .then(async (response) => LISTING.parse(await response.json()))
    .catch(() => Promise.reject(error));
  const wanted = games.length > 0 ? games : bundledGames().map(({ folder }) => folder);
  if (wanted.map(gameKey).every((key) => served.some((game) => game.key === key))) return error.url;
  throw new InputError(
    `Cardwright is already running at ${error.url} with other games (${series(served.map(({ title }) => title))}). ` +
      `Stop it with Ctrl-C and try again, or ${OTHER_PORT}`,
  );
}
