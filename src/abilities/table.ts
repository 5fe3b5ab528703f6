import { copyRng, type Rng } from '../core/rng.ts';
import type { Seat, Viewer } from '../core/ruleset.ts';
import type { Catalogue } from './ability.ts';
import { CARD, DECK, GONE, HAND, NOBODY, OWNER, type Unit, ZONE, ZONES, type Zone } from './unit.ts';

/** An ability that has been set off and waits its turn. */
export interface Pending {
  /** A place in the catalogue's `bindings`. */
  binding: number;
  origin: Unit;
  cause: Unit;
  foe: Unit;
  amount: number;
  /** Sorts abilities that were set off together. */
  order: number;
  /** Repeats still to run; `UNSTARTED` until its condition has been checked and its price paid. */
  left: number;
}

export const UNSTARTED = -1;

/** A question that the ability at the head of the queue has put to its owner. */
export interface Choice {
  seat: Seat;
  options: Unit[];
  picked: Unit[];
  /** How many to pick in all. */
  count: number;
}

/** The part of a match's state that abilities act on. Plain data. */
export interface Table {
  rng: Rng;
  cells: Int32Array;
  /** Cells in use. */
  size: number;
  /**
   * By seat and then by zone. A board runs from the left, and a deck's top is its end. Unless an ability can reach
   * into decks, a deck holds `~card` for each card, which becomes a unit only when it is drawn.
   */
  zones: Unit[][];
  /** By seat. */
  teams: readonly number[];
  active: Seat;
  turn: number;
  serials: number;
  /** The moments, as bits, that some card which has been on the board listens for in others. */
  watched: number;
  queue: Pending[];
  head: number;
  choice: Choice | undefined;
  /** The targets of the ability that ran last, for the position `same`. */
  lastTargets: Unit[];
  /** A spell that is still resolving. */
  spell: Unit;
  /** Whether any unit may have a change that ends with the turn. */
  temporary: boolean;
  /** Whether any unit may be dead but still on the board. */
  dying: boolean;
  /** Spent on the chain of abilities now resolving. */
  work: number;
  /** Set when a limit was passed: the ids of the abilities in the loop. */
  aborted: string[] | undefined;
}

const OPENING_UNITS = 32;

/** Its first unit is `NOBODY`. */
export function blankTable({ stride, cards }: Catalogue, teams: readonly number[], rng: Rng): Table {
  const cells = new Int32Array(stride * OPENING_UNITS);
  cells[NOBODY + CARD] = cards.length - 1;
  cells[NOBODY + ZONE] = GONE;
  return {
    rng: copyRng(rng),
    cells,
    size: stride,
    zones: teams.flatMap(() => Array.from({ length: ZONES }, (): Unit[] => [])),
    teams,
    active: 0,
    turn: 0,
    serials: 0,
    watched: 0,
    queue: [],
    head: 0,
    choice: undefined,
    lastTargets: [],
    spell: NOBODY,
    temporary: false,
    dying: false,
    work: 0,
    aborted: undefined,
  };
}

/** Empties a list but keeps its storage, which setting its length would give back. */
export const clear = (list: unknown[]): void => {
  while (list.length > 0) list.pop();
};

export const removeAt = (list: number[], at: number): void => {
  for (let next = at + 1; next < list.length; next++) list[next - 1] = list[next];
  list.pop();
};

export function resetTable(table: Table, { stride }: Catalogue, rng: Rng): void {
  copyRng(rng, table.rng);
  table.size = stride;
  for (const zone of table.zones) clear(zone);
  clear(table.queue);
  clear(table.lastTargets);
  table.active = table.turn = table.serials = table.watched = table.head = table.work = 0;
  table.spell = NOBODY;
  table.temporary = table.dying = false;
  table.choice = table.aborted = undefined;
}

export function cloneTable(table: Table): Table {
  const { choice } = table;
  return {
    ...table,
    rng: copyRng(table.rng),
    cells: table.cells.slice(),
    zones: table.zones.map((zone) => zone.slice()),
    queue: table.queue.map((pending) => ({ ...pending })),
    choice: choice && { ...choice, options: choice.options.slice(), picked: choice.picked.slice() },
    lastTargets: table.lastTargets.slice(),
  };
}

export const zoneOf = (table: Table, seat: Seat, zone: Zone): Unit[] => table.zones[seat * ZONES + zone];

export const playerOf = (table: Table, seat: Seat): Unit => table.zones[seat * ZONES][0];

/** The next seat that is on another team. */
export function opponentOf({ teams }: Table, seat: Seat): Seat {
  for (let step = 1; step < teams.length; step++) {
    const other = (seat + step) % teams.length;
    if (teams[other] !== teams[seat]) return other;
  }
  return seat;
}

/** Whether a viewer cannot tell which card a unit is. */
export function isOutOfSight({ cells }: Table, unit: Unit, viewer: Viewer): boolean {
  return cells[unit + ZONE] === DECK || (cells[unit + ZONE] === HAND && cells[unit + OWNER] !== viewer);
}
