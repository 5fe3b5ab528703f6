/** What a player owns. */
import { next, type Rng } from '../../core/rng.ts';
import { entryOf, type Profile, type Trophies } from '../profile.ts';
import type { Award, Collection, Trophy, TrophyStats, Unlock } from './trophy.ts';

export type Prize = Omit<Award, 'copies'>;

export function withTrophies(profile: Profile, changed: Partial<Trophies>): Profile {
  return { ...profile, trophies: { ...profile.trophies, ...changed } };
}

export function copiesOf({ trophies }: Profile, collection: string, number: number): number {
  return entryOf(trophies.copies, collection)?.[number] ?? 0;
}

/** A negative count takes copies away, down to none. */
export function addCopies(profile: Profile, { collection, number }: Prize, count: number): Profile {
  const { copies } = profile.trophies;
  const total = Math.max(0, copiesOf(profile, collection, number) + count);
  return withTrophies(profile, {
    copies: { ...copies, [collection]: { ...entryOf(copies, collection), [number]: total } },
  });
}

export function addCopy(profile: Profile, prize: Prize): Profile {
  return addCopies(profile, prize, 1);
}

/** The award of the copy that the profile has just been given. */
export function awardOf(profile: Profile, prize: Prize): Award {
  return { ...prize, copies: copiesOf(profile, prize.collection, prize.number) };
}

/** Leaves out any whose trophy has since been taken off its list. */
export function unlocksOf<Item extends Trophy>(
  awards: readonly (Award & { readonly first?: boolean })[],
  collections: readonly Collection<Item>[],
): Unlock<Item>[] {
  return awards.flatMap((award) => {
    const trophy = collections.find(({ id }) => id === award.collection)?.trophies[award.number - 1];
    return trophy === undefined ? [] : { ...award, trophy, first: award.first ?? award.copies === 1 };
  });
}

/** One trophy from all the collections, in proportion to its drop rate. Undefined if none has a rate. */
export function drawTrophy(collections: readonly Collection[], rng: Rng): Prize | undefined {
  const rates = collections.flatMap(({ trophies }) => trophies.map(({ drop_rate = 0 }) => drop_rate));
  let left = ((next(rng) >>> 0) / 2 ** 32) * rates.reduce((sum, rate) => sum + rate, 0);
  for (const { id, trophies } of collections) {
    for (const { number, drop_rate = 0 } of trophies) {
      left -= drop_rate;
      if (left < 0) return { collection: id, number };
    }
  }
  return undefined;
}

/** In every collection, whether or not its list is at hand. Duplicates count once. */
export function kindsOwned({ trophies }: Profile): number {
  return Object.values(trophies.copies).flatMap((copies) => Object.values(copies).filter(Boolean)).length;
}

export function statsOf(profile: Profile, collections: readonly Collection[]): TrophyStats {
  const owned = collections.flatMap(({ id, trophies }) => trophies.map(({ number }) => copiesOf(profile, id, number)));
  return { total: owned.length, unlocked: owned.filter(Boolean).length };
}
