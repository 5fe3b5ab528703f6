/** Trophies for programmers. Each call works on the terminal's profile, and an unlock is saved before it returns. */
import { InputError } from '../../core/errors.ts';
import { makeRng, type Seed } from '../../core/rng.ts';
import { unpredictableSeed } from '../../match/deal.ts';
import { ProfileFile } from '../file.ts';
import { addCopy, awardOf, copiesOf, drawTrophy, statsOf, unlocksOf } from './copies.ts';
import { loadCollections } from './load.ts';
import type { Collection, Trophy, TrophyStats, Unlock } from './trophy.ts';

export interface TrophyOptions {
  /** A game's folder or workbook, to use its own trophies in place of the shared ones. */
  readonly game?: string;
  /** The folder of the profile. By default `CARDWRIGHT_DATA`, or the user's data folder. */
  readonly data?: string;
}

export interface TrophyInfo extends Trophy {
  /** How many the player has. */
  readonly copies: number;
}

async function open({ game, data }: TrophyOptions): Promise<[Collection, ProfileFile]> {
  const collections = await loadCollections(game);
  const collection = collections.at(game === undefined ? 0 : 1);
  if (collection === undefined) throw new InputError(`"${game}" has no trophies of its own. Add a trophies.json.`);
  return [collection, new ProfileFile(data ?? process.env.CARDWRIGHT_DATA, console.error)];
}

/** Throws an `InputError` if there is none. */
export function trophyNumbered({ trophies }: Collection, number: number): Trophy {
  const trophy = trophies.find((one) => one.number === number);
  if (trophy !== undefined) return trophy;
  throw new InputError(`There is no trophy ${number}. Give a number from 1 to ${trophies.length}.`);
}

async function unlock(collection: Collection, file: ProfileFile, number: number): Promise<Unlock> {
  const prize = { collection: collection.id, number: trophyNumbered(collection, number).number };
  const profile = await file.update((stored) => addCopy(stored, prize));
  return unlocksOf([awardOf(profile, prize)], [collection])[0];
}

/** Gives the player a copy of that trophy. */
export async function unlockTrophy(number: number, options: TrophyOptions = {}): Promise<Unlock> {
  return unlock(...(await open(options)), number);
}

/** Gives the player a copy of a trophy drawn by drop rate. The same `seed` draws the same one. */
export async function unlockRandomTrophy(options: TrophyOptions & { readonly seed?: Seed } = {}): Promise<Unlock> {
  const [collection, file] = await open(options);
  const prize = drawTrophy([collection], makeRng(options.seed ?? unpredictableSeed()));
  if (prize === undefined) throw new InputError(`No trophy of ${collection.title} can drop. Give one a drop_rate.`);
  return unlock(collection, file, prize.number);
}

export async function getTrophyInfo(number: number, options: TrophyOptions = {}): Promise<TrophyInfo> {
  const [collection, file] = await open(options);
  return { ...trophyNumbered(collection, number), copies: copiesOf(await file.read(), collection.id, number) };
}

export async function getTrophyStats(options: TrophyOptions = {}): Promise<TrophyStats> {
  const [collection, file] = await open(options);
  return statsOf(await file.read(), [collection]);
}
