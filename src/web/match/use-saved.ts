import { asPlayedIn, type OpenGame, openGame } from '../open-game.ts';
import { gameLink, goInstead } from '../router.ts';
import { loadMatch, type SavedMatch } from '../storage.ts';
import { useLoaded } from '../use-loaded.ts';

export interface OpenMatch {
  /** The game as it stood when the match began. */
  readonly open: OpenGame;
  readonly saved: SavedMatch;
}

/** A game's latest match, read again whenever `key` changes. If it has none, goes to the game's menu. */
export function useSavedMatch(id: string, key?: string): OpenMatch | undefined {
  return useLoaded(async () => {
    const [saved, now] = await Promise.all([loadMatch(id), openGame(id)]);
    if (saved !== undefined) return { saved, open: await asPlayedIn(saved.replay, now) };
    goInstead(gameLink(id));
    return undefined;
  }, key);
}
