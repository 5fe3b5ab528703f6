/** Scores each card by trying its abilities on a typical table. */

import { makeRng } from '../../core/rng.ts';
import type { Binding, Catalogue, CompiledCard } from '../ability.ts';
import { Scope } from '../play/scope.ts';
import { putInSlot } from '../play/slots.ts';
import { blankTable, playerOf, zoneOf } from '../play/table.ts';
import { ASIDE, BOARD, DECK, DISCARD, GONE, HAND, NOBODY, type Unit } from '../play/unit.ts';
import { ACTIVATED, AHEAD, DIES, ENEMIES, LEAVES, MOMENTS, PLAYED, SELF, SUMMONED } from '../triggers.ts';
import { appraise } from './appraise.ts';
import { bodyWorth } from './worth.ts';

export const ARRIVAL = (1 << PLAYED) | (1 << SUMMONED);

/** How many times as long as a monster a fixture stays in play. */
const LIFE_OF_A_FIXTURE = 3;

/** Both sides have a few of the game's monsters in each zone, and have taken some damage. */
function typicalTable(catalogue: Catalogue): Scope {
  const scope = new Scope(catalogue, blankTable([0, 1], 20, makeRng('typical')));
  const { combat } = catalogue.dialect;
  const monsters = [...catalogue.cards.entries()]
    .filter(([, { type, copies, numbers }]) => type === 'monster' && copies > 0 && (!combat || numbers[1] > 0))
    .sort(([, a], [, b]) => a.numbers[0] + (a.numbers[1] ?? 0) - b.numbers[0] - (b.numbers[1] ?? 0));
  scope.table.turn = 7;
  for (const seat of [0, 1]) {
    playerOf(scope.table, seat).damage = 5;
    playerOf(scope.table, seat).resource = combat ? 5 : 3;
    const counts = {
      [BOARD]: (combat ? 2 : 1) - (seat === 0 ? 1 : 0),
      [HAND]: 2,
      [DECK]: 3,
      [DISCARD]: combat ? 2 : 0,
    };
    for (const zone of [BOARD, HAND, DECK, DISCARD] as const) {
      for (let at = 0; at < counts[zone] && monsters.length > 0; at++) {
        const [card] = monsters[Math.floor((monsters.length * (at + 1)) / (counts[zone] + 1))];
        zoneOf(scope.table, seat, zone).push(scope.make(card, seat, zone));
      }
    }
  }
  catalogue.dialect.furnish?.(scope);
  return scope;
}

function standingWorth(scope: Scope, bindings: readonly Binding[], unit: Unit): number {
  const friend = scope.table.sides[0].board[0] ?? unit;
  const enemy = scope.table.sides[1].board[0] ?? unit;
  let total = 0;
  for (const binding of bindings) {
    const { moment, hears, modifiers } = binding.ability;
    if (hears === SELF && (ARRIVAL >> moment) & 1) continue;
    const played = moment === PLAYED ? scope.table.spell : undefined;
    const cause = hears & SELF ? unit : hears === ENEMIES ? enemy : (played ?? friend);
    const heard = hears === SELF || hears >= AHEAD ? 1 : 1.8;
    const life = unit.zone === ASIDE && moment !== DIES && moment !== LEAVES ? LIFE_OF_A_FIXTURE : 1;
    const frequency = Math.min(modifiers.limit, MOMENTS[moment].frequency * heard * life);
    const worth = appraise(scope, [binding], 1 << moment, unit, cause, cause === enemy ? friend : enemy);
    // Nobody has to use an activated ability.
    total += frequency * (moment === ACTIVATED ? Math.max(0, worth) : worth);
  }
  return total;
}

export type AbilityWorth = Pick<CompiledCard, 'arrivalWorth' | 'standingWorth'>;

/** Gives what some abilities would be worth on a card, on a typical table with those marks. Each call is judged apart. */
export function appraiser(
  catalogue: Catalogue,
  marks: readonly number[] = [],
  /** Makes the table another one. A card that it leaves in `table.spell` is the one that a friend is playing. */
  arrange?: (scope: Scope) => void,
): (card: number, bindings: readonly Binding[]) => AbilityWorth {
  const scope = typicalTable(catalogue);
  scope.table.marks = [...marks];
  arrange?.(scope);
  const { table } = scope;
  const board = table.sides[0].board;
  const { resourceWorth = 1, slotted } = catalogue.dialect;
  const most = Math.max(50, 15 * resourceWorth);
  const bounded = (worth: number): number => Math.max(-most, Math.min(most, worth));
  return (card, bindings) => {
    const { type } = catalogue.cards[card];
    const unit = scope.make(card, 0, type === 'spell' ? GONE : type === 'fixture' ? ASIDE : BOARD);
    if (unit.zone === BOARD) unit.serial = board.push(unit);
    if (unit.zone === BOARD && slotted) putInSlot(board, unit, board.length - 1);
    const own = bindings.filter(({ ability }) => ability.hears === SELF);

    const worth = {
      arrivalWorth: bounded(appraise(scope, own, ARRIVAL, unit, unit, NOBODY)),
      standingWorth: bounded(standingWorth(scope, bindings, unit)),
    };
    if (board.at(-1) === unit) board.pop();
    table.made = unit.id;
    return worth;
  };
}

/** By card: what its own abilities are worth. */
export function appraiseCards(catalogue: Catalogue, marks?: readonly number[]): AbilityWorth[] {
  if (catalogue.bindings.length === 0) return [...catalogue.cards];
  const worthOf = appraiser(catalogue, marks);
  return catalogue.cards.map(({ bindings }, card) => worthOf(card, bindings));
}

/** A combat card's whole worth on the scale of `worth.ts`, before its cost. */
export const cardWorth = ({ numbers, keywords, arrivalWorth, standingWorth }: CompiledCard): number =>
  bodyWorth(numbers[0], numbers[1], keywords) + arrivalWorth + standingWorth;
