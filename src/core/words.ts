import { distance } from 'fastest-levenshtein';

/** Undoes a word processor's dashes, minus signs and curly quotes. */
export function plain(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"');
}

/** Anything but ASCII between single spaces. Few typed words have any. */
const UNTIDY = /[^ -~]| {2}/;

/** The form in which typed words and ids are compared: lower case, with single spaces and no padding. */
export function fold(text: string): string {
  if (!UNTIDY.test(text)) return text.trim().toLowerCase();
  return plain(text).normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** Shows a typed value inside a message, cut short if it is long. */
export function quote(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 57)}…` : text}"`;
}

/** `a`, `a and b`, `a, b and c`. */
export function series(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** `1 card`, `2,000 cards`. A small count goes without the locale's data, which is slow to load. */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  const digits = Number.isInteger(count) && Math.abs(count) < 1000 ? count : count.toLocaleString('en-US');
  return `${digits} ${count === 1 ? noun : plural}`;
}

/** `your Sun Eater`, for the title `The Sun Eater` too. */
export function owned(whose: string, title: string): string {
  return `${whose} ${title.replace(/^the\s+(?=\S)/i, '')}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Longer text is not searched for swapped letters. */
const LONGEST_WORD = 40;

/** Whether swapping two neighbouring letters of `typed` mends two of its `apart` differences from `word`. */
function hasSwap(typed: string, word: string, apart: number): boolean {
  for (let at = 1; at < typed.length; at++) {
    const swapped = typed.slice(0, at - 1) + typed[at] + typed[at - 1] + typed.slice(at + 1);
    if (distance(swapped, word) === apart - 2) return true;
  }
  return false;
}

/** The known word that a typed one most likely stands for, if any is close. Two swapped letters are one slip. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const folded = fold(typed);
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(folded.length / 3)) + 1;
  for (const word of known) {
    if (Math.abs(word.length - folded.length) >= bestDistance) continue;
    const edits = distance(folded, fold(word));
    const apart =
      edits <= bestDistance && folded.length <= LONGEST_WORD && hasSwap(folded, fold(word), edits) ? edits - 1 : edits;
    if (apart < bestDistance && apart < word.length) [best, bestDistance] = [word, apart];
  }
  return best;
}

const MOST_WORDS_LISTED = 24;

/** `unknown word "damge". Did you mean "damage"?`; with nothing close, a short list of choices is given whole. */
export function unknown(kind: string, typed: string, known: readonly string[]): string {
  const close = nearest(typed, known);
  const start = `unknown ${kind} ${quote(typed)}.`;
  if (close !== undefined) return `${start} Did you mean ${quote(close)}?`;
  return known.length > 0 && known.length <= MOST_WORDS_LISTED ? `${start} Use ${series(known, 'or')}.` : start;
}

/** The same text. A property's name is kept only once, so comparing two of them need not read their letters. */
export function intern(text: string): string {
  return Object.keys({ [text]: true })[0];
}
