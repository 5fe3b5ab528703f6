import { distance } from 'fastest-levenshtein';
import { fold } from '../words.ts';
import { parseNumber } from './numbers.ts';

type Rows = readonly (readonly string[])[];

export const SETTING_COLUMNS: readonly string[] = ['setting', 'value'];
/** How far down a sheet the header may be. */
export const MOST_TITLE_ROWS = 100;

const ALIASES: Readonly<Record<string, readonly string[]>> = {
  abilities: ['ability'],
  attack: ['atk'],
  defense: ['defence', 'health', 'def', 'hp'],
  flavor: ['flavour', 'flavor text', 'flavour text'],
  keywords: ['keyword'],
  modes: ['mode'],
  modifiers: ['modifier'],
  name: ['card name'],
  setting: ['settings', 'key', 'name', 'option'],
  value: ['values'],
  values: ['value'],
};

/** Columns that hold words, so a column of numbers (`moves`, `titles`, `ability`) is never taken for one of them. */
const WORD_COLUMNS = new Set(['name', 'title', 'abilities', 'keywords', 'tribe', 'rarity', 'art', 'flavor', 'modes']);

/** The form in which headers and setting names are compared: `Hand_Size`, `hand-size` and `hand size` are one. */
export function nameKey(text: string): string {
  return fold(text).replace(/[ _-]/g, '');
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

export function isNumber(cell: string): boolean {
  return parseNumber(cell.trim().replace(/\s?%$/, '')) !== undefined;
}

/** Whether `typed` is a slip for `name`. Stricter than a suggestion: a designer's own names must not match. */
export function isSlipFor(typed: string, name: string): boolean {
  const [a, b] = [nameKey(typed), nameKey(name)];
  if (Math.abs(a.length - b.length) > 2) return false;
  const apart = distance(a, b);
  if (apart === 2 && [...a].sort().join('') === [...b].sort().join('')) return true;
  return b.length > 3 && apart <= (b.length > 5 && a.slice(0, 2) === b.slice(0, 2) ? 2 : 1);
}

/** Every accepted spelling of the known columns, as its `nameKey`, to the column. */
function spellingsOf(known: readonly string[]): Map<string, string> {
  const aliases = Object.entries(ALIASES).flatMap(([column, others]) =>
    known.includes(column) ? others.map((other) => [nameKey(other), column] as const) : [],
  );
  return new Map([...aliases, ...known.map((column) => [nameKey(column), column] as const)]);
}

/** The index of the row that names the most known columns, or -1. A title may name one too, but is narrower. */
function findHeaderRow(rows: Rows, known: readonly string[]): number {
  const spellings = spellingsOf(known);
  let best = { at: -1, score: 0, width: 0 };
  for (const [at, row] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const filled = row.filter(isFilled);
    const named = new Set(filled.flatMap((cell) => spellings.get(nameKey(cell)) ?? []));
    const score = named.size + (named.has('name') || named.has('id') ? 0.5 : 0);
    const wider = score > 0 && score === best.score && filled.length > best.width && !filled.some(isNumber);
    if (score > best.score || wider) best = { at, score, width: filled.length };
  }
  return best.at;
}

export interface Header {
  /** The index of the last row before the data. */
  readonly at: number;
  /** As typed. */
  readonly cells: readonly string[];
  /** A known column's name, or else the folded header, to its place from the left. */
  readonly columns: Map<string, number>;
  readonly faults: readonly { readonly column: string; readonly kind: 'slip' | 'twice'; readonly place: number }[];
}

/** Settings need no header: they start at the first row with two cells. */
function impliedHeader(rows: Rows): Header | undefined {
  const first = rows.findIndex((row) => row.filter(isFilled).length > 1);
  if (first < 0) return undefined;
  const places = rows[first].flatMap((cell, place) => (isFilled(cell) ? [place] : []));
  const columns = new Map(SETTING_COLUMNS.map((column, at) => [column, places[at]]));
  return {
    at: first - 1,
    cells: rows[first].map((_, place) => SETTING_COLUMNS[places.indexOf(place)] ?? ''),
    columns,
    faults: [],
  };
}

/** Finds a sheet's header and what each of its columns means. Undefined if it has none. */
export function readHeader(rows: Rows, known: readonly string[]): Header | undefined {
  const at = findHeaderRow(rows, known);
  const cells = rows[at] ?? [];
  const spellings = spellingsOf(known);
  const holdsNumbers = (place: number): boolean => {
    const sample = rows
      .slice(at + 1, at + 200)
      .flatMap((row) => (/[\p{L}\d]/u.test(row[place] ?? '') ? [row[place]] : []));
    return sample.length > 0 && sample.every(isNumber);
  };
  const fits = (column: string, place: number): boolean => !WORD_COLUMNS.has(column) || !holdsNumbers(place);
  const meanings = cells.map((cell, place) => {
    const column = spellings.get(nameKey(cell));
    if (known.includes(fold(cell))) return fold(cell);
    return column !== undefined && fits(column, place) ? column : undefined;
  });
  const absent = new Set(known.filter((column) => !meanings.includes(column)));

  const columns = new Map<string, number>();
  const faults: Header['faults'][number][] = [];
  for (const [place, cell] of cells.entries()) {
    if (!isFilled(cell)) continue;
    const slip = meanings[place] ? undefined : [...absent].find((name) => isSlipFor(cell, name) && fits(name, place));
    if (slip !== undefined) {
      absent.delete(slip);
      faults.push({ column: slip, kind: 'slip', place });
    }
    const column = meanings[place] ?? slip ?? fold(cell);
    const earlier = columns.get(column);
    if (earlier === undefined) columns.set(column, place);
    else if (meanings[place] || holdsNumbers(place) || holdsNumbers(earlier))
      faults.push({ column, kind: 'twice', place });
  }
  if (known.includes('setting') && !SETTING_COLUMNS.every((column) => columns.has(column))) return impliedHeader(rows);
  return at < 0 ? undefined : { at, cells, columns, faults };
}
