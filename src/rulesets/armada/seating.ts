/** Who sits at a match, and with what. */

import type { Scope } from '../../abilities/scope.ts';
import { ASLEEP, NO_CARD } from '../../abilities/unit.ts';
import { InputError } from '../../core/errors.ts';
import type { CardIndex, Seat, Setup } from '../../core/ruleset.ts';
import { counted } from '../../core/words.ts';
import { BASE_PLACES, FLAGSHIP_CARD, faceNextEnemy, HOME_COLOR, OUTPUT } from './base.ts';
import type { Content } from './content.ts';
import { type ExtraRows, type Kit, kitOf } from './extras.ts';
import { dock } from './flagship.ts';
import { outfit } from './fleet/outfit.ts';
import { MITIGATION, REPAIR, RESIST, RETALIATION } from './gauges.ts';
import type { ArmadaTerms } from './terms.ts';

const MOST_SEATS = 4;

/** Each list is by seat. */
export interface Seating {
  readonly teams: readonly number[];
  readonly kits: readonly (Kit | undefined)[];
  readonly presets: readonly (number | null)[];
  /** The extra cards that are known of. */
  readonly extras: readonly ExtraRows[];
}

export const ONE_ON_ONE: Seating = { teams: [1, 2], kits: [], presets: [], extras: [] };

/** Throws an `InputError` if the setup's teams or loadouts are not allowed. */
export function seatingOf(content: Content, { teams = ONE_ON_ONE.teams, loadouts = [], presets = [] }: Setup): Seating {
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
  return { teams: [...teams], kits, presets: [...presets], extras: kits.flatMap((kit) => kit?.extras ?? []) };
}

/** Whether a seat gets the bonus for not moving first. */
export const isLater = (teams: readonly number[], seat: Seat): boolean => teams[seat] !== teams[0];

/** By seat: how many players its team has fewer than the largest. */
export function shortfalls(teams: readonly number[]): number[] {
  const sizes = teams.map((team) => teams.filter((other) => other === team).length);
  return sizes.map((size) => Math.max(...sizes) - size);
}

const NO_BASE: readonly number[] = Array.from({ length: BASE_PLACES }, () => 0);

/** Makes a new player's unit a base, with no energy yet. */
export function foundBase(
  scope: Scope,
  seat: Seat,
  terms: ArmadaTerms,
  short: number,
  color: number,
  flagship: CardIndex,
): void {
  const { player } = scope.table.sides[seat];
  const base = NO_BASE.slice();
  base[RESIST] = terms.baseResist;
  base[RETALIATION] = terms.baseRetaliation;
  base[REPAIR] = terms.baseRepair;
  base[MITIGATION] = terms.baseMitigation;
  base[HOME_COLOR] = color;
  base[OUTPUT] = terms.baseEnergy + short * terms.outnumberedEnergy;
  base[FLAGSHIP_CARD] = flagship;
  player.others = base;
  player.defense = terms.startingHealth + short * terms.outnumberedHealth;
  player.flags |= ASLEEP;
  faceNextEnemy(scope.table, seat);
  if (flagship !== NO_CARD) dock(scope, player);
}
