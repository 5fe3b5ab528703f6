/** Scores each card by trying its abilities on a typical table. */
import { makeRng } from '../core/rng.ts';
import type { Catalogue, CompiledCard } from './ability.ts';
import { appraise } from './appraise.ts';
import { seatPlayer } from './movement.ts';
import { Scope } from './scope.ts';
import { blankTable, playerOf, zoneOf } from './table.ts';
import { FRIENDS, MOMENTS, PLAYED, SELF, SUMMONED } from './triggers.ts';
import { BOARD, DAMAGE, DECK, DISCARD, GONE, HAND, NOBODY, RESOURCE, SERIAL, type Unit, ZONE } from './unit.ts';
import { bodyWorth } from './worth.ts';

export const ARRIVAL = (1 << PLAYED) | (1 << SUMMONED);

/** Both sides have a few of the game's monsters in each zone, and have taken some damage. */
function typicalTable(catalogue: Catalogue): Scope {
  const scope = new Scope(catalogue).open(blankTable(catalogue, [0, 1], makeRng('typical')));
  const { combat } = catalogue.dialect;
  const monsters = [...catalogue.cards.entries()]
    .filter(([, { type, copies, numbers }]) => type === 'monster' && copies > 0 && (!combat || numbers[1] > 0))
    .sort(([, a], [, b]) => a.numbers[0] + (a.numbers[1] ?? 0) - b.numbers[0] - (b.numbers[1] ?? 0));
  scope.table.turn = 7;
  for (const seat of [0, 1]) {
    seatPlayer(scope, seat, 20);
    scope.cells[playerOf(scope.table, seat) + DAMAGE] = 5;
    scope.cells[playerOf(scope.table, seat) + RESOURCE] = combat ? 5 : 3;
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
  return scope;
}

function standingWorth(scope: Scope, card: CompiledCard, unit: Unit): number {
  const friend = zoneOf(scope.table, 0, BOARD)[0] ?? unit;
  const enemy = zoneOf(scope.table, 1, BOARD)[0] ?? unit;
  let total = 0;
  for (const binding of card.bindings) {
    const { moment, hears, modifiers } = binding.ability;
    if (hears === SELF && (ARRIVAL >> moment) & 1) continue;
    const cause = hears & SELF ? unit : hears === FRIENDS ? friend : enemy;
    const frequency = Math.min(modifiers.limit, MOMENTS[moment].frequency * (hears === SELF ? 1 : 1.8));
    total += frequency * appraise(scope, [binding], 1 << moment, unit, cause, cause === enemy ? friend : enemy);
  }
  return total;
}

/** Fills in what each card's abilities are worth. Cards are judged apart, so their order does not matter. */
export function appraiseCards(catalogue: Catalogue): void {
  if (catalogue.bindings.length === 0) return;
  const scope = typicalTable(catalogue);
  const { table } = scope;
  const board = zoneOf(table, 0, BOARD);
  const bounded = (worth: number): number => Math.max(-50, Math.min(50, worth));
  const worths = catalogue.cards.map((card, index) => {
    const unit = scope.make(index, 0, card.type === 'spell' ? GONE : BOARD);
    if (scope.cells[unit + ZONE] === BOARD) scope.cells[unit + SERIAL] = board.push(unit);
    const own = card.bindings.filter(({ ability }) => ability.hears === SELF);
    const foe = catalogue.dialect.combat ? NOBODY : (zoneOf(table, 1, BOARD)[0] ?? NOBODY);
    const worth = {
      arrivalWorth: bounded(appraise(scope, own, ARRIVAL, unit, unit, foe)),
      standingWorth: bounded(standingWorth(scope, card, unit)),
    };
    if (board.at(-1) === unit) board.pop();
    table.size = unit;
    return worth;
  });
  for (const [index, worth] of worths.entries()) Object.assign(catalogue.cards[index], worth);
}

/** A combat card's whole worth on the scale of `worth.ts`, before its cost. */
export const cardWorth = ({ numbers, keywords, arrivalWorth, standingWorth }: CompiledCard): number =>
  bodyWorth(numbers[0], numbers[1], keywords) + arrivalWorth + standingWorth;
