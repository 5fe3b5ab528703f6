/** Experience, levels, and what a player must have done to unlock something. */

import type { Cell } from '../../../core/reading/sheet.ts';
import { capitalise, fold, quote } from '../../../core/words.ts';
import { FACTS } from './facts.ts';

export const TOP_LEVEL = 120;
/** From this level on, each takes several times as long. */
const SLOW_LEVEL = 80;
const SLOWDOWN = 5;

/** What a player has reached. Whatever is left out is not asked about. */
export interface Standing {
  readonly level: number;
  /** By fact: the sum over all their duels. */
  readonly totals?: Readonly<Record<string, number>>;
  /** The ids of the cards that they have ever collected. */
  readonly collected?: ReadonlySet<string>;
}

/** So much of a fact, or of `level`. */
export interface Goal {
  readonly fact: string;
  readonly count: number;
}

export interface Level {
  readonly level: number;
  /** Experience gained within this level, and what it takes in all; both 0 at the top. */
  readonly gained: number;
  readonly needed: number;
}

export function levelAt(experience: number): Level {
  let gained = experience;
  for (let level = 1; level < TOP_LEVEL; level++) {
    const needed = (90 + 10 * level) * (level < SLOW_LEVEL ? 1 : SLOWDOWN);
    if (gained < needed) return { level, gained, needed };
    gained -= needed;
  }
  return { level: TOP_LEVEL, gained: 0, needed: 0 };
}

const GOALS = ['level', ...Object.keys(FACTS)];

/** Reads a word for what is counted. */
export function readFact(cell: Cell, typed: string = cell.text): string {
  if (!GOALS.includes(fold(typed))) cell.unknown('fact', typed, GOALS);
  return fold(typed);
}

/** Reads `level 12` or `wins 10`. Undefined for a blank. */
export function readGoal(cell: Cell): Goal | undefined {
  if (cell.text === '') return undefined;
  const [, fact, count] = /^(\D+) (\d{1,9})$/.exec(fold(cell.text)) ?? [];
  if (fact !== undefined) return { fact: readFact(cell, fact), count: Number(count) };
  cell.error(`${quote(cell.text)} must be a fact and a number, such as "level 12" or "wins 10".`);
  return undefined;
}

/** Undefined where the standing does not say. */
export function amountOf({ level, totals }: Standing, fact: string): number | undefined {
  return fact === 'level' ? level : totals && (totals[fact] ?? 0);
}

/** What is still to be done, as a sentence; undefined once the goal is met. */
export function shortOf(standing: Standing, { fact, count }: Goal): string | undefined {
  const amount = amountOf(standing, fact) ?? count;
  if (amount >= count) return undefined;
  return fact === 'level' ? `Reach level ${count}.` : `${capitalise(FACTS[fact])}: ${amount} of ${count}.`;
}
