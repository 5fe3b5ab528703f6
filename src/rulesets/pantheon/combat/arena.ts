import type { Catalogue } from '../../../abilities/ability.ts';
import type { TableEvent } from '../../../abilities/perspective/events.ts';
import type { UnitRecord } from '../../../abilities/perspective/view.ts';
import { type Kept, Scope } from '../../../abilities/play/scope.ts';
import { addUnit, blankTable, clear, noUnitsYet, type Table, zoneOf } from '../../../abilities/play/table.ts';
import {
  ASIDE,
  BOARD,
  blankUnit,
  DOOMED,
  defenseLeft,
  HAND,
  LASTING,
  NO_ID,
  NOBODY,
  overwriteUnit,
  PLAYER,
  SHOP,
  type Unit,
  type Zone,
} from '../../../abilities/play/unit.ts';
import { isShopping } from '../../../abilities/triggers.ts';
import { copyRng, makeRng, type Rng } from '../../../core/rng.ts';
import type { Log, Seat } from '../../../core/ruleset.ts';
import { AT_HOME } from '../state.ts';
import type { Forces } from '../view.ts';
import { type CombatResult, fight, LOOPED, LOST, TIED, WON } from './combat.ts';
import type { Tally } from './tally.ts';

const LISTS = [
  ['board', BOARD],
  ['aside', ASIDE],
  ['hand', HAND],
  ['shop', SHOP],
] as const;

/** A limit on an ability that can act in combat is for each fight, whatever it did in the shop. */
function renewLimits(scope: Scope, unit: Unit, uses: number[]): void {
  for (const { ability, slot } of scope.cardOf(unit).bindings)
    if (!isShopping(ability.moment)) uses[2 * slot] %= ability.modifiers.every;
}

/** Stages combats on a table of its own, so that the forces given to it stay as they are. */
export class Arena {
  /** The combat now being fought, or as the last one ended. The first side is seat 0. */
  readonly table: Table = blankTable([0, 1], 1, makeRng(''));
  readonly #scope: Scope;
  /** Its first `#count` are the units with which each combat starts, by id. */
  readonly #mustered: Unit[] = noUnitsYet();
  #count = 0;
  #marks: readonly number[] = [];
  #watched = 0;
  #dying = 0;
  #serials = 0;
  #turn = 0;

  constructor(catalogue: Catalogue) {
    this.#scope = new Scope(catalogue, this.table);
  }

  /**
   * Copies two sides for the combats that follow, and lays them out on the table. The first side keeps its serials.
   * `home` is the table that it comes from, whose marks abilities may read.
   */
  muster(ours: Forces, theirs: Forces, home?: Pick<Table, 'marks' | 'turn'>): this {
    this.#count = this.#watched = this.#dying = this.#serials = 0;
    this.#marks = home?.marks.slice(0, AT_HOME) ?? [];
    this.#turn = home?.turn ?? 0;
    const sides = [ours, theirs];
    for (const { serial } of ours.board) this.#serials = Math.max(this.#serials, serial);
    for (let seat = 0; seat < 2; seat++) this.#enlist(sides[seat].player ?? NOBODY, seat, PLAYER);
    for (let seat = 0; seat < 2; seat++) {
      for (const [list, zone] of LISTS) for (const record of sides[seat][list] ?? []) this.#enlist(record, seat, zone);
    }
    this.#lay();
    return this;
  }

  #enlist(record: UnitRecord, seat: Seat, zone: Zone): void {
    if (this.#count === this.#mustered.length) this.#mustered.push(blankUnit(this.#count));
    const unit = overwriteUnit(this.#mustered[this.#count++], record as Unit);
    unit.killer = NO_ID;
    if (unit.uses !== undefined) renewLimits(this.#scope, unit, unit.uses);
    unit.owner = seat;
    unit.zone = zone;
    if (zone === BOARD && (seat === 1 || unit.serial === 0)) unit.serial = ++this.#serials;
    if (zone === BOARD || zone === ASIDE) this.#watched |= unit.watches;
    if (zone === BOARD && (defenseLeft(unit) <= 0 || unit.flags & DOOMED)) this.#dying |= 1 << seat;
  }

  #lay(): void {
    const { table } = this;
    const mustered = this.#mustered;
    for (const side of table.sides) {
      clear(side.board);
      clear(side.aside);
      clear(side.hand);
      clear(side.shop);
      side.cursor = 0;
      side.latest = NO_ID;
    }
    table.made = 0;
    for (let id = 0; id < this.#count; id++) {
      const unit = addUnit(table, mustered[id]);
      if (unit.zone !== PLAYER) zoneOf(table, unit.owner, unit.zone).push(unit);
    }
    for (let at = 0; at < this.#marks.length; at++) table.marks[at] = this.#marks[at];
    clear(table.queue);
    table.head = table.work = 0;
    table.aborted = undefined;
    table.dying = this.#dying;
    table.watched = this.#watched;
    table.serials = this.#serials;
    table.turn = this.#turn;
  }

  /** One combat, whose `permanent` changes `bringHome` can then apply. It advances `rng`. */
  fight(rng: Rng, log?: Log<TableEvent>): CombatResult {
    const { table } = this;
    this.#lay();
    copyRng(rng, table.rng);
    this.#scope.open(table, log).kept = [];
    const result = fight(this.#scope);
    copyRng(table.rng, rng);
    return result;
  }

  /** Many combats. It advances `rng`. */
  tally(rng: Rng, combats: number): Tally {
    const { table } = this;
    const scope = this.#scope;
    const counts = [0, 0, 0, 0];
    copyRng(rng, table.rng);
    scope.kept = undefined;
    for (let left = combats; left > 0; left--) {
      this.#lay();
      counts[fight(scope.open(table))]++;
    }
    copyRng(table.rng, rng);
    return { wins: counts[WON], ties: counts[TIED] + counts[LOOPED], losses: counts[LOST], looped: counts[LOOPED] };
  }

  /**
   * Carries the last `fight` back to the side of `home`'s table that was mustered first, which must be unchanged since.
   * The player, hand and shop come back as the combat left them. The board gains only the `permanent` changes,
   * which log their events and may queue abilities: follow with `aftermath` and `settle`.
   */
  bringHome(home: Scope): void {
    const { table } = home;
    const [side] = table.sides;
    const [fought] = this.table.sides;
    const originals = [side.player, NOBODY, ...side.board, ...side.aside];
    overwriteUnit(side.player, fought.player);
    for (const list of ['hand', 'shop'] as const) {
      const spare = side[list].splice(0);
      for (const unit of fought[list]) {
        const reused = spare.pop();
        side[list].push(reused === undefined ? addUnit(table, unit) : overwriteUnit(reused, unit));
      }
    }
    const atHome = ({ id, serial }: Unit): Unit | undefined =>
      serial === 0 ? originals[id] : side.board.find((unit) => unit.serial === serial);
    for (const { binding, origin, target, amounts } of this.#scope.kept as Kept[]) {
      const unit = target.serial === 0 ? undefined : atHome(target);
      if (unit === undefined) continue;
      home.enter(binding, atHome(origin) ?? unit, NOBODY, NOBODY, 0);
      binding.ability.effect.apply(home, unit, amounts, LASTING);
    }
    home.binding = undefined;
  }
}
