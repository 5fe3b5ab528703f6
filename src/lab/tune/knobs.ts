import { ABILITY_COLUMNS } from '../../abilities/reading/row.ts';
import { readIds } from '../../core/cards.ts';
import type { Game, Stat } from '../../core/game.ts';
import { Book } from '../../core/reading/book.ts';
import { decimalsOf } from '../../core/reading/numbers.ts';
import type { Row } from '../../core/reading/sheet.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { plain } from '../../core/words.ts';
import type { CellEdit } from '../../sheets/write.ts';
import { ABILITIES, type IsLocked } from './locks.ts';
import type { Change } from './types.ts';

/** A number that may be changed. */
export interface Knob {
  /** The values that it may take, lowest first. */
  readonly ladder: readonly number[];
  /** The printed value's place on the ladder. */
  readonly start: number;
  /** The places between which most cards' values lie. */
  readonly usual: readonly [low: number, high: number];
  /** The way along the ladder that strengthens the card; 0 for a number in an ability, where only play can tell. */
  readonly better: 1 | -1 | 0;
  readonly cell: Omit<Change, 'to'>;
  /** For a number in an ability: its place among the cell's `PIECES`. */
  readonly piece?: number;
}

/** By knob: a place on its ladder. */
export type Setting = readonly number[];

const MOST_RUNGS = 200;
/** A column that spans fewer steps than this says too little about which values are sensible. */
const NARROW = 10;
/** The share of a column's values, at each end, that is not usual. */
const UNUSUAL = 0.2;
/** A value is gross when it is beyond the usual ones by this many times their size or spread. */
const GROSS = 3;
/** Splits a list and keeps its separators. */
const PIECES = /([|;\n])/;
/** `3`, `-1`, `+2 attack` or `25%`, but no formula. */
const PLAIN_NUMBER = /^\s*[+-]?([1-9]\d{0,5})\s*%?(\s+\p{L}+)?\s*$/u;

/** The column's own values and even steps between them, with as many decimals as it has. */
function ladderOf(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const decimals = values.reduce((most, value) => Math.max(most, decimalsOf(value)), 0);
  const step = 10 ** -decimals;
  let [low, high] = [sorted[0], sorted[sorted.length - 1]];
  if (high - low < NARROW * step) {
    const room = Math.max(2 * step, Math.abs(low) / 2);
    [low, high] = [low < 0 ? low - room : Math.max(0, low - room), high + room];
  }
  const rungs = Math.min(MOST_RUNGS, Math.ceil((high - low) / step));
  const even = Array.from({ length: rungs + 1 }, (_, at) => +(low + ((high - low) * at) / rungs).toFixed(decimals));
  return [...new Set([...even, ...values])].sort((a, b) => a - b);
}

interface Column {
  readonly ladder: readonly number[];
  /** The lowest and highest of the usual values. */
  readonly usual: readonly number[];
  /** How far a card may be taken each way. A gross value, such as a slip of the keyboard, does not widen it. */
  readonly reach: readonly number[];
}

function columnOf(values: readonly number[]): Column {
  const sorted = values.toSorted((a, b) => a - b);
  const unusual = Math.floor(UNUSUAL * sorted.length);
  const usual = [sorted[unusual], sorted[sorted.length - 1 - unusual]];
  // One huge value must not leave the rungs too far apart where the other cards are.
  const whole = ladderOf(values);
  const coarse = whole.length > MOST_RUNGS && whole[MOST_RUNGS >> 3] > usual[1];
  const fine = coarse ? ladderOf(sorted.slice(0, sorted.length - unusual)) : [];
  const fence = GROSS * Math.max(usual[1] - usual[0], Math.abs(usual[1]), 10 ** -decimalsOf(usual[1]));
  const sensible = ladderOf(sorted.filter((value) => value >= usual[0] - fence && value <= usual[1] + fence));
  return {
    ladder: [...new Set([...whole, ...fine])].sort((a, b) => a - b),
    usual,
    reach: [sensible[0], sensible[sensible.length - 1]],
  };
}

/** Lists what may be changed about each card of a game. */
export class Knobs {
  readonly #columns = new Map<Stat, Column>();
  readonly #abilityRows: ReadonlyMap<string, Row>;
  /** By ability: how many cards have it. */
  readonly #users = new Map<string, number>();

  constructor(
    private readonly game: Game,
    private readonly isLocked: IsLocked,
  ) {
    for (const stat of game.stats) {
      const values = game.cards.flatMap(({ stats }) => stats[stat.id] ?? []);
      // A column of zeros is not in use, and a first number in it could switch a whole rule on.
      if (!stat.fixed && values.some((value) => value !== 0)) this.#columns.set(stat, columnOf(values));
    }
    const sheet = new Book(game.source).sheet('abilities', ABILITY_COLUMNS);
    this.#abilityRows = new Map(readIds(sheet).map((id, at) => [id, sheet.rows[at]]));
    for (const id of game.cards.flatMap(({ abilities }) => [...new Set(abilities)]))
      this.#users.set(id, (this.#users.get(id) ?? 0) + 1);
  }

  of(card: CardIndex): Knob[] {
    return [...this.#statsOf(card), ...(this.isLocked(card, ABILITIES) ? [] : this.#abilitiesOf(card))];
  }

  #statsOf(card: CardIndex): Knob[] {
    const { id, title: name, row, stats } = this.game.cards[card];
    return [...this.#columns].flatMap(
      ([{ id: column, lowerIsBetter, staysPositive }, { ladder: whole, usual, reach }]): Knob | [] => {
        const from: number | undefined = stats[column];
        if (from === undefined || this.isLocked(card, column)) return [];
        const [least, most] = [Math.min(from, reach[0]), Math.max(from, reach[1])];
        const ladder = whole.filter(
          (value) => value >= least && value <= most && (value > 0 || !staysPositive || from <= 0),
        );
        const cell = { id, name, sheet: 'cards', row, column, from };
        const [low, high] = usual.map((value) => Math.max(0, ladder.indexOf(value)));
        return { ladder, start: ladder.indexOf(from), usual: [low, high], better: lowerIsBetter ? -1 : 1, cell };
      },
    );
  }

  /** A number keeps its sign and never reaches 0, so that the ability still does what its name says. */
  #abilitiesOf(card: CardIndex): Knob[] {
    const { id, title: name, abilities } = this.game.cards[card];
    return [...new Set(abilities)].flatMap((ability) => {
      const row = this.#abilityRows.get(ability);
      if (row === undefined || this.#users.get(ability) !== 1) return [];
      const from = row.cell('values').text;
      const cell = { id, name, sheet: 'abilities', row: row.number, column: 'values', ability, from };
      return from.split(PIECES).flatMap((text, piece): Knob | [] => {
        const digits = PLAIN_NUMBER.exec(plain(text))?.[1];
        if (digits === undefined) return [];
        const ladder = ladderOf([1, +digits, 2 * +digits]).filter((value) => value > 0);
        return { ladder, start: ladder.indexOf(+digits), usual: [0, ladder.length - 1], better: 0, cell, piece };
      });
    });
  }
}

/** One change for each cell that the setting alters. */
export function changesOf(knobs: readonly Knob[], setting: Setting): Change[] {
  const changed = new Map<Knob['cell'], Change['to']>();
  for (const [at, { ladder, start, cell, piece }] of knobs.entries()) {
    if (setting[at] === start) continue;
    const value = ladder[setting[at]];
    if (piece === undefined) changed.set(cell, value);
    else {
      const pieces = String(changed.get(cell) ?? cell.from).split(PIECES);
      changed.set(cell, pieces.with(piece, pieces[piece].replace(/\d+/, String(value))).join(''));
    }
  }
  return [...changed].map(([cell, to]) => ({ ...cell, to }));
}

/** The cell that a change is about, as it is in a later version of the game. Undefined if it may no longer be tuned. */
export function cellNow(knobs: Knobs, game: Game, { id, column, ability }: Change): Knob['cell'] | undefined {
  const card = game.cards.findIndex((one) => one.id === id);
  return card < 0
    ? undefined
    : knobs.of(card).find(({ cell }) => cell.column === column && cell.ability === ability)?.cell;
}

export const editOf = ({ sheet, row, column, to }: Change): CellEdit => ({ sheet, row, column, value: to });
