import type { Look } from './looks/look.ts';
import type { Row, Sheet } from './reading/sheet.ts';
import { fold, quote } from './words.ts';

export const RARITIES = ['common', 'uncommon', 'elite', 'legend'] as const;
export type Rarity = (typeof RARITIES)[number];

export const MOST_CARDS_IN_DECK = 10_000;

/** The columns of `cards` that mean the same in every ruleset. */
export const CARD_COLUMNS: readonly string[] = [
  'id',
  'name',
  'title',
  'abilities',
  'keywords',
  'copies',
  'tribe',
  'rarity',
  'set',
  'art',
  'flavor',
  'locked',
];

/** A card as its row describes it, apart from what its ruleset adds. */
export interface CardBasics {
  /** Folded, and unique in the game. */
  readonly id: string;
  readonly name: string;
  /** What the card's face says: the `title` column, or else the name. */
  readonly title: string;
  /** 0 for a token. */
  readonly copies: number;
  readonly tribe: string;
  readonly rarity: Rarity;
  readonly set: string;
  /** An icon's name or an image beside the sheet; may be empty. */
  readonly art: string;
  readonly flavor: string;
  /** Its row in `cards`, as the spreadsheet numbers it; 0 for one from another sheet, such as a relic. */
  readonly row: number;
}

export interface Card extends CardBasics {
  /** The printed numbers, by folded column name, in the order of `Game.stats`. */
  readonly stats: Readonly<Record<string, number>>;
  readonly keywords: readonly string[];
  /** The ids of its abilities. */
  readonly abilities: readonly string[];
  /** Generated rules text; empty for a card with no keyword, ability or extra cost. */
  readonly text: string;
  /** A rough measure of strength, worked out from the card alone. */
  readonly score: number;
  readonly look?: Look;
}

/** Without whatever else the card has. */
export function basicsOf({ id, name, title, copies, tribe, rarity, set, art, flavor, row }: CardBasics): CardBasics {
  return { id, name, title, copies, tribe, rarity, set, art, flavor, row };
}

export function idFromName(name: string): string {
  return fold(name).replaceAll(' ', '-');
}

/**
 * Gives each row its id: the `id` cell, or else one made from the name. Rows that share a name and have no id become
 * `imp`, `imp-2`… Reports missing and repeated ids.
 */
export function readIds(sheet: Sheet): string[] {
  const ids = sheet.rows.map((row) => fold(row.cell('id').text));
  const owners = new Map<string, number>();
  for (const [at, row] of sheet.rows.entries()) {
    const earlier = owners.get(ids[at]);
    if (earlier === undefined) owners.set(ids[at], row.number);
    else if (ids[at] !== '') {
      row
        .cell('id')
        .error(`the id ${quote(ids[at])} is already used in row ${earlier}. Give each row an id of its own.`);
    }
  }

  // Every name takes its plain id before any is numbered, so a card called "Imp 2" keeps `imp-2`.
  const namesakes: number[] = [];
  for (const [at, row] of sheet.rows.entries()) {
    if (ids[at] !== '') continue;
    ids[at] = idFromName(row.cell('name').text);
    if (ids[at] === '') {
      const column = sheet.columns.has('name') ? 'name' : 'id';
      row.cell(column).error(`this row has no ${column}. Give it one, or clear the row.`);
    } else if (owners.has(ids[at])) namesakes.push(at);
    else owners.set(ids[at], row.number);
  }

  const lastNumber = new Map<string, number>();
  for (const at of namesakes) {
    let number = (lastNumber.get(ids[at]) ?? 1) + 1;
    while (owners.has(`${ids[at]}-${number}`)) number++;
    lastNumber.set(ids[at], number);
    ids[at] = `${ids[at]}-${number}`;
  }
  return ids;
}

function readCard(row: Row, id: string): CardBasics {
  const name = row.cell('name').text || row.cell('id').text;
  return {
    id,
    name,
    title: row.cell('title').text || name,
    copies: row.cell('copies').number(1, { min: 0, max: MOST_CARDS_IN_DECK }),
    tribe: fold(row.cell('tribe').text),
    rarity: row.cell('rarity').word(RARITIES, 'common', { elite: ['rare', 'epic'], legend: ['legendary', 'mythic'] }),
    set: row.cell('set').text,
    art: row.cell('art').text,
    flavor: row.cell('flavor').text,
    row: row.number,
  };
}

/** One card for each of `sheet.rows`, in order. */
export function readCardBasics(sheet: Sheet): CardBasics[] {
  const ids = readIds(sheet);
  return sheet.rows.map((row, at) => readCard(row, ids[at]));
}
