import type { CardIndex, Log, Seat } from '../../core/ruleset.ts';
import type { Binding, Catalogue, CompiledCard } from '../ability.ts';
import type { Cause, PlainHappening, TableEvent, UnitRef } from '../perspective/events.ts';
import { addUnit, noUnitsYet, shorten, type Table } from './table.ts';
import { NO_CARD, NOBODY, PLAYER, type Unit, ZONE_NAMES, type Zone } from './unit.ts';

/** One effect on one target, to be applied again elsewhere. */
export interface Kept {
  readonly binding: Binding;
  readonly origin: Unit;
  readonly target: Unit;
  readonly amounts: readonly number[];
}

/**
 * What an ability can see while it runs: a table, and who is acting on whom. It holds nothing between moves, so one
 * scope serves every match of a game.
 */
export class Scope {
  readonly cards: readonly CompiledCard[];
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
  /** Set while an effect's amounts are read in earnest, when `random` draws its number. */
  rolls = false;
  /** Counts toward the loop guard. */
  work = 0;
  /** The dead, between their leaving and their triggers. */
  readonly fallen: Unit[] = noUnitsYet();

  /** While passives are recomputed: the change made by those that set a stat, by unit and field. */
  passiveSets: Map<number, number> | undefined = undefined;

  /** In a combat that will be undone: takes each `permanent` change. */
  kept: Kept[] | undefined = undefined;

  readonly #spareLists: Unit[][] = [noUnitsYet()];

  constructor(
    readonly catalogue: Catalogue,
    public table: Table,
  ) {
    this.cards = catalogue.cards;
  }

  open(table: Table, log?: Log<TableEvent>): this {
    this.table = table;
    this.log = log;
    this.binding = undefined;
    this.work = table.work;
    return this;
  }

  enter(binding: Binding, origin: Unit, cause: Unit, foe: Unit, amount: number): void {
    this.binding = binding;
    this.origin = origin;
    this.seat = origin.owner;
    this.cause = cause;
    // Without combat there is one card a side, and each is always the other's foe.
    this.foe = this.catalogue.dialect.combat ? foe : (this.table.sides[1 - origin.owner].board[0] ?? NOBODY);
    this.amount = amount;
  }

  /** An empty list, to be given back when done with: growing a new one costs more than most abilities do. */
  borrow(): Unit[] {
    return this.#spareLists.pop() ?? noUnitsYet();
  }

  giveBack(list: Unit[]): void {
    this.#spareLists.push(shorten(list, 0));
  }

  cardOf({ card }: Unit): CompiledCard {
    return card === NO_CARD ? this.catalogue.blank : this.cards[card];
  }

  /** A new unit as printed. The caller puts it in the zone's list. */
  make(card: CardIndex, owner: Seat, zone: Zone): Unit {
    const unit = addUnit(this.table, this.catalogue.printed[card]);
    unit.owner = owner;
    unit.zone = zone;
    return unit;
  }

  ref({ owner, zone, card, serial }: Unit): UnitRef {
    return { seat: owner, zone: ZONE_NAMES[zone], card: zone === PLAYER ? null : card, serial };
  }

  /** What to give an event as its cause. */
  why(): Cause | null {
    return this.binding === undefined ? null : { ability: this.binding.ability.id, unit: this.ref(this.origin) };
  }

  /** Logs a happening that needs no more than its unit. */
  tell(type: PlainHappening, unit: Unit): void {
    this.log?.push({ type, unit: this.ref(unit), cause: this.why() });
  }
}
