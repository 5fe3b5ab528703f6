import { ABILITY_COLUMNS } from '../../abilities/read-ability.ts';
import { Book } from '../../core/book.ts';
import { readIds } from '../../core/cards.ts';
import type { Game, Stat } from '../../core/game.ts';
import { decimalsOf } from '../../core/numbers.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import type { Row } from '../../core/sheet.ts';
import { plain } from '../../core/words.ts';
import { ABILITIES, type IsLocked } from './locks.ts';
import type { Change } from './types.ts';

/** A number that may be changed. */
export interface Knob {
  /** The values that it may take, lowest first. */
  readonly ladder: readonly number[];
  /** The printed value's place on the ladder. */
  readonly start: number;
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

/** Lists what may be changed about each card of a game. */
export class Knobs {
  readonly #ladders = new Map<Stat, readonly number[]>();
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
      if (values.some((value) => value !== 0)) this.#ladders.set(stat, ladderOf(values));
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
    return [...this.#ladders].flatMap(([{ id: column, lowerIsBetter, staysPositive }, whole]): Knob | [] => {
      const from: number | undefined = stats[column];
      if (from === undefined || this.isLocked(card, column)) return [];
      const ladder = staysPositive && from > 0 ? whole.filter((value) => value > 0) : whole;
      const cell = { id, name, sheet: 'cards', row, column, from };
      return { ladder, start: ladder.indexOf(from), better: lowerIsBetter ? -1 : 1, cell };
    });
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
        return { ladder, start: ladder.indexOf(+digits), better: 0, cell, piece };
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
