import type { CardIndex, Log, Seat } from '../core/ruleset.ts';
import type { Binding, Catalogue, CompiledCard } from './ability.ts';
import type { Cause, TableEvent, UnitRef } from './events.ts';
import type { Table } from './table.ts';
import { CARD, NOBODY, OWNER, PLAYER, SERIAL, type Unit, ZONE, ZONE_NAMES, type Zone } from './unit.ts';

/** Units that one match may make. */
const MOST_UNITS = 60_000;

/**
 * What an ability can see while it runs: a table, and who is acting on whom. It holds nothing between moves, so one
 * scope serves every match of a game.
 */
export class Scope {
  readonly cards: readonly CompiledCard[];
  table!: Table;
  /** The table's cells. Making a unit can move them, so keep no copy across `make`. */
  cells: Int32Array = new Int32Array(0);
  log: Log<TableEvent> | undefined = undefined;
  /** The running ability; undefined when the rules themselves act. */
  binding: Binding | undefined = undefined;
  /** The ability's card, and its owner. */
  origin: Unit = NOBODY;
  seat: Seat = 0;
  cause: Unit = NOBODY;
  foe: Unit = NOBODY;
  amount = 0;
  /** The target, or the candidate for one, that an expression is about. */
  target: Unit = NOBODY;
  /** Counts toward the loop guard. */
  work = 0;

  constructor(readonly catalogue: Catalogue) {
    this.cards = catalogue.cards;
  }

  open(table: Table, log?: Log<TableEvent>): this {
    this.table = table;
    this.cells = table.cells;
    this.log = log;
    this.binding = undefined;
    this.work = table.work;
    return this;
  }

  enter(binding: Binding, origin: Unit, cause: Unit, foe: Unit, amount: number): void {
    this.binding = binding;
    this.origin = origin;
    this.seat = this.cells[origin + OWNER];
    this.cause = cause;
    this.foe = foe;
    this.amount = amount;
    this.target = NOBODY;
  }

  cardOf(unit: Unit): CompiledCard {
    return this.cards[this.cells[unit + CARD]];
  }

  /** A new unit as printed. The caller puts it in the zone's list. */
  make(card: CardIndex, owner: Seat, zone: Zone): Unit {
    const { table } = this;
    const { stride, templates } = this.catalogue;
    const unit = table.size;
    table.size += stride;
    if (table.size > this.cells.length) this.#grow();
    const { cells } = this;
    for (let field = 0, from = card * stride; field < stride; field++, from++) cells[unit + field] = templates[from];
    cells[unit + OWNER] = owner;
    cells[unit + ZONE] = zone;
    return unit;
  }

  #grow(): void {
    const { table } = this;
    const cells = new Int32Array(2 * table.size);
    cells.set(table.cells);
    this.cells = table.cells = cells;
  }

  get overcrowded(): boolean {
    return this.table.size > MOST_UNITS * this.catalogue.stride;
  }

  ref(unit: Unit): UnitRef {
    const { cells } = this;
    const zone = cells[unit + ZONE];
    const card = zone === PLAYER ? null : cells[unit + CARD];
    return { seat: cells[unit + OWNER], zone: ZONE_NAMES[zone], card, serial: cells[unit + SERIAL] };
  }

  /** What to give an event as its cause. */
  why(): Cause | null {
    return this.binding === undefined ? null : { ability: this.binding.ability.id, unit: this.ref(this.origin) };
  }
}
