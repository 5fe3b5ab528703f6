/** The modes of a game for one are levels, and winning one opens the next. */
import type { Game, Mode } from '../core/game.ts';
import { gameRecord, type Profile, withGame } from './profile.ts';
import { type MatchSummary, NO_OPPONENT } from './summary.ts';

export function hasWonLevel(profile: Profile, key: string, mode: string): boolean {
  return gameRecord(profile, key).levelsWon?.includes(mode) ?? false;
}

export function countLevel(profile: Profile, { game, mode, bot, result }: MatchSummary): Profile {
  if (bot !== NO_OPPONENT || result !== 'won' || hasWonLevel(profile, game, mode)) return profile;
  return withGame(profile, game, { levelsWon: [...(gameRecord(profile, game).levelsWon ?? []), mode] });
}

/** Those up to the one after the hardest that has been won. */
export function openLevels(profile: Profile, key: string, { modes }: Game): Mode[] {
  return modes.slice(0, modes.findLastIndex(({ id }) => hasWonLevel(profile, key, id)) + 2);
}
