import type { CardIndex, Seat } from '../../core/ruleset.ts';
import { REBORN } from '../keywords.ts';
import { SUMMONED } from '../triggers.ts';
import { MOST_WORK, raise } from './queue.ts';
import type { Scope } from './scope.ts';
import { berth } from './slots.ts';
import { removeAt, zoneOf } from './table.ts';
import {
  ASIDE,
  ASLEEP,
  BOARD,
  BURIED,
  DECK,
  DISCARD,
  defenseLeft,
  GONE,
  HAND,
  NOBODY,
  SHIFTED,
  TOKEN,
  type Unit,
} from './unit.ts';

/** A board with no limit of its own still ends here: growth past it is taken for a loop. */
export const LARGEST_BOARD = 250;

export const boardHasRoom = (scope: Scope, seat: Seat): boolean =>
  scope.table.sides[seat].board.length < scope.catalogue.dialect.boardLimit;

/** Puts a unit that is in no list at the right end of a board, asleep. Sets nothing off. */
export const placeOnBoard = (scope: Scope, unit: Unit, seat: Seat): void => {
  const { table } = scope;
  if (table.sides[seat].board.push(unit) > LARGEST_BOARD) scope.work = MOST_WORK + 1;
  unit.owner = seat;
  unit.zone = BOARD;
  unit.serial ||= ++table.serials;
  unit.flags |= ASLEEP;
  unit.strikes = 0;
  table.watched |= unit.watches;
  if (defenseLeft(unit) <= 0) table.dying |= 1 << seat;
};

/** Puts a unit that is in no list into play, off the board. Sets nothing off. */
export function placeAside({ table }: Scope, unit: Unit, seat: Seat): void {
  table.sides[seat].aside.push(unit);
  unit.owner = seat;
  unit.zone = ASIDE;
  table.watched |= unit.watches;
}

/** Where a unit stands on its owner's board, or its reborn self does; -1 if neither. */
export const placeOf = ({ table }: Scope, unit: Unit): number => {
  const { board } = table.sides[unit.owner];
  if (unit.zone === BOARD) return board.indexOf(unit);
  return unit.keywords & REBORN ? board.findIndex(({ serial }) => serial === unit.serial) : -1;
};

/** Moves a list's last unit back to that place. */
export const moveLastTo = (list: Unit[], place: number): void => {
  const unit = list[list.length - 1];
  let at = list.length - 1;
  for (; at > place; at--) list[at] = list[at - 1];
  list[at] = unit;
};

function shiftWaiting(scope: Scope, seat: Seat, first: number, change: 1 | -1): void {
  const { queue, head } = scope.table;
  for (let at = head; at < queue.length; at++) {
    const { origin } = queue[at];
    if (origin.zone !== GONE || origin.owner !== seat || origin.gap < first || origin.flags & SHIFTED) continue;
    if (change > 0 && origin === scope.origin) continue;
    origin.flags |= SHIFTED;
    origin.gap += change;
  }
  for (let at = head; at < queue.length; at++) queue[at].origin.flags &= ~SHIFTED;
}

/**
 * Call when a board gains or loses a unit. Cards that have left it with abilities still to run keep their places
 * among the rest: each gap from `first` on moves by `change`. A card's own summons leaves its gap where it is.
 */
export const shiftGaps = (scope: Scope, seat: Seat, first: number, change: 1 | -1): void => {
  const { table } = scope;
  const side = table.sides[seat];
  // One that arrives just at the cursor attacks next. The sign bit stands in for a branch that could not be predicted.
  side.cursor += change & (((change > 0 ? first : first - 1) - side.cursor) >> 31);
  if (table.head < table.queue.length) shiftWaiting(scope, seat, first, change);
};

/** Brings a new unit to a board that has room: beside the ability's card if that is there or just left it. */
export function summon(scope: Scope, unit: Unit, seat: Seat): void {
  const { origin } = scope;
  const { board } = scope.table.sides[seat];
  placeOnBoard(scope, unit, seat);
  const { slotted, boardLimit } = scope.catalogue.dialect;
  if (slotted) berth(scope.table, unit, origin, boardLimit);
  else if (origin.owner === seat && origin.serial !== 0) {
    const standing = placeOf(scope, origin);
    const place = standing < 0 ? origin.gap : standing + 1;
    moveLastTo(board, place);
    shiftGaps(scope, seat, place, 1);
  }
  scope.tell('summoned', unit);
  raise(scope, SUMMONED, unit, NOBODY, 0);
}

/** Adds a card to a discard pile, as printed. Tokens vanish instead. */
export function bury(scope: Scope, unit: Unit): void {
  if (unit.flags & TOKEN) return;
  scope.table.sides[unit.owner].discard.push(scope.make(unit.card, unit.owner, DISCARD));
  unit.flags |= BURIED;
}

/**
 * Takes a unit out of its zone, leaving it gone. For one that has just died or been cast, it takes its card back
 * from the discard pile. False if there was nothing to take. `replaced` says that another will take its place.
 */
export function takeAway(scope: Scope, unit: Unit, replaced: boolean = false): boolean {
  const { table } = scope;
  if (unit === table.spell) {
    table.spell = undefined;
    return true;
  }
  if (unit.zone === GONE) {
    const copy =
      unit.flags & BURIED ? table.sides[unit.owner].discard.findLast(({ card }) => card === unit.card) : undefined;
    unit.flags &= ~BURIED;
    return copy !== undefined && takeAway(scope, copy);
  }
  const list = zoneOf(table, unit.owner, unit.zone);
  unit.gap = list.indexOf(unit);
  if (unit.zone === BOARD && !replaced) shiftGaps(scope, unit.owner, unit.gap + 1, -1);
  unit.zone = GONE;
  removeAt(list, unit.gap);
  return true;
}

function burn(scope: Scope, unit: Unit): void {
  unit.zone = GONE;
  bury(scope, unit);
  scope.tell('burned', unit);
}

/** Puts a unit that is in no list into its owner's hand. If the hand is full the card is burned, and this gives false. */
export const putInHand = (scope: Scope, unit: Unit): boolean => {
  const { hand } = scope.table.sides[unit.owner];
  const fits = hand.length < scope.catalogue.dialect.handLimit;
  unit.zone = HAND;
  if (fits) hand.push(unit);
  else burn(scope, unit);
  return fits;
};

export function createInHand(scope: Scope, card: CardIndex, seat: Seat): void {
  const unit = scope.make(card, seat, GONE);
  if (putInHand(scope, unit)) scope.tell('created', unit);
}

/** Draws the top card of a deck that is not empty. */
export function drawCard(scope: Scope, seat: Seat): void {
  const entry = scope.table.sides[seat].deck.pop() as Unit | CardIndex;
  const unit = typeof entry === 'number' ? scope.make(entry, seat, HAND) : entry;
  if (putInHand(scope, unit) && scope.log) scope.tell('drawn', unit);
}

/** Makes these cards a seat's deck; the last is its top. The list is taken over. */
export function layDeck(scope: Scope, seat: Seat, cards: CardIndex[]): void {
  scope.table.sides[seat].deck = scope.catalogue.reachesDecks
    ? cards.map((card) => scope.make(card, seat, DECK))
    : cards;
}
