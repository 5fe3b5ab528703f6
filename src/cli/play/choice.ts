import { InputError } from '../../core/errors.ts';
import { capitalise, fold, quote, series, unknown } from '../../core/words.ts';

const MOST_MATCHES_LISTED = 6;

/** What ends a turn, in every game that has turns. */
export const END_WORDS = ['end', 'e', 'end turn', 'pass', 'done'];

/**
 * The place of the option that was typed: by its number from 1, by one of its names, by the start of a name, or else by
 * the start of a later word. Each option is a list of names, the one to show first. Of namesakes, the first is meant.
 */
export function choose(kind: string, typed: string, options: readonly (readonly string[])[]): number {
  const text = fold(typed);
  const isNumber = /^\d+$/.test(text);
  if (isNumber && Number(text) >= 1 && Number(text) <= options.length) return Number(text) - 1;
  const fitting = (fits: (name: string) => boolean): number[] =>
    [...options.keys()].filter((at) => options[at].some((name) => fits(fold(name))));
  const [exact] = fitting((name) => name === text);
  if (exact !== undefined) return exact;
  if (isNumber || text === '') throw new InputError(`Choose a ${kind} from 1 to ${options.length}, or type help.`);

  const begun = fitting((name) => name.startsWith(text));
  const found = begun.length > 0 ? begun : fitting((name) => name.includes(` ${text}`));
  const shown = (places: readonly number[]): string[] => [...new Set(places.map((at) => options[at][0]))];
  if (found.length === 0) throw new InputError(capitalise(unknown(kind, typed, shown([...options.keys()]))));
  const names = shown(found).slice(0, MOST_MATCHES_LISTED);
  if (names.length === 1) return found[0];
  throw new InputError(`${quote(typed)} could be ${series(names, 'or')}. Type more of it, or its number.`);
}

/** As `choose`, but gives the item. */
export function chooseFrom<Item>(
  kind: string,
  typed: string,
  items: readonly Item[],
  namesOf: (item: Item) => readonly string[],
): Item {
  return items[choose(kind, typed, items.map(namesOf))];
}

export const numbered = (items: readonly string[]): string[] => items.map((item, at) => `${at + 1} - ${item}`);
