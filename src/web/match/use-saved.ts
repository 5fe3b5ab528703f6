import type { SavedMatch } from '../../profile/latest.ts';
import { asPlayedIn, type OpenGame, openGame } from '../open-game.ts';
import { loadMatch } from '../profile/matches.ts';
import { gameLink, goInstead } from '../router.ts';
import { useLoaded } from '../use-loaded.ts';

export interface OpenMatch {
  /** The game as it stood when the match began. */
  readonly open: OpenGame;
  readonly saved: SavedMatch;
}

/** A game's latest match, read again whenever `key` changes. If it has none, goes to the game's menu. */
export function useSavedMatch(id: string, key?: string): OpenMatch | undefined {
  return useLoaded(async () => {
    const now = await openGame(id);
    const saved = await loadMatch(now);
    if (saved !== undefined) return { saved, open: await asPlayedIn(saved.replay, now) };
    goInstead(gameLink(id));
    return undefined;
  }, key);
}
