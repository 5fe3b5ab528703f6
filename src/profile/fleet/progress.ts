/**
 * What a player has earned in an Armada game. It names everything by id and never drops what the sheets no longer
 * have, so whatever a designer takes out and puts back is still theirs.
 */

import { tally } from '../../core/tally.ts';
import { firstFlagship, judge, refitFlagship } from '../../rulesets/armada/fleet/editor.ts';
import { type Fleet, isCollectable } from '../../rulesets/armada/fleet/fleet.ts';
import { levelAt, type Standing } from '../../rulesets/armada/fleet/rank.ts';
import type { FlagshipDesign } from '../../rulesets/armada/fleet/types.ts';
import { entryOf, gameRecord, type Profile, type Table, withGame } from '../profile.ts';
import type { Progress } from './types.ts';

/** A game's key, and its fleet. */
export interface Port {
  readonly key: string;
  readonly fleet: Fleet;
}

const NEW_PROGRESS: Progress = {
  experience: 0,
  given: {},
  won: {},
  components: {},
  gems: {},
  mercenaries: [],
  decks: [],
  rung: 0,
  totals: {},
};

export function countOf(table: Table<number>, id: string): number {
  return entryOf(table, id) ?? 0;
}

/** `sign` -1 takes the amounts away. */
export function added(
  table: Table<number>,
  amounts: Iterable<readonly [string, number]>,
  sign: 1 | -1 = 1,
): Table<number> {
  const sums = new Map(Object.entries(table));
  for (const [id, amount] of amounts) sums.set(id, (sums.get(id) ?? 0) + sign * amount);
  return Object.fromEntries(sums);
}

/** Enough of each card to build any starter deck; in a game with none, every copy of every card. */
function startingCards({ starters, cards }: Fleet): [string, number][] {
  if (starters.length > 0) return starters.flatMap((starter) => [...tally(starter.cards)]);
  return cards.filter(isCollectable).map(({ id, copies }) => [id, copies]);
}

/** With the cards of today's starter decks among those given. */
export function progressIn(profile: Profile, { key, fleet }: Port): Progress {
  const stored = gameRecord(profile, key).fleet ?? NEW_PROGRESS;
  const given = new Map(Object.entries(stored.given));
  for (const [id, copies] of startingCards(fleet)) given.set(id, Math.max(copies, given.get(id) ?? 0));
  return { ...stored, given: Object.fromEntries(given) };
}

/** `change` is given the freshest progress, and gives undefined to leave the profile as it is. */
export function withProgress(
  profile: Profile,
  port: Port,
  change: (progress: Progress) => Partial<Progress> | undefined,
): Profile {
  const progress = progressIn(profile, port);
  const changed = change(progress);
  return changed === undefined ? profile : withGame(profile, port.key, { fleet: { ...progress, ...changed } });
}

/** How many copies of a card the player has. */
export function owned({ given, won }: Progress, card: string): number {
  return countOf(given, card) + countOf(won, card);
}

export function standingOf({ experience, totals, given, won }: Progress): Standing {
  return { level: levelAt(experience).level, totals, collected: new Set([...Object.keys(given), ...Object.keys(won)]) };
}

/** Always within the rules. If the sheets have changed so that the saved design is not, it is trimmed for now, and kept. */
export function flagshipOf(fleet: Fleet, progress: Progress): FlagshipDesign {
  const standing = standingOf(progress);
  return progress.flagship ? refitFlagship(fleet, progress.flagship, standing) : firstFlagship(fleet, standing);
}

/** A design that breaks a rule is not saved. */
export function saveFlagship(profile: Profile, port: Port, flagship: FlagshipDesign): Profile {
  return withProgress(
    profile,
    port,
    (progress) => judge(port.fleet, flagship, standingOf(progress)).design && { flagship },
  );
}
