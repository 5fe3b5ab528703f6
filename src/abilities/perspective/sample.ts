import { forkRng, pick, type Rng, shuffle } from '../../core/rng.ts';
import type { CardIndex, Seat } from '../../core/ruleset.ts';
import { without } from '../../core/tally.ts';
import type { Catalogue } from '../ability.ts';
import { layDeck, placeAside } from '../play/movement.ts';
import { Scope } from '../play/scope.ts';
import { addUnit, blankTable, playerOf, type Table, zoneOf } from '../play/table.ts';
import { DISCARD, HAND, NO_ID, NOBODY, overwriteUnit, type Unit, ZONE_NAMES } from '../play/unit.ts';
import type { SideView, TableView, UnitPointer, UnitView } from './view.ts';

/** Gives `count` cards that a seat might be hiding in its hand and deck. */
export type Guess = (seat: Seat, count: number) => CardIndex[];

/** Cards that a side may be hiding: those of `source` less any in plain sight, and then any of `pool`. */
export function guessCards(
  { board, aside, discard }: SideView,
  source: readonly CardIndex[],
  pool: readonly CardIndex[],
  count: number,
  rng: Rng,
): CardIndex[] {
  const left = without(source, [...discard, ...[...board, ...aside].map((unit) => unit.card)]);
  const cards = shuffle(rng, left, Math.min(count, left.length)).slice(0, count);
  while (cards.length < count) cards.push(pick(rng, pool));
  return cards;
}

/** Builds a table that gives a view. */
export class TableSampler {
  readonly table: Table;
  readonly #scope: Scope;
  readonly #gone: Unit[];
  /** Hidden units that a pointer has fixed as a certain card. */
  readonly #revealed = new Set<Unit>();

  constructor(catalogue: Catalogue, view: TableView, guess: Guess, rng: Rng) {
    const table = blankTable(view.teams, 0, forkRng(rng));
    this.table = table;
    this.#scope = new Scope(catalogue, table);
    table.active = view.active;
    table.turn = view.turn;
    table.serials = view.serials;
    table.temporary = true;
    table.dying = (1 << view.teams.length) - 1;
    table.aborted = view.aborted === null ? undefined : [...view.aborted];
    for (const [seat, side] of view.sides.entries()) this.#fill(seat, side, guess, rng);
    this.#gone = view.gone.map((unit) => this.#restore(unit));

    table.spell = view.spell === null ? undefined : this.find(view.spell);
    table.lastTargets = view.lastTargets.map((pointer) => this.find(pointer));
    for (const { binding, units, amount, left } of view.queue) {
      const [origin, cause, foe] = units.map((pointer) => this.find(pointer));
      table.queue.push({ binding, origin, cause, foe, amount, order: 0, left });
    }
    if (view.choice !== null) {
      const { seat, count, left, options, picked } = view.choice;
      table.choice = {
        seat,
        options: options.map((pointer) => this.find(pointer)),
        picked: picked.map((pointer) => this.find(pointer)),
        count,
        left,
      };
    }
  }

  #restore({ record }: UnitView): Unit {
    return addUnit(this.table, { ...record, killer: NO_ID });
  }

  #fill(seat: Seat, side: SideView, guess: Guess, rng: Rng): void {
    const scope = this.#scope;
    const { table } = this;
    overwriteUnit(playerOf(table, seat), { ...side.player.record, killer: NO_ID });
    for (const unit of side.board) {
      table.sides[seat].board.push(this.#restore(unit));
      table.watched |= unit.record.watches;
    }
    for (const unit of side.aside) placeAside(scope, this.#restore(unit), seat);
    for (const unit of side.shop) table.sides[seat].shop.push(this.#restore(unit));
    for (const card of side.discard) table.sides[seat].discard.push(scope.make(card, seat, DISCARD));
    const hidden = shuffle(rng, side.deck === null ? guess(seat, side.handCount + side.deckCount) : [...side.deck]);
    const hand =
      side.hand?.map((unit) => this.#restore(unit)) ??
      hidden.splice(0, side.handCount).map((card) => scope.make(card, seat, HAND));
    for (const unit of hand) table.sides[seat].hand.push(unit);
    layDeck(scope, seat, hidden);
  }

  /** The unit that a pointer of the view means. A hidden card that it names is made to be there. */
  find(pointer: UnitPointer | null): Unit {
    if (pointer === null) return NOBODY;
    if (pointer.zone === 'gone') return this.#gone[pointer.index];
    const scope = this.#scope;
    const { seat, card } = pointer;
    const zone = ZONE_NAMES.indexOf(pointer.zone);
    const list = zoneOf(this.table, seat, zone);
    if (pointer.index !== null) return list[pointer.index];
    const free = (unit: Unit): boolean => !this.#revealed.has(unit);
    let at = list.findIndex((unit) => free(unit) && unit.card === card);
    if (at < 0) {
      at = list.findIndex(free);
      list[at] = scope.make(card, seat, zone);
    }
    this.#revealed.add(list[at]);
    return list[at];
  }
}
