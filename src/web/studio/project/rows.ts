/** Reading cards and abilities from their sheets as they stand, errors and all. */
import { idFromName } from '../../../core/cards.ts';
import { isFilled, isNumber } from '../../../core/reading/header.ts';
import type { GameSource } from '../../../core/source.ts';
import { fold } from '../../../core/words.ts';
import { outlineOf } from '../../../sheets/outline.ts';
import { headersFor } from './blank.ts';
import { layoutOf, rulesetOf, sheetOf, textAt } from './content.ts';
import { addSheet, endOf, putFields, withRows } from './edits.ts';

export type Fields = Readonly<Record<string, string>>;

/** A row by its index from 0. */
export interface RowPlace {
  readonly sheet: string;
  readonly at: number;
}

export interface NamedRow {
  readonly at: number;
  readonly id: string;
  /** What a person knows it by. */
  readonly name: string;
}

export function itemsOf(list: string): string[] {
  return list
    .split(/[|;\n]/)
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

/** A row's cells by their columns' names. */
export function fieldsAt(source: GameSource, name: string, at: number): Fields {
  const sheet = sheetOf(source, name);
  if (sheet === undefined) return {};
  const layout = layoutOf(source, sheet);
  return Object.fromEntries(
    [...layout.places.keys()].map((column) => [column, textAt(layout, sheet.rows[at], column)]),
  );
}

/** A column's cells below the header, each with the index of its row. */
export function columnOf(source: GameSource, name: string, column: string): { at: number; text: string }[] {
  const sheet = sheetOf(source, name);
  if (sheet === undefined) return [];
  const layout = layoutOf(source, sheet);
  return sheet.rows
    .slice(layout.first)
    .map((row, at) => ({ at: layout.first + at, text: textAt(layout, row, column) }));
}

export function namedRows(source: GameSource, sheet: string): NamedRow[] {
  const [ids, names, titles] = ['id', 'name', 'title'].map((column) => columnOf(source, sheet, column));
  return ids.flatMap(({ at, text }, place) => {
    const id = fold(text) || idFromName(names[place].text);
    return id === '' ? [] : { at, id, name: titles[place].text || names[place].text || text };
  });
}

/** Whether a sheet's rows are cards, as those of `cards` are, and relics. */
export function holdsCards(source: GameSource, sheet: string): boolean {
  const ruleset = rulesetOf(source);
  return ruleset !== undefined && outlineOf(ruleset).sheets.get(sheet)?.has('abilities') === true;
}

/** The rows whose `abilities` list this id. */
export function usersOf(source: GameSource, ability: string): RowPlace[] {
  return source.sheets.flatMap(({ name: sheet }) =>
    (holdsCards(source, sheet) ? columnOf(source, sheet, 'abilities') : [])
      .filter(({ text }) => text !== '' && itemsOf(text).some((item) => fold(item) === ability))
      .map(({ at }) => ({ sheet, at })),
  );
}

/** `stem`, or else `stem-2`, `stem-3`… */
export function unused(stem: string, taken: (candidate: string) => boolean, joiner: string = '-'): string {
  let candidate = stem;
  for (let count = 2; taken(candidate); count++) candidate = `${stem}${joiner}${count}`;
  return candidate;
}

/** Adds one of the ruleset's sheets, with its header, unless the game has it. */
export function withSheet(source: GameSource, name: string): GameSource {
  if (sheetOf(source, name)?.rows.some((row) => row.some(isFilled))) return source;
  const others = { sheets: source.sheets.filter((sheet) => sheet.name !== name) };
  return addSheet(others, name, headersFor(rulesetOf(source), name));
}

/** What tells one card from another, and so is not taken from the first. */
const PERSONAL = ['id', 'name', 'title', 'abilities', 'keywords', 'tribe', 'rarity', 'set', 'art', 'flavor', 'locked'];

/** Adds a card that is valid as it stands: it has the first card's numbers, or in an empty game the least above 0. */
export function withNewCard(original: GameSource): GameSource {
  const source = withSheet(original, 'cards');
  const ruleset = rulesetOf(source);
  const known = ruleset && outlineOf(ruleset).sheets.get('cards');
  const cards = namedRows(source, 'cards');
  const ids = new Set(cards.map(({ id }) => id));
  const model = Object.entries(fieldsAt(source, 'cards', cards[0]?.at ?? -1));
  const fields = model.flatMap(([column, text]) => {
    const expected = known?.get(column);
    if (PERSONAL.includes(column)) return [];
    if (cards.length > 0) return known?.has(column) || isNumber(text) ? [[column, text]] : [];
    return expected?.kind === 'number' ? [[column, String(Math.max(1, expected.min, expected.fallback))]] : [];
  });
  const name = unused('New card', (candidate) => ids.has(idFromName(candidate)), ' ');
  return putFields(source, 'cards', endOf(source, 'cards'), { ...Object.fromEntries(fields), name });
}

/** Puts a copy of a row below it, with an id of its own if it has one. */
export function withCopyOfRow(source: GameSource, name: string, at: number): GameSource {
  const copied = withRows(source, name, ({ rows }) => rows.toSpliced(at + 1, 0, rows[at]));
  const ids = new Set(namedRows(source, name).map(({ id }) => id));
  const { id = '' } = fieldsAt(source, name, at);
  return id === '' ? copied : putFields(copied, name, at + 1, { id: unused(id, (other) => ids.has(fold(other))) });
}
