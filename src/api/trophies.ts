/** The trophy collection of the terminal's profile. Node only. */
import { made, NUMBER, options, TEXT } from '../core/arguments.ts';
import type { TrophyOptions } from '../profile/trophies/calls.ts';
import * as words from '../profile/trophies/words.ts';
import { checked, lazy } from './checked.ts';
import { GAME_PATH, PATH } from './files.ts';

const WHERE = { game: GAME_PATH, data: PATH };
const OPTIONS = options<TrophyOptions>(WHERE);
const calls = (): Promise<typeof import('../profile/trophies/calls.ts')> => import('../profile/trophies/calls.ts');

/** Adds a copy of the trophy with that number to the profile. */
export const unlockTrophy = lazy(
  'unlockTrophy',
  { number: NUMBER, options: OPTIONS },
  async () => (await calls()).unlockTrophy,
);

/** Adds a trophy, taken at random, to the profile. */
export const unlockRandomTrophy = lazy(
  'unlockRandomTrophy',
  { options: options({ ...WHERE, seed: TEXT }) },
  async () => (await calls()).unlockRandomTrophy,
);

/** A trophy's fields, and how many copies the profile has. */
export const getTrophyInfo = lazy(
  'getTrophyInfo',
  { number: NUMBER, options: OPTIONS },
  async () => (await calls()).getTrophyInfo,
);

/** How many trophies there are, and how many are unlocked. */
export const getTrophyStats = lazy('getTrophyStats', { options: OPTIONS }, async () => (await calls()).getTrophyStats);

/** An unlock as lines for a terminal. */
export const unlockScreen = checked(
  'unlockScreen',
  { unlock: made('what unlockTrophy gives', 'trophy', 'first') },
  words.unlockScreen,
);
