/** Puts a scenario's cards on a table, and reads them back. For every ruleset that has one. */

import type { Catalogue } from '../../abilities/ability.ts';
import type { Dialect } from '../../abilities/dialect.ts';
import { keywordBits } from '../../abilities/keywords.ts';
import { TableViewer, type UnitView } from '../../abilities/perspective/view.ts';
import { changeKeywords, setStat } from '../../abilities/play/layers.ts';
import { LARGEST_BOARD, layDeck, placeOnBoard } from '../../abilities/play/movement.ts';
import { refreshPassives } from '../../abilities/play/passives.ts';
import type { Scope } from '../../abilities/play/scope.ts';
import { type Table, zoneOf } from '../../abilities/play/table.ts';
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
} from '../../abilities/play/unit.ts';
import { InputError } from '../../core/errors.ts';
import type { CardIndex, Move, Seat } from '../../core/ruleset.ts';
import type { NamedMove, StagedCard, StagedPosition, StagedSide, Thing } from '../../core/staging.ts';
import { quote } from '../../core/words.ts';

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

/** Seats take their turns in order, so either of `turn` and `active` gives the other. */
export function stageTurn(table: Table, { turn, active }: StagedPosition): void {
  table.turn = turn ?? 1 + (active ?? 0);
  table.active = (table.turn - 1) % table.sides.length;
  if (table.active !== (active ?? table.active))
    throw new InputError(`turn ${table.turn} is player ${table.active + 1}'s. Leave out "turn" or "whose turn".`);
}

/** Health above the usual `full` raises the most that the player can have. */
export function stageHealth(player: Unit, full: number, health: number = full): void {
  player.defense = Math.max(health, full);
  player.damage = player.defense - health;
}

export function requireRoom(pile: string, cards: readonly StagedCard[], most: number): void {
  if (cards.length > most) throw new InputError(`a ${pile} holds at most ${most} here, and one has ${cards.length}.`);
}

/** Fills a seat's zones, setting nothing off. The table's turn must be set.  */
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

/** Call once every card is in place: a passive may be all that keeps one alive. */
export function finishStaging(scope: Scope): void {
  refreshPassives(scope);
  const dead = scope.table.sides.flatMap(({ board }) => board).find((unit) => defenseLeft(unit) <= 0);
  if (dead === undefined) return;
  const { id } = scope.cardOf(dead);
  throw new InputError(`${quote(id)} is on a board with no defense left. Give it some, as in "${id} 1/1".`);
}

/** A card as a scenario checks it. `marks` are the ruleset's own, besides keywords and `silenced`. */
export function readStaged(
  dialect: Dialect,
  { card, stats, damage, keywords, silenced }: UnitView,
  marks: StagedCard['marks'],
): StagedCard {
  return {
    card,
    numbers: Object.fromEntries(numbersOf(dialect).map((name, at) => [name, stats[at] ?? damage])),
    marks: {
      ...Object.fromEntries(dialect.keywords.map((word) => [word, keywords.includes(word)])),
      ...marks,
      silenced,
    },
  };
}

export function readPiles(catalogue: Catalogue, table: Table, seat: Seat): StagedSide['piles'] {
  const { dialect, printed } = catalogue;
  const viewer = new TableViewer(catalogue, table, seat);
  const read = (entry: Unit | CardIndex): StagedCard => {
    const unit = typeof entry === 'number' ? printed[entry] : entry;
    const seen = viewer.unit(unit);
    return readStaged(dialect, seen, { asleep: (unit.flags & ASLEEP) !== 0, stunned: seen.stunned });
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

/** The move that activates one of a card's abilities, by its place among them. */
export function activation({ cards }: Catalogue, table: Table, move: Move, unit: Unit, ability: number): NamedMove {
  return { move, verb: 'activate', things: [thingOf(table, unit), cards[unit.card].bindings[ability].ability.id] };
}
