/** What a player's profile files a shared game under. Browsers keep one profile for a whole host, or for all files. */
import { digest } from '../core/replay.ts';
import type { SharedGame } from './page.ts';

const keyFor = (shareId: string): string => `shared@${/^[\w-]{1,64}$/.test(shareId) ? shareId : digest(shareId)}`;

/** Files each game, with its own trophies, by the id that `idOf` gives it, if any. Repeats of an id are numbered. */
export function keyed(games: readonly SharedGame[], idOf: (game: SharedGame) => string): SharedGame[] {
  const ids = games.map(idOf);
  return games.map((game, at) => {
    if (ids[at] === '') return game;
    const earlier = ids.slice(0, at).filter((id) => id === ids[at]).length;
    const key = keyFor(ids[at]) + (earlier > 0 ? `@${earlier + 1}` : '');
    return { ...game, key, trophies: game.trophies.map((one) => (one.id === game.key ? { ...one, id: key } : one)) };
  });
}
