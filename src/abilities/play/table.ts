import { copyRng, type Rng } from '../../core/rng.ts';
import type { CardIndex, Seat, Seats, Viewer } from '../../core/ruleset.ts';
import {
  ASIDE,
  BOARD,
  blankUnit,
  DECK,
  HAND,
  isNobody,
  NO_ID,
  NOBODY,
  overwriteUnit,
  PLAYER,
  SHOP,
  type Unit,
  type Zone,
} from './unit.ts';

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
  /** How many more answers it takes, even if the options run out first. */
  left: number;
}

export interface Side {
  readonly team: number;
  readonly player: Unit;
  /** From the left. */
  readonly board: Unit[];
  readonly hand: Unit[];
  /** Its top is its end. Unless an ability can reach into decks, a card becomes a unit only when it is drawn. */
  deck: (Unit | CardIndex)[];
  readonly discard: Unit[];
  readonly shop: Unit[];
  readonly aside: Unit[];
  /** Where units attack in turn: how many on the board have had theirs. It keeps its place as they come and go. */
  cursor: number;
  /** There too: the id of the latest attacker. */
  latest: number;
}

/** The part of a match's state that abilities act on. Plain data. */
export interface Table {
  readonly rng: Rng;
  /** The first `made` are this match's, the players first. The rest are left from an earlier match, to be reused. */
  readonly units: Unit[];
  made: number;
  /** By seat. */
  readonly sides: readonly Side[];
  active: Seat;
  turn: number;
  serials: number;
  /** The ruleset's own numbers, which its circumstances read. */
  marks: number[];
  /** The moments, as bits, that some card which has been on the board listens for in others. */
  watched: number;
  readonly queue: Pending[];
  head: number;
  choice: Choice | undefined;
  /** The targets of the ability that ran last, for the position `same`. */
  lastTargets: readonly Unit[];
  /** A spell that is still resolving. */
  spell: Unit | undefined;
  /** Whether any unit may have a change that ends with the turn. */
  temporary: boolean;
  /** The seats on whose boards a dead unit may still stand. */
  dying: Seats;
  /** Spent on the chain of abilities now resolving. */
  work: number;
  /** Set once a turn has had suspiciously many moves: the ids of the abilities that have run since. */
  suspects: string[] | undefined;
  /** Set when a limit was passed: the ids of the abilities in the loop. */
  aborted: string[] | undefined;
}

export const NO_UNITS: readonly Unit[] = [];

/** An empty list that the engine already knows to be for objects, so that every list of units has one shape. */
export const noUnitsYet = (): Unit[] => [NOBODY].slice(1);

/** Cuts a list down but keeps its storage, which setting its length would give back. */
export const shorten = <Item>(list: Item[], length: number): Item[] => {
  while (list.length > length) list.pop();
  return list;
};

export const clear = (list: unknown[]): void => {
  shorten(list, 0);
};

export const removeAt = (list: Unit[], at: number): void => {
  for (let next = at + 1; next < list.length; next++) list[next - 1] = list[next];
  list.pop();
};

/** A table with only its players, whose teams are given by seat. */
export function blankTable(teams: readonly number[], health: number, rng: Rng): Table {
  const sides: Side[] = [];
  const units = noUnitsYet();
  for (const team of teams) {
    const player = blankUnit(units.length);
    units.push(player);
    sides.push({
      team,
      player,
      board: noUnitsYet(),
      hand: noUnitsYet(),
      deck: [],
      discard: noUnitsYet(),
      shop: noUnitsYet(),
      aside: noUnitsYet(),
      cursor: 0,
      latest: NO_ID,
    });
  }
  const table: Table = {
    rng: copyRng(rng),
    units,
    made: 0,
    sides,
    active: 0,
    turn: 0,
    serials: 0,
    marks: [],
    watched: 0,
    queue: [],
    head: 0,
    choice: undefined,
    lastTargets: NO_UNITS,
    spell: undefined,
    temporary: false,
    dying: 0,
    work: 0,
    suspects: undefined,
    aborted: undefined,
  };
  return resetTable(table, health, rng);
}

export function resetTable(table: Table, health: number, rng: Rng): Table {
  copyRng(rng, table.rng);
  for (const side of table.sides) {
    const { player } = side;
    overwriteUnit(player, NOBODY);
    player.owner = player.id;
    player.zone = PLAYER;
    player.defense = health;
    side.deck = [];
    clear(side.board);
    clear(side.hand);
    clear(side.discard);
    clear(side.shop);
    clear(side.aside);
    side.cursor = 0;
    side.latest = NO_ID;
  }
  clear(table.queue);
  table.made = table.sides.length;
  table.lastTargets = NO_UNITS;
  table.active = table.turn = table.serials = table.watched = table.head = table.dying = table.work = 0;
  table.temporary = false;
  table.spell = table.choice = table.suspects = table.aborted = undefined;
  return table;
}

/** A new unit like `from`. The caller puts it in its zone's list. */
export const addUnit = (table: Table, from: Omit<Unit, 'id'>): Unit => {
  if (table.made === table.units.length) table.units.push(blankUnit(table.made));
  return overwriteUnit(table.units[table.made++], from);
};

export function cloneTable(table: Table): Table {
  const copy = blankTable(
    table.sides.map(({ team }) => team),
    0,
    table.rng,
  );
  copy.made = 0;
  for (let id = 0; id < table.made; id++) addUnit(copy, table.units[id]);
  const twin = (unit: Unit): Unit => (isNobody(unit) ? NOBODY : copy.units[unit.id]);
  for (const [seat, side] of copy.sides.entries()) {
    const { board, hand, deck, discard, shop, aside, cursor, latest } = table.sides[seat];
    for (const unit of board) side.board.push(twin(unit));
    for (const unit of hand) side.hand.push(twin(unit));
    for (const unit of discard) side.discard.push(twin(unit));
    for (const unit of shop) side.shop.push(twin(unit));
    for (const unit of aside) side.aside.push(twin(unit));
    side.cursor = cursor;
    side.latest = latest;
    side.deck = typeof deck[0] === 'object' ? (deck as Unit[]).map(twin) : deck.slice();
  }
  for (const { binding, origin, cause, foe, amount, order, left } of table.queue) {
    copy.queue.push({ binding, origin: twin(origin), cause: twin(cause), foe: twin(foe), amount, order, left });
  }
  const { active, turn, serials, watched, head, choice, spell, temporary, dying, work, suspects, aborted } = table;
  copy.choice = choice && {
    seat: choice.seat,
    options: choice.options.map(twin),
    picked: choice.picked.map(twin),
    count: choice.count,
    left: choice.left,
  };
  copy.marks = table.marks.slice();
  copy.lastTargets = table.lastTargets.map(twin);
  copy.spell = spell && twin(spell);
  return Object.assign(copy, { active, turn, serials, watched, head, temporary, dying, work, suspects, aborted });
}

/** A zone's list. A deck's entries are units only in a game whose abilities reach decks, but its length always holds. */
export const zoneOf = ({ sides }: Table, seat: Seat, zone: Zone): Unit[] => {
  const side = sides[seat];
  if (zone === BOARD) return side.board;
  if (zone === HAND) return side.hand;
  if (zone === SHOP) return side.shop;
  if (zone === ASIDE) return side.aside;
  return zone === PLAYER ? [side.player] : zone === DECK ? (side.deck as Unit[]) : side.discard;
};

export const playerOf = (table: Table, seat: Seat): Unit => table.sides[seat].player;

export const cardIn = (entry: Unit | CardIndex): CardIndex => (typeof entry === 'number' ? entry : entry.card);

export const areAllied = ({ sides }: Table, one: Seat, other: Seat): boolean => sides[one].team === sides[other].team;

/** The enemy whom a seat faces. With more than two seats, the ruleset keeps that in the player's `gap`. */
export const opponentOf = ({ sides }: Table, seat: Seat): Seat =>
  sides.length > 2 ? sides[seat].player.gap : (seat + 1) % sides.length;

/** Whether a viewer cannot tell which card a unit is. */
export const isOutOfSight = ({ zone, owner }: Unit, viewer: Viewer): boolean =>
  zone === DECK || (zone === HAND && owner !== viewer);
