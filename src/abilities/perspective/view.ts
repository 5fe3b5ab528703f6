/** A table as one viewer may see it. */

import type { CardIndex, Seat, Viewer } from '../../core/ruleset.ts';
import type { Catalogue } from '../ability.ts';
import { keywordWords } from '../keywords.ts';
import { cardIn, isOutOfSight, playerOf, type Table, zoneOf } from '../play/table.ts';
import {
  DEFENSE,
  defenseLeft,
  GONE,
  isNobody,
  readField,
  SILENCED,
  statField,
  type Unit,
  ZONE_NAMES,
} from '../play/unit.ts';

/** A unit as JSON, without the two fields that could tell the order of drawing. */
export type UnitRecord = Omit<Unit, 'id' | 'killer'>;

export function recordOf({ id: _id, killer: _killer, others, layers, uses, ...numbers }: Unit): UnitRecord {
  const record = numbers as UnitRecord;
  if (others !== undefined) record.others = [...others];
  if (layers !== undefined) record.layers = [...layers];
  if (uses !== undefined) record.uses = [...uses];
  return record;
}

export interface UnitView {
  readonly card: CardIndex;
  /** Its number on the board, which never changes there; 0 elsewhere. */
  readonly serial: number;
  /** As they stand, in the order of the game's stats. With combat, defense is what is left of it. */
  readonly stats: readonly number[];
  readonly damage: number;
  readonly keywords: readonly string[];
  readonly stunned: boolean;
  readonly silenced: boolean;
  /** The engine's own record of it, for `sample`. */
  readonly record: UnitRecord;
}

export interface SideView {
  readonly player: UnitView;
  readonly health: number;
  /** Mana or points. */
  readonly resource: number;
  readonly board: readonly UnitView[];
  /** Null unless the viewer owns it. */
  readonly hand: readonly UnitView[] | null;
  readonly handCount: number;
  /** The viewer's own deck, sorted, so that its order is lost; null for another's. */
  readonly deck: readonly CardIndex[] | null;
  readonly deckCount: number;
  readonly discard: readonly CardIndex[];
  readonly shop: readonly UnitView[];
  readonly aside: readonly UnitView[];
}

/** Says which unit is meant. `index` is its place in a zone that the viewer can see. Null is `NOBODY`. */
export type UnitPointer =
  | {
      readonly seat: Seat;
      readonly zone: 'player' | 'board' | 'hand' | 'discard' | 'shop' | 'aside';
      readonly index: number;
      readonly card: CardIndex;
    }
  | { readonly seat: Seat; readonly zone: 'hand' | 'deck'; readonly index: null; readonly card: CardIndex }
  /** `index` is its place in the view's `gone`. */
  | { readonly seat: Seat; readonly zone: 'gone'; readonly index: number; readonly card: CardIndex };

export interface ChoiceView {
  readonly seat: Seat;
  /** The card that asks, and what its ability does. */
  readonly card: CardIndex;
  readonly text: string;
  readonly count: number;
  readonly left: number;
  /** Both are empty for all but the chooser. */
  readonly options: readonly UnitPointer[];
  readonly picked: readonly UnitPointer[];
}

interface PendingView {
  readonly binding: number;
  readonly units: readonly (UnitPointer | null)[];
  readonly amount: number;
  readonly left: number;
}

export interface TableView {
  readonly viewer: Viewer;
  readonly active: Seat;
  readonly turn: number;
  readonly teams: readonly number[];
  readonly sides: readonly SideView[];
  readonly choice: ChoiceView | null;
  /** A spell that is resolving. */
  readonly spell: UnitPointer | null;
  readonly queue: readonly PendingView[];
  readonly lastTargets: readonly UnitPointer[];
  /** Units in no zone that something above points to. */
  readonly gone: readonly UnitView[];
  readonly serials: number;
  readonly aborted: readonly string[] | null;
}

/** Builds one viewer's view. It only reads, so it is safe to use in mid-move. */
export class TableViewer {
  readonly #gone: Unit[] = [];

  constructor(
    private readonly catalogue: Catalogue,
    private readonly table: Table,
    private readonly viewer: Viewer,
  ) {}

  unit(unit: Unit): UnitView {
    const { combat, stats } = this.catalogue.dialect;
    const present = (field: number): number => (field === DEFENSE ? defenseLeft(unit) : readField(unit, field));
    return {
      card: unit.card,
      serial: unit.serial,
      stats: stats.map((_, stat) => present(statField(stat, combat))),
      damage: Math.max(0, unit.damage),
      keywords: keywordWords(unit.keywords),
      stunned: unit.stunnedUntil > 0 && unit.stunnedUntil >= this.table.turn,
      silenced: (unit.flags & SILENCED) !== 0,
      record: recordOf(unit),
    };
  }

  /** Names the unit's card, so use it only for one that the viewer may know. */
  pointer(unit: Unit): UnitPointer {
    const { owner: seat, zone, card } = unit;
    if (zone === GONE && !this.#gone.includes(unit)) this.#gone.push(unit);
    const list = zone === GONE ? this.#gone : zoneOf(this.table, seat, zone);
    return {
      seat,
      zone: ZONE_NAMES[zone],
      index: isOutOfSight(unit, this.viewer) ? null : list.indexOf(unit),
      card,
    } as UnitPointer;
  }

  optional(unit: Unit | undefined): UnitPointer | null {
    return unit === undefined || isNobody(unit) ? null : this.pointer(unit);
  }

  #side(seat: Seat): SideView {
    const { table } = this;
    const player = this.unit(playerOf(table, seat));
    const { board, hand, deck, discard, shop, aside } = table.sides[seat];
    const own = seat === this.viewer;
    return {
      player,
      health: player.stats[1] ?? 0,
      resource: playerOf(table, seat).resource,
      board: board.map((unit) => this.unit(unit)),
      hand: own ? hand.map((unit) => this.unit(unit)) : null,
      handCount: hand.length,
      deck: own ? deck.map(cardIn).sort((a, b) => a - b) : null,
      deckCount: deck.length,
      discard: discard.map(cardIn),
      shop: shop.map((unit) => this.unit(unit)),
      aside: aside.map((unit) => this.unit(unit)),
    };
  }

  #choice(): ChoiceView | null {
    const { choice, queue, head } = this.table;
    if (choice === undefined) return null;
    const { ability, card } = this.catalogue.bindings[queue[head].binding];
    const shown = (units: readonly Unit[]): UnitPointer[] =>
      choice.seat === this.viewer ? units.map((unit) => this.pointer(unit)) : [];
    return {
      seat: choice.seat,
      card,
      text: ability.clause,
      count: choice.count,
      left: choice.left,
      options: shown(choice.options),
      picked: shown(choice.picked),
    };
  }

  /** Take any pointers of your own first, so that `gone` holds what they point to. */
  view(): TableView {
    const { table, viewer } = this;
    const { active, turn, serials } = table;
    const teams = table.sides.map(({ team }) => team);
    const choice = this.#choice();
    // The queue matters to a bot only while it chooses, and at other times it can be very long.
    const waiting = choice === null ? [] : table.queue.slice(table.head);
    const queue = waiting.map(({ binding, origin, cause, foe, amount, left }) => ({
      binding,
      units: [origin, cause, foe].map((unit) => this.optional(unit)),
      amount,
      left,
    }));
    const known = (unit: Unit): boolean => unit.zone !== GONE && !isOutOfSight(unit, this.viewer);
    const lastTargets = choice === null ? [] : table.lastTargets.filter(known).map((unit) => this.pointer(unit));
    const spell = this.optional(table.spell);
    const sides = teams.map((_, seat) => this.#side(seat));
    const gone = this.#gone.map((unit) => this.unit(unit));
    return {
      viewer,
      active,
      turn,
      teams,
      sides,
      choice,
      spell,
      queue,
      lastTargets,
      gone,
      serials,
      aborted: table.aborted ?? null,
    };
  }
}

/** The label of the one answer to a choice without options. */
export const NOTHING_TO_CHOOSE = 'Go on: there is nothing to choose';
