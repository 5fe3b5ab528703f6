/** What an ability is worth: the mean of what the bots would make of it on several likely tables. */

import type { Binding, Catalogue, CompiledCard } from '../../../abilities/ability.ts';
import { placeAside } from '../../../abilities/play/movement.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import { putInSlot } from '../../../abilities/play/slots.ts';
import { clear } from '../../../abilities/play/table.ts';
import { AMBIENT, ASIDE, BOARD, GONE, HAND } from '../../../abilities/play/unit.ts';
import { sayAbility } from '../../../abilities/text/text.ts';
import { ALWAYS } from '../../../abilities/triggers.ts';
import { ARRIVAL, appraiser } from '../../../abilities/worth/score.ts';
import type { CardIndex } from '../../../core/ruleset.ts';

/** An ability, with all that a formula may ask of it. */
export interface RatedAbility {
  /** What the `scores` sheet would call it. */
  readonly id: string;
  readonly text: string;
  /** Its first two amounts. One that depends on play counts as a typical 2. */
  readonly x: number;
  readonly y: number;
  /** Before any cost. */
  readonly worth: number;
  readonly effect: string;
  /** To use it. */
  readonly cost: number;
}

export type Rater = (host: CardIndex, bindings: readonly Binding[]) => RatedAbility[];

const TYPICAL_AMOUNT = 2;
/** Each table: the owner's other ships, the enemy's, and each side's structures. */
const TABLES = [
  [0, 1, 0],
  [1, 1, 1],
  [1, 2, 1],
  [2, 2, 1],
  [2, 1, 2],
  [2, 3, 2],
  [3, 2, 2],
  [4, 3, 3],
];
/** The share of its defense that each ship in turn has lost. */
const WOUNDS = [0, 0.5, 0, 0.25, 0.75];
const CARDS_IN_HAND = 3;
/** On one table in so many, the card that is being played is an action. */
const ACTION_EVERY = 4;
const GOLDEN_RATIO = 0.618034;

/** Cards of one side, cheapest first. */
type Stock = readonly CardIndex[];

/** Steps evenly through a stock, more often at its cheap end, so that one card more or less changes little. */
const nth = (stock: Stock, turn: number): CardIndex =>
  stock[Math.floor(stock.length * ((turn * GOLDEN_RATIO) % 1) ** 1.5)];

function arrange(scope: Scope, stocks: readonly Stock[], number: number): void {
  const { table, cards, catalogue } = scope;
  for (const [seat, { board, hand, aside }] of table.sides.entries()) {
    const ofType = (type: string): Stock =>
      stocks[seat].filter((card) => cards[card].type === type && (catalogue.printed[card].flags & AMBIENT) === 0);
    const [ships, structures, actions] = ['monster', 'fixture', 'spell'].map(ofType);
    let turn = 11 * number + 5 * seat;
    for (const list of [board, hand, aside]) clear(list);
    for (let slot = 0; slot < TABLES[number][seat] && ships.length > 0; slot++) {
      const ship = scope.make(nth(ships, ++turn), seat, BOARD);
      ship.damage = Math.floor(ship.defense * WOUNDS[turn % WOUNDS.length]);
      ship.serial = board.push(ship);
      putInSlot(board, ship, slot);
    }
    for (let at = 0; at < TABLES[number][2] && structures.length > 0; at++)
      placeAside(scope, scope.make(nth(structures, ++turn), seat, ASIDE), seat);
    for (let at = 0; at < CARDS_IN_HAND && stocks[seat].length > 0; at++)
      hand.push(scope.make(nth(stocks[seat], ++turn), seat, HAND));
    if (seat === 0 && number % ACTION_EVERY === 0 && actions.length > 0)
      table.spell = scope.make(nth(actions, turn), seat, GONE);
  }
}

type Appraiser = (card: CardIndex, bindings: readonly Binding[]) => number;

function meanAppraiser(catalogue: Catalogue, stocks: readonly Stock[]): Appraiser {
  const tables = TABLES.map((_, number) => appraiser(catalogue, [], (scope) => arrange(scope, stocks, number)));
  return (card, bindings) =>
    tables
      .map((worthOf) => worthOf(card, bindings))
      .reduce((sum, worth) => sum + worth.arrivalWorth + worth.standingWorth, 0) / tables.length;
}

const familyOf = ({ words }: CompiledCard): string => words.faction[0] ?? '';

/** Rates abilities as they would be on the card `host`, among others of its faction, and against the rest. */
export function raterOf(catalogue: Catalogue): Rater {
  const { cards, printed } = catalogue;
  const all = [...cards.keys()]
    .filter((card) => cards[card].copies > 0)
    .sort((a, b) => cards[a].numbers[2] - cards[b].numbers[2]);
  const made = new Map<string, Appraiser>();
  function appraiserFor(family: string, reversed: boolean): Appraiser {
    const key = `${reversed} ${family}`;
    const known = made.get(key);
    if (known !== undefined) return known;
    const stocks = [true, false].map((own) =>
      all.filter((card) => (familyOf(cards[card]) === family) === (own !== reversed)),
    );
    const filled = stocks.map((stock) => (stock.some((card) => cards[card].type === 'monster') ? stock : all));
    made.set(key, meanAppraiser(catalogue, filled));
    return made.get(key) as Appraiser;
  }

  function worthOf(host: CardIndex, bindings: readonly Binding[]): number {
    const family = familyOf(cards[host]);
    const worth = appraiserFor(family, false)(host, bindings);
    if ((printed[host].flags & AMBIENT) === 0) return worth;
    // What an environment does in each player's turn, it does for the enemy too.
    const shared = bindings.filter(
      ({ ability }) => ability.moment !== ALWAYS && ((ARRIVAL >> ability.moment) & 1) === 0,
    );
    return shared.length === 0 ? worth : worth - appraiserFor(family, true)(host, shared);
  }

  return (host, bindings) => {
    const free = bindings.map(({ ability, ...rest }) => ({
      ...rest,
      ability: { ...ability, modifiers: { ...ability.modifiers, cost: 0, charge: undefined } },
    }));
    // An ability may take its targets from the one before it, so each is rated by what it adds to those.
    const upTo = free.map((_, at) => worthOf(host, free.slice(0, at + 1)));
    return bindings.map(({ ability }, at) => {
      const [x = 1, y = 0] = ability.effect.amounts.map(({ value }) => Math.abs(value ?? TYPICAL_AMOUNT));
      const worth = Math.round(10 * (upTo[at] - (upTo[at - 1] ?? 0))) / 10 || 0;
      const { id, effectWord, modifiers } = ability;
      return { id, text: sayAbility(ability), x, y, worth, effect: effectWord, cost: modifiers.cost };
    });
  };
}
