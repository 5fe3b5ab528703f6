import { InputError } from '../../core/errors.ts';
import { capitalise, fold, quote, series, unknown } from '../../core/words.ts';

const MOST_MATCHES_LISTED = 6;

/**
 * The place of the option that was typed: by its number from 1, by one of its names, or by the start of a name.
 * Each option is a list of names, the one to show first.
 */
export function choose(kind: string, typed: string, options: readonly (readonly string[])[]): number {
  const text = fold(typed);
  const numbered = /^\d+$/.test(text);
  if (numbered && Number(text) >= 1 && Number(text) <= options.length) return Number(text) - 1;
  const exact = options.findIndex((names) => names.some((name) => fold(name) === text));
  if (exact >= 0) return exact;
  if (numbered || text === '') throw new InputError(`Choose a ${kind} from 1 to ${options.length}, or type help.`);

  const begun = [...options.keys()].filter((at) => options[at].some((name) => fold(name).startsWith(text)));
  if (begun.length === 1) return begun[0];
  const shown = options.map(([name]) => name);
  if (begun.length === 0) throw new InputError(capitalise(unknown(kind, typed, shown)));
  const some = begun.slice(0, MOST_MATCHES_LISTED).map((at) => shown[at]);
  throw new InputError(`${quote(typed)} could be ${series(some, 'or')}. Type more of it, or its number.`);
}

/** As `choose`, but options with the same first name are one, so that the start of a shared name is no riddle. */
export function chooseAmong(kind: string, typed: string, options: readonly (readonly string[])[]): number {
  if (/^\d*$/.test(typed)) return choose(kind, typed, options);
  const distinct = [...new Map(options.toReversed().map((names) => [names.join(), names])).values()].reverse();
  return options.indexOf(distinct[choose(kind, typed, distinct)]);
}

export const numbered = (items: readonly string[]): string[] => items.map((item, at) => `${at + 1} - ${item}`);
