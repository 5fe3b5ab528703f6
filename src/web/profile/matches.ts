import type { Replay } from '../../core/replay.ts';
import { advanceMatch, type KeyedGame, latestMatch, type SavedMatch, startMatch } from '../../profile/latest.ts';
import { askToPersist, refreshProfile, updateProfile } from './store.ts';

/** `overtaken`: another tab has moved on, and nothing was written. */
export type Saving = 'saved' | 'overtaken';

export async function loadMatch({ key }: KeyedGame): Promise<SavedMatch | undefined> {
  return latestMatch(await refreshProfile(), key);
}

export async function saveNewMatch(open: KeyedGame, replay: Replay): Promise<void> {
  const now = Date.now();
  askToPersist();
  await updateProfile((profile) => startMatch(profile, open, replay, now));
}

export async function saveProgress(open: KeyedGame, match: SavedMatch): Promise<Saving> {
  const now = Date.now();
  let saving: Saving = 'saved';
  await updateProfile((profile) => {
    const advanced = advanceMatch(profile, open, match, now);
    saving = advanced === undefined ? 'overtaken' : 'saved';
    return advanced ?? profile;
  });
  return saving;
}
