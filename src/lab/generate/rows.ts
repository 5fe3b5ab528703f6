/** A game's rows as cells, and new rows added to its sheets. */

import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { Book } from '../../core/reading/book.ts';
import type { Sheet } from '../../core/reading/sheet.ts';
import type { GameSource } from '../../core/source.ts';
import type { Cells } from '../../rulesets/armada/fleet/types.ts';
import { compileBook } from '../../sheets/compile.ts';
import { type Strength, strengthIn } from './strength.ts';

export const HIGHEST_POWER = 10;

/** Rows for the end of one sheet, in the order of its own columns. */
export interface NewRows {
  readonly sheet: string;
  /** The sheet's own, and then any column that it lacks. */
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** How many of those columns the sheet has already: 0 if the game has no such sheet. */
  readonly existing: number;
}

export function checkPower(power: number): number {
  if (Number.isInteger(power) && power >= 1 && power <= HIGHEST_POWER) return power;
  throw new InputError(`The power must be a whole number from 1 to ${HIGHEST_POWER}.`);
}

const OPENED = new WeakMap<Game, Sheets>();

/** A game's sheets as its ruleset reads them. */
export class Sheets {
  readonly #opened: ReadonlyMap<string, Sheet>;
  /** By place in `game.cards`. A card from another sheet, such as a relic, has none. */
  readonly cards: readonly Cells[];

  readonly strength: Strength;

  static of(game: Game): Sheets {
    const sheets = OPENED.get(game) ?? new Sheets(game);
    OPENED.set(game, sheets);
    return sheets;
  }

  private constructor(readonly game: Game) {
    this.strength = strengthIn(game);
    const book = new Book(game.source);
    compileBook(book);
    this.#opened = book.opened;
    this.cards = this.rowsOf('cards');
  }

  rowsOf(sheet: string): Cells[] {
    return this.#opened.get(sheet)?.rows.map((row) => row.byColumn()) ?? [];
  }

  has(sheet: string, column: string): boolean {
    return this.#opened.get(sheet)?.columns.has(column) ?? false;
  }

  layOut(name: string, added: readonly Cells[]): NewRows {
    const sheet = this.#opened.get(name);
    const header = [...(sheet?.headers ?? [])];
    const existing = header.length;
    const places = new Map(sheet?.columns);
    const rows = added.map((cells) => {
      const row: string[] = [];
      for (const [column, text] of Object.entries(cells)) {
        if (!places.has(column) && text !== '') places.set(column, header.push(column) - 1);
        if (text !== '') row[places.get(column) as number] = text.replaceAll('\n', column === 'flavor' ? ' ' : ' | ');
      }
      return row;
    });
    return { sheet: name, header, rows: rows.map((row) => header.map((_, place) => row[place] ?? '')), existing };
  }

  /** The game's sheets with those rows at their ends. */
  with(added: readonly NewRows[]): GameSource {
    const sheets = [...this.game.source.sheets];
    for (const { sheet: name, header, rows } of added) {
      const at = sheets.findIndex((sheet) => sheet.name === name);
      const old = sheets[at] ?? { name, file: `${name}.csv`, rows: [] };
      const headerAt = old.rows.indexOf(this.#opened.get(name)?.headers ?? []);
      const above = headerAt < 0 ? [header] : old.rows.with(headerAt, header);
      sheets[at < 0 ? sheets.length : at] = { ...old, rows: [...above, ...rows] };
    }
    return { sheets };
  }
}
