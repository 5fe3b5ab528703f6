/** Puts a scenario's cards on a table, and reads them back. For every ruleset that has one. */
import { InputError } from '../core/errors.ts';
import type { CardIndex, Seat } from '../core/ruleset.ts';
import type { StagedCard, StagedSide, Thing } from '../core/staging.ts';
import { quote } from '../core/words.ts';
import type { Catalogue } from './ability.ts';
import type { Dialect } from './dialect.ts';
import type { Cause } from './events.ts';
import { keywordBits } from './keywords.ts';
import { changeKeywords, setStat } from './layers.ts';
import { LARGEST_BOARD, layDeck, placeOnBoard } from './movement.ts';
import type { Scope } from './scope.ts';
import { type Table, zoneOf } from './table.ts';
import { TableViewer } from './table-view.ts';
import {
  ASLEEP,
  BOARD,
  DECK,
  DISCARD,
  defenseLeft,
  GONE,
  HAND,
  LASTING,
  PLAYER,
  SILENCED,
  saturate,
  statField,
  type Unit,
} from './unit.ts';

export const PILES = ['board', 'hand', 'deck', 'discard'];

export const numbersOf = ({ stats, combat }: Dialect): string[] => [
  ...stats.map(({ id }) => id),
  ...(combat ? ['damage'] : []),
];

export const marksOf = ({ keywords }: Dialect): string[] => [...keywords, 'asleep', 'stunned', 'silenced'];

/** Gives a unit the details that a scenario wrote. */
export function dress(scope: Scope, unit: Unit, { numbers, marks }: StagedCard): Unit {
  const { table } = scope;
  const { stats, combat } = scope.catalogue.dialect;
  const damage = combat ? (numbers.damage ?? 0) : 0;
  for (const [stat, { id }] of stats.entries()) {
    // As everywhere, a card's defense is what is left of it.
    if (Object.hasOwn(numbers, id))
      setStat(scope, unit, statField(stat, combat), saturate(numbers[id] + (id === 'defense' ? damage : 0)), LASTING);
  }
  unit.damage = damage;
  if (marks.silenced) {
    unit.flags |= SILENCED;
    unit.moments = unit.watches = unit.keywords = 0;
  }
  const marked = (wanted: boolean): number => keywordBits(Object.keys(marks).filter((mark) => marks[mark] === wanted));
  changeKeywords(scope, unit, marked(true), marked(false), LASTING);
  unit.flags = (unit.flags & ~ASLEEP) | (marks.asleep ? ASLEEP : 0);
  const seats = table.sides.length;
  if (marks.stunned) unit.stunnedUntil = table.turn + ((unit.owner - table.active + seats) % seats);
  return unit;
}

export function requireRoom(pile: string, cards: readonly StagedCard[], most: number): void {
  if (cards.length > most) throw new InputError(`a ${pile} holds at most ${most} here, and one has ${cards.length}.`);
}

/** Fills a seat's zones, setting nothing off. The table's turn must be set. Passives are left to the caller. */
export function stagePiles(scope: Scope, seat: Seat, piles: StagedSide['piles']): void {
  const { table, catalogue, cards } = scope;
  const side = table.sides[seat];
  const { board = [], hand = [], deck = [], discard = [] } = piles;
  requireRoom('board', board, Math.min(LARGEST_BOARD, catalogue.dialect.boardLimit));
  requireRoom('hand', hand, catalogue.dialect.handLimit);
  for (const staged of board) {
    const { id, type } = cards[staged.card];
    if (type === 'spell') throw new InputError(`${quote(id)} is a spell, and cannot be on the board.`);
    const unit = scope.make(staged.card, seat, BOARD);
    placeOnBoard(scope, unit, seat);
    dress(scope, unit, staged);
  }
  for (const staged of hand) side.hand.push(dress(scope, scope.make(staged.card, seat, HAND), staged));
  for (const { card, numbers, marks } of [...deck, ...discard]) {
    if (Object.keys({ ...numbers, ...marks }).length > 0)
      throw new InputError(`${quote(cards[card].id)} starts as printed in a deck or discard pile. Give only its id.`);
  }
  layDeck(scope, seat, deck.map(({ card }) => card).reverse());
  for (const { card } of discard) side.discard.push(scope.make(card, seat, DISCARD));
}

/** Call once passives count, as one may be all that keeps a card alive. */
export function requireLiving(scope: Scope): void {
  const dead = scope.table.sides.flatMap(({ board }) => board).find((unit) => defenseLeft(unit) <= 0);
  if (dead === undefined) return;
  const { id } = scope.cardOf(dead);
  throw new InputError(`${quote(id)} is on a board with no defense left. Give it some, as in "${id} 1/1".`);
}

export function readPiles(catalogue: Catalogue, table: Table, seat: Seat): StagedSide['piles'] {
  const { dialect, printed } = catalogue;
  const viewer = new TableViewer(catalogue, table, seat);
  const read = (entry: Unit | CardIndex): StagedCard => {
    const unit = typeof entry === 'number' ? printed[entry] : entry;
    const { card, stats, damage, keywords, stunned, silenced } = viewer.unit(unit);
    return {
      card,
      numbers: Object.fromEntries(numbersOf(dialect).map((name, at) => [name, stats[at] ?? damage])),
      marks: {
        ...Object.fromEntries(dialect.keywords.map((word) => [word, keywords.includes(word)])),
        asleep: (unit.flags & ASLEEP) !== 0,
        stunned,
        silenced,
      },
    };
  };
  const { board, hand, deck, discard } = table.sides[seat];
  return { board: board.map(read), hand: hand.map(read), deck: deck.map(read).reverse(), discard: discard.map(read) };
}

export function thingOf(table: Table, unit: Unit): Thing {
  const { owner: seat, zone, card } = unit;
  if (zone === PLAYER) return { seat };
  const alike = (zone === GONE ? [unit] : zoneOf(table, seat, zone)).filter((other) => other.card === card);
  return { seat, card, nth: 1 + (zone === DECK ? alike.reverse() : alike).indexOf(unit) };
}

export function triggeredAbility({
  type,
  cause,
}: {
  readonly type: string;
  readonly cause?: Cause | null;
}): string | undefined {
  return type === 'triggered' ? (cause?.ability ?? undefined) : undefined;
}
