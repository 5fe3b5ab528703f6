/** Boards whose cards stand in numbered slots, with gaps. Such a board's list is kept in the order of its slots. */
import type { Seat } from '../../core/ruleset.ts';
import { opponentOf, type Table } from './table.ts';
import { NOBODY, type Unit } from './unit.ts';

export const NO_SLOT = -1;

/** Where a card stands, or last stood. Only a player has a `resource`, so a card keeps 1 more than its slot there. */
export const slotOf = (unit: Unit): number => unit.resource - 1;

export const cardInSlot = (table: Table, seat: Seat, slot: number): Unit | undefined => {
  const { board } = table.sides[seat];
  for (let at = 0; at < board.length; at++) if (slotOf(board[at]) === slot) return board[at];
  return undefined;
};

/** The slots of a board that are taken, as bits. */
export const takenSlots = (board: readonly Unit[]): number => {
  let taken = 0;
  for (let at = 0; at < board.length; at++) taken |= (1 << board[at].resource) >> 1;
  return taken;
};

/** Of these slots, as bits, the one nearest to `near`; on a tie, the right one. There must be one. */
export function nearestSlot(slots: number, near: number): number {
  for (let away = 0; ; away++) {
    if ((slots >> (near + away)) & 1) return near + away;
    if (away <= near && (slots >> (near - away)) & 1) return near - away;
  }
}

/** Gives a card of the board an empty slot. */
export const putInSlot = (board: Unit[], unit: Unit, slot: number): void => {
  let at = board.indexOf(unit);
  unit.resource = slot + 1;
  for (; at > 0 && slotOf(board[at - 1]) > slot; at--) board[at] = board[at - 1];
  for (; at + 1 < board.length && slotOf(board[at + 1]) < slot; at++) board[at] = board[at + 1];
  board[at] = unit;
};

/** Gives a card that has just joined a board, of `size` slots, the empty one nearest to where `beside` stands or stood. */
export function berth(table: Table, unit: Unit, beside: Unit, size: number): void {
  const { board } = table.sides[unit.owner];
  const near = Math.max(0, slotOf(beside));
  unit.resource = 0;
  putInSlot(board, unit, nearestSlot(~takenSlots(board) & ((1 << size) - 1), near));
}

/** The card beside or across from where one stands or stood, or `NOBODY`. `where` is `ahead`, `behind` or `opposite`. */
export const slotNeighbour = (table: Table, unit: Unit, where: string): Unit => {
  const slot = slotOf(unit);
  if (slot === NO_SLOT) return NOBODY;
  if (where === 'opposite') return cardInSlot(table, opponentOf(table, unit.owner), slot) ?? NOBODY;
  return cardInSlot(table, unit.owner, where === 'ahead' ? slot - 1 : slot + 1) ?? NOBODY;
};
