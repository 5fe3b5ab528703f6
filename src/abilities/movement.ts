import type { CardIndex, Seat } from '../core/ruleset.ts';
import { MOST_WORK, raise } from './queue.ts';
import type { Scope } from './scope.ts';
import { removeAt, zoneOf } from './table.ts';
import { SUMMONED } from './triggers.ts';
import {
  ASLEEP,
  BOARD,
  BURIED,
  CARD,
  DECK,
  DEFENSE,
  DISCARD,
  defenseLeft,
  FLAGS,
  GAP,
  GONE,
  HAND,
  LASTING,
  NOBODY,
  OWNER,
  PLAYER,
  SERIAL,
  STRIKES,
  type Unit,
  ZONE,
} from './unit.ts';

/** A board with no limit of its own still ends here: growth past it is taken for a loop. */
export const LARGEST_BOARD = 250;

export const boardHasRoom = (scope: Scope, seat: Seat): boolean =>
  zoneOf(scope.table, seat, BOARD).length < scope.catalogue.dialect.boardLimit;

/** Puts a unit that is in no list on a board, asleep, at `position` or else at the right end. Sets nothing off. */
export function placeOnBoard(scope: Scope, unit: Unit, seat: Seat, position?: number): void {
  const { table, cells } = scope;
  const board = zoneOf(table, seat, BOARD);
  if (position === undefined || position >= board.length) board.push(unit);
  else board.splice(position, 0, unit);
  cells[unit + OWNER] = seat;
  cells[unit + ZONE] = BOARD;
  cells[unit + SERIAL] ||= ++table.serials;
  cells[unit + FLAGS] |= ASLEEP;
  cells[unit + STRIKES] = 0;
  table.watched |= scope.cardOf(unit).watchedMoments;
  table.dying ||= scope.catalogue.dialect.combat && defenseLeft(cells, unit) <= 0;
  if (board.length > LARGEST_BOARD) scope.work = MOST_WORK + 1;
}

/** Brings a new unit to a board that has room: beside the ability's card if that is there or just left it. */
export function summon(scope: Scope, unit: Unit, seat: Seat): void {
  const { cells, origin } = scope;
  const beside = cells[origin + OWNER] === seat && cells[origin + SERIAL] !== 0;
  const standing = zoneOf(scope.table, seat, BOARD).indexOf(origin);
  placeOnBoard(scope, unit, seat, beside ? (standing < 0 ? cells[origin + GAP] : standing + 1) : undefined);
  scope.log?.push({ type: 'summoned', unit: scope.ref(unit), cause: scope.why() });
  raise(scope, SUMMONED, unit, NOBODY, 0);
}

/** Adds a card to a discard pile, as printed. Tokens vanish instead. */
export function bury(scope: Scope, unit: Unit): void {
  if (scope.cardOf(unit).copies === 0) return;
  const seat = scope.cells[unit + OWNER];
  zoneOf(scope.table, seat, DISCARD).push(scope.make(scope.cells[unit + CARD], seat, DISCARD));
  scope.cells[unit + FLAGS] |= BURIED;
}

/**
 * Takes a unit out of its zone, leaving it gone. For one that has just died or been cast, it takes its card back
 * from the discard pile. False if there was nothing to take.
 */
export function takeAway(scope: Scope, unit: Unit): boolean {
  const { table, cells } = scope;
  const seat = cells[unit + OWNER];
  if (unit === table.spell) {
    table.spell = NOBODY;
    return true;
  }
  if (cells[unit + ZONE] === GONE) {
    const buried = cells[unit + FLAGS] & BURIED;
    cells[unit + FLAGS] &= ~BURIED;
    const copy = buried
      ? zoneOf(table, seat, DISCARD).findLast((other) => cells[other + CARD] === cells[unit + CARD])
      : undefined;
    return copy !== undefined && takeAway(scope, copy);
  }
  const list = zoneOf(table, seat, cells[unit + ZONE]);
  const at = list.lastIndexOf(unit);
  removeAt(list, at);
  cells[unit + GAP] = at;
  cells[unit + ZONE] = GONE;
  return true;
}

/** Puts a unit that is in no list into a hand. If the hand is full the card is burned, and this gives false. */
export function putInHand(scope: Scope, unit: Unit, seat: Seat): boolean {
  const hand = zoneOf(scope.table, seat, HAND);
  const fits = hand.length < scope.catalogue.dialect.handLimit;
  scope.cells[unit + OWNER] = seat;
  scope.cells[unit + ZONE] = fits ? HAND : GONE;
  if (fits) hand.push(unit);
  else {
    bury(scope, unit);
    scope.log?.push({ type: 'burned', unit: scope.ref(unit), cause: scope.why() });
  }
  return fits;
}

export function createInHand(scope: Scope, card: CardIndex, seat: Seat): void {
  const unit = scope.make(card, seat, GONE);
  if (putInHand(scope, unit, seat)) scope.log?.push({ type: 'created', unit: scope.ref(unit), cause: scope.why() });
}

/** Draws the card at that place in the deck; by default the top one. The deck must not be empty. */
export function drawCard(scope: Scope, seat: Seat, at?: number): void {
  const deck = zoneOf(scope.table, seat, DECK);
  const place = at ?? deck.length - 1;
  const entry = deck[place];
  removeAt(deck, place);
  const unit = entry < 0 ? scope.make(~entry, seat, HAND) : entry;
  if (putInHand(scope, unit, seat)) scope.log?.push({ type: 'drawn', unit: scope.ref(unit), cause: scope.why() });
}

/** Adds a card to the top of a deck. */
export const stackCard = (scope: Scope, card: CardIndex, seat: Seat): void => {
  zoneOf(scope.table, seat, DECK).push(scope.catalogue.reachesDecks ? scope.make(card, seat, DECK) : ~card);
};

/** Gives a seat its player. */
export function seatPlayer(scope: Scope, seat: Seat, health: number): void {
  const player = scope.make(scope.cards.length - 1, seat, PLAYER);
  if (scope.catalogue.dialect.combat) scope.cells[player + DEFENSE] = scope.cells[player + DEFENSE + LASTING] = health;
  zoneOf(scope.table, seat, PLAYER).push(player);
}
