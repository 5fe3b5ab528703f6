/** What a player's unit holds beyond its gauges. Being in the unit, it is cloned, shown and sampled with the table. */

import type { Table } from '../../../abilities/play/table.ts';
import { AMBIENT, OUT, TOKEN, UNIQUE, type Unit } from '../../../abilities/play/unit.ts';
import { COLORS } from '../../../core/looks/look.ts';
import type { Seat } from '../../../core/ruleset.ts';
import { GAUGE_PLACES } from './gauges.ts';

/** Places in a player's `others`. A colour is a place in `COLORS`. */
export const HOME_COLOR = GAUGE_PLACES;
/** The energy that the base makes each turn. */
export const OUTPUT = HOME_COLOR + 1;
/** The flagship's card, or `NO_CARD`; and 1 while it is in hand. The player's assemble count is the flagship's. */
export const FLAGSHIP_CARD = OUTPUT + 1;
export const DOCKED = FLAGSHIP_CARD + 1;
/** Energy by colour. The player's `resource` is the sum. */
export const FIRST_ENERGY = DOCKED + 1;
export const BASE_PLACES = FIRST_ENERGY + COLORS.length;

export const baseOf = (player: Unit): number[] => player.others as number[];

/** Flags of a unit. */
export const FLAGSHIP = 1 << 11;
export const MERCENARY = 1 << 12;
export const FLAGSHIP_FLAGS = FLAGSHIP | UNIQUE | TOKEN;
export const MERCENARY_FLAGS = MERCENARY | UNIQUE;

/** A place in the table's marks: who played the environment. */
export const ENVIRONMENT_PLAYER = 0;

export const isOut = ({ sides }: Table, seat: Seat): boolean => (sides[seat].player.flags & OUT) !== 0;

export const isLivingEnemy = (table: Table, seat: Seat, other: Seat): boolean =>
  table.sides[other].team !== table.sides[seat].team && !isOut(table, other);

/** Turns a seat to the next living enemy round the table, if there is one. */
export function faceNextEnemy(table: Table, seat: Seat): void {
  const seats = table.sides.length;
  for (let step = seats - 1; step > 0; step--)
    if (isLivingEnemy(table, seat, (seat + step) % seats)) table.sides[seat].player.gap = (seat + step) % seats;
}

/** The environment is always first among the cards aside of the player whose turn it is. */
export const environmentOn = ({ sides, active }: Table): Unit | undefined => {
  const { aside } = sides[active];
  return aside.length > 0 && aside[0].flags & AMBIENT ? aside[0] : undefined;
};

/** Where a seat's structures begin among its cards aside. */
export const firstStructure = (table: Table, seat: Seat): number =>
  seat === table.active && environmentOn(table) !== undefined ? 1 : 0;
