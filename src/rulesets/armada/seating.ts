/** Who sits at a match, and with what. */

import { InputError } from '../../core/errors.ts';
import type { Seat, Setup } from '../../core/ruleset.ts';
import { counted } from '../../core/words.ts';
import type { Content } from './content.ts';
import { outfit } from './fleet/outfit.ts';
import { type ExtraRows, type Kit, kitOf } from './kit.ts';

const MOST_SEATS = 4;

/** Each list is by seat. */
export interface Seating {
  readonly teams: readonly number[];
  /** How many players its team has fewer than the largest. */
  readonly shortfalls: readonly number[];
  readonly kits: readonly (Kit | undefined)[];
  readonly presets: readonly (number | null)[];
  /** The extra cards that are known of. */
  readonly extras: readonly ExtraRows[];
}

/** Those teams, with nothing known of what they bring. */
export function bareSeating(teams: readonly number[] = [1, 2]): Seating {
  const sizes = teams.map((team) => teams.filter((other) => other === team).length);
  const shortfalls = sizes.map((size) => Math.max(...sizes) - size);
  return { teams: [...teams], shortfalls, kits: [], presets: [], extras: [] };
}

/** The size of the seat's team, and then of each other: `1 v 2`. */
export function formatOf(teams: readonly number[], seat: Seat): string {
  const sizeOf = (team: number): number => teams.filter((other) => other === team).length;
  return [...new Set([teams[seat], ...teams])].map(sizeOf).join(' v ');
}

/** Throws an `InputError` if the setup's teams or loadouts are not allowed. */
export function seatingOf(
  content: Content,
  { teams = bareSeating().teams, loadouts = [], presets = [] }: Setup,
): Seating {
  if (teams.length < 2 || teams.length > MOST_SEATS || !teams.every(Number.isSafeInteger))
    throw new InputError(`Give a team's number for each of 2 to ${MOST_SEATS} players, as in 1,1,2,2.`);
  if (new Set(teams).size < 2) throw new InputError('Everyone is on one team. Give at least two teams, as in 1,2,2.');
  if (loadouts.length > teams.length)
    throw new InputError(`There are more loadouts than the ${counted(teams.length, 'seat')}.`);
  const kits = loadouts.map((loadout, seat) => {
    if (loadout === null || loadout === undefined) return undefined;
    if ((presets[seat] ?? null) !== null)
      throw new InputError(`Player ${seat + 1} has both a loadout and a starter deck. Keep one.`);
    return kitOf(content, seat, outfit(content.fleet, loadout));
  });
  return { ...bareSeating(teams), kits, presets: [...presets], extras: kits.flatMap((kit) => kit?.extras ?? []) };
}
