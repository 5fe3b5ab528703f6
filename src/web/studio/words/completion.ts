import { ABILITY_COLUMNS } from '../../../abilities/reading/row.ts';
import { SCENE_NAMES } from '../../../core/looks/scenes.ts';
import type { Expected } from '../../../core/reading/cell.ts';
import { isNumber, nameKey } from '../../../core/reading/header.ts';
import type { GameSource } from '../../../core/source.ts';
import { fold } from '../../../core/words.ts';
import { RULESETS } from '../../../rulesets/registry.ts';
import { outlineOf } from '../../../sheets/outline.ts';
import { type IconSet, mediaType } from '../../../sheets/pictures.ts';
import { type Content, rulesetOf } from '../project/content.ts';
import { columnOf, type Fields, fieldsAt, itemsOf, namedRows } from '../project/rows.ts';
import { abilityWords } from './ability-words.ts';
import { type AbilityColumn, keywordsOf, type Suggestion } from './candidates.ts';

/** What may be typed in a cell. */
export interface Vocabulary {
  readonly words: readonly Suggestion[];
  /** Whether nothing else is right there, so that Enter may finish a word that was only begun. */
  readonly closed: boolean;
}

const MOST_SHOWN = 50;
const NOTHING: Vocabulary = { words: [], closed: false };
const CLOSED_ABILITY_COLUMNS = ['trigger', 'effect', 'location'];
const FREE_TEXT = ['id', 'name', 'title', 'flavor'];

const listOf = (words: Iterable<string>, closed: boolean): Vocabulary => ({
  words: [...words].map((word) => ({ word })),
  closed,
});
const wordsIn = (expected: Expected | undefined): Vocabulary | undefined =>
  expected && (expected.kind === 'number' ? NOTHING : listOf(expected.words, true));

function settingWords(source: GameSource, row: Fields, column: string): Vocabulary {
  const ruleset = rulesetOf(source);
  const settings = ruleset ? [...outlineOf(ruleset).settings] : [];
  if (column === 'setting') {
    const given = new Set(columnOf(source, 'settings', 'setting').map(({ text }) => nameKey(text)));
    const free = settings.filter(([word]) => !given.has(nameKey(word)) || nameKey(word) === nameKey(row.setting));
    return { words: free.map(([word]) => ({ word })), closed: true };
  }
  if (column !== 'value') return NOTHING;
  if (nameKey(row.setting) === 'ruleset') return listOf(RULESETS.keys(), true);
  return wordsIn(settings.find(([name]) => nameKey(name) === nameKey(row.setting))?.[1]) ?? NOTHING;
}

/** The words of the ability vocabulary for one cell of a row. */
export function abilityVocabulary(source: GameSource, row: Fields, column: AbilityColumn): Vocabulary {
  return { words: abilityWords(source, row, column), closed: CLOSED_ABILITY_COLUMNS.includes(column) };
}

/** From the ruleset's vocabulary, the ids of the sheet that the column is named after, or the column's other cells. */
export function vocabularyOf(
  { source, files }: Content,
  icons: IconSet,
  sheet: string,
  at: number,
  column: string,
): Vocabulary {
  const row = fieldsAt(source, sheet, at);
  if (sheet === 'settings') return settingWords(source, row, column);
  const ruleset = rulesetOf(source);
  const known = ruleset && outlineOf(ruleset).sheets.get(sheet);
  if (known === undefined || column === '' || FREE_TEXT.includes(column)) return NOTHING;
  if (known.has('trigger') && ABILITY_COLUMNS.some((name) => name === column)) {
    return abilityVocabulary(source, row, column as AbilityColumn);
  }
  const used = [...new Set(columnOf(source, sheet, column).flatMap(({ text }) => itemsOf(text)))].filter(
    (item) => !isNumber(item),
  );
  if (column === 'keywords') {
    // A keyword that takes a number, such as `resist 2`, is known from the cards that have it.
    return {
      words: [...keywordsOf(source), ...listOf(used.filter((item) => /\d$/.test(item)).sort(), true).words],
      closed: true,
    };
  }
  if (column === 'art') {
    const images = [...files.keys()].filter(mediaType);
    return listOf([...images, ...(sheet === 'environments' ? SCENE_NAMES : icons.keys())], false);
  }
  const plurals = [column, `${column}s`, column.replace(/y$/, 'ies')];
  const named = source.sheets.find(({ name }) => name !== sheet && plurals.includes(name));
  const rows = named === undefined ? [] : namedRows(source, named.name);
  if (rows.length > 0) {
    return {
      words: rows.map(({ id, name }) => ({ word: id, note: fold(name) === id ? undefined : name })),
      closed: true,
    };
  }
  return wordsIn(known.get(column)) ?? (known.has(column) ? listOf(used, false) : NOTHING);
}

export interface Completion {
  /** The text before the item that is being typed. */
  readonly head: string;
  readonly matches: readonly Suggestion[];
  /** Whether Enter takes the first match without its being picked. */
  readonly sure: boolean;
}

/** The words that fit the last item of a list or expression: those that start so, and then those that contain it. */
export function complete(text: string, { words, closed }: Vocabulary): Completion {
  const head = /^.*(?:[|;\n(]|\s(?:and|or|not)\s)\s*/is.exec(text)?.[0] ?? '';
  const typed = fold(text.slice(head.length));
  const lower = words.map(({ word }) => word.toLowerCase());
  const starting = words.filter((_, at) => lower[at].startsWith(typed) && lower[at] !== typed);
  const containing = words.filter((_, at) => lower[at].indexOf(typed) > 0);
  const matches = [...starting, ...containing].slice(0, MOST_SHOWN);
  return { head, matches, sure: closed && typed !== '' && starting.length > 0 && !lower.includes(typed) };
}
