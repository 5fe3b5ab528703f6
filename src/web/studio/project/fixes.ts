import type { GameSource, Problem } from '../../../core/source.ts';
import { fold, plain } from '../../../core/words.ts';
import { layoutOf, sheetOf } from './content.ts';
import { putCells, renameSheet } from './edits.ts';
import type { Spot } from './project.ts';
import { withSheet } from './rows.ts';

/** A problem's message without its place. */
export function gistOf({ message, sheet }: Problem): string {
  return sheet === null ? message : message.slice(message.indexOf(': ') + 2);
}

/** The cell that a problem lies in; `at` or `place` is -1 if it has no row or no column. Undefined if it has no sheet. */
export function spotOf(source: GameSource, { sheet: name, row, column }: Problem): Spot | undefined {
  const sheet = sheetOf(source, name ?? '');
  if (sheet === undefined) return undefined;
  return { sheet: sheet.name, at: (row ?? 0) - 1, place: layoutOf(source, sheet).places.get(column ?? '') ?? -1 };
}

export interface Fix {
  /** For its button: `Use “damage”`. */
  readonly label: string;
  readonly spot?: Spot;
  apply(source: GameSource): GameSource;
}

/** A message that quotes what was typed, and then one word to type instead. */
const SUGGESTION = /"([^"]+)"[^"]*(?:Did you mean|Write) "([^"…]+)"(?:\?|\.$)/;

/** Replaces a word or phrase, but never a part of a longer one. `num.hand.count` takes the place of a whole dotted name. */
function replaceWord(text: string, typed: string, word: string): string {
  const literal = plain(typed)
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+');
  const lead = word.startsWith('num.') && !typed.includes('.') ? '(?:\\w+\\.)+' : '';
  const items = text.split(/([|;\n])/);
  const whole = items.findIndex((item) => fold(item) === fold(typed));
  if (whole >= 0)
    return items
      .with(
        whole,
        items[whole].replace(items[whole].trim(), () => word),
      )
      .join('');
  const match = new RegExp(`(?<![\\p{L}\\p{N}_])${lead}${literal}(?![\\p{L}\\p{N}_])`, 'iu').exec(plain(text));
  return match === null ? text : text.slice(0, match.index) + word + text.slice(match.index + match[0].length);
}

/** The one change that a problem suggests, if it suggests one and the sheet still says what it quotes. */
export function fixFor(source: GameSource, problem: Problem): Fix | undefined {
  const gist = gistOf(problem);
  const [, typed, word] = SUGGESTION.exec(gist) ?? [];
  const { sheet } = problem;
  if (word === undefined) {
    if (sheet === null || sheetOf(source, sheet) !== undefined) return undefined;
    return { label: `Add the ${sheet} sheet`, spot: { sheet, at: 0, place: 0 }, apply: (now) => withSheet(now, sheet) };
  }
  const label = `Use “${word}”`;
  if (gist.startsWith('unknown sheet')) {
    return sheetOf(source, typed) && !sheetOf(source, word)
      ? { label, apply: (now) => renameSheet(now, typed, word) }
      : undefined;
  }
  const spot = spotOf(source, problem);
  const before = spot && sheetOf(source, spot.sheet)?.rows[spot.at]?.[spot.place];
  if (spot === undefined || before === undefined) return undefined;
  const text = replaceWord(before, typed, word);
  return text === before ? undefined : { label, spot, apply: (now) => putCells(now, spot.sheet, [{ ...spot, text }]) };
}
