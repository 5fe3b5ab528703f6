/** What a match earns. It is pure, and its luck comes from the match's seed, so running it again gives the same. */
import { makeRng } from '../../core/rng.ts';
import { entryOf, type Profile } from '../profile.ts';
import { earnsNothing, type MatchSummary } from '../summary.ts';
import { addCopy, awardOf, drawTrophy, type Prize, withTrophies } from './copies.ts';
import { countDeeds, openTasks, progressOf } from './deeds.ts';
import type { Award, Collection, Haul } from './trophy.ts';

export interface Awarded {
  readonly profile: Profile;
  readonly awards: readonly Award[];
}

function give(before: Profile, prizes: readonly Prize[]): Awarded {
  const profile = prizes.reduce(addCopy, before);
  return { profile, awards: prizes.map((prize) => awardOf(profile, prize)) };
}

function deedsDone(profile: Profile, collections: readonly Collection[]): Prize[] {
  return openTasks(profile, collections)
    .filter((task) => progressOf(profile, task) === task.deed.count)
    .map(({ collection, number }) => ({ collection, number }));
}

/** Gives the trophies of deeds done outside a match, such as a tutorial. With none, the profile is the same object. */
export function claimDeeds(profile: Profile, collections: readonly Collection[]): Awarded {
  return give(profile, deedsDone(profile, collections));
}

function withHaul(profile: Profile, key: string, haul: Haul): Profile {
  return withTrophies(profile, { latest: { ...profile.trophies.latest, [key]: haul } });
}

/** `collections` are the shared one and the game's own. A win earns one drop, besides any deeds that it completes. */
export function awardTrophies(before: Profile, match: MatchSummary, collections: readonly Collection[]): Profile {
  const counted = countDeeds(before, match, collections);
  const { seed } = match.replay;
  const earns = !earnsNothing(match);
  // The time joins in because a player may choose a seed, and play it again.
  const drop =
    earns && match.result === 'won' ? drawTrophy(collections, makeRng(`${seed} ${match.endedAt}`)) : undefined;
  const deeds = earns ? deedsDone(counted, collections) : [];
  const { profile, awards } = give(counted, drop === undefined ? deeds : [...deeds, drop]);
  return withHaul(profile, match.game, { seed, awards, announced: false });
}

/** What the game's last recorded match gave. */
export function haulOf({ trophies }: Profile, key: string): Haul | undefined {
  return entryOf(trophies.latest ?? {}, key);
}

export function markAnnounced(profile: Profile, key: string, seed: string): Profile {
  const haul = haulOf(profile, key);
  return haul?.seed === seed ? withHaul(profile, key, { ...haul, announced: true }) : profile;
}
