import { digest, type Replay } from '../core/replay.ts';
import type { GameSource } from '../core/source.ts';
import type { PackedReplay, PastMatch, Profile } from './profile.ts';
import type { MatchSummary } from './summary.ts';

/** Of each game. */
export const MOST_MATCHES_KEPT = 100;
/** Of each game: a designer's every edit makes a new version of its sheets, and a large game's are large. */
export const MOST_VERSIONS_KEPT = 10;

export function pack({ game, ...rest }: Replay): PackedReplay {
  return { ...rest, hash: game.hash };
}

export function unpack({ sources }: Profile, { hash, ...rest }: PackedReplay): Replay {
  return { ...rest, game: { hash, source: sources[hash] } };
}

/** Keeps the sheets that the profile's matches need, once each. `added` is the game of one that has just joined. */
export function withSources(profile: Profile, added: Replay['game']): Profile {
  const sources: Record<string, GameSource> = {};
  for (const { replay } of [...Object.values(profile.latest), ...profile.history]) {
    sources[replay.hash] = replay.hash === added.hash ? added.source : profile.sources[replay.hash];
  }
  return { ...profile, sources };
}

export function historyOf({ history }: Profile, key: string): PastMatch[] {
  return history.filter(({ game }) => game === key);
}

export function remember(profile: Profile, match: MatchSummary): Profile {
  const { game, endedAt, bot, result, conceded, turns, lead, replay } = match;
  const id = digest(`${replay.seed} ${endedAt}`).slice(0, 12);
  const all = [{ id, game, endedAt, bot, result, conceded, turns, lead, replay: pack(replay) }, ...profile.history];
  const versions = new Set<string>();
  let count = 0;
  const history = all.filter(
    (past) =>
      past.game !== game || (++count <= MOST_MATCHES_KEPT && versions.add(past.replay.hash).size <= MOST_VERSIONS_KEPT),
  );
  return withSources({ ...profile, history }, replay.game);
}
