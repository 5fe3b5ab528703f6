/** The words that an ability's cell can take. The ruleset is asked about each, by compiling a row that uses it. */
import { CARD_TYPES, type Dialect } from '../../../abilities/dialect.ts';
import type { EffectDefinition } from '../../../abilities/effects/effect.ts';
import { EFFECTS } from '../../../abilities/effects/effects.ts';
import { KEYWORD_LIST } from '../../../abilities/keywords.ts';
import { LOCATIONS } from '../../../abilities/locations.ts';
import { MODIFIERS } from '../../../abilities/modifiers.ts';
import { ABILITY_COLUMNS } from '../../../abilities/read-ability.ts';
import { GROUPS, PICKS } from '../../../abilities/targets.ts';
import { MOMENTS, SUBJECTS } from '../../../abilities/triggers.ts';
import { RARITIES } from '../../../core/cards.ts';
import { type GameSource, isError } from '../../../core/source.ts';
import { fold } from '../../../core/words.ts';
import { dialectOf, draftOf, excerptOf } from '../project/excerpt.ts';
import { columnOf, type Fields, itemsOf, namedRows } from '../project/rows.ts';

export interface Suggestion {
  readonly word: string;
  /** What it means. */
  readonly note?: string;
}

export type AbilityColumn = Exclude<(typeof ABILITY_COLUMNS)[number], 'id'>;

const MOST_TRIBES = 30;
const COUNTS = ['hand', 'my_board', 'enemy_board', 'enemy_hand', 'deck', 'discard', 'turn'];

const bare = (words: readonly string[]): Suggestion[] => words.map((word) => ({ word }));
const explained = (words: Readonly<Record<string, string>>): Suggestion[] =>
  Object.entries(words).map(([word, note]) => ({ word, note }));
const examplesIn = (text: string): string[] => [...text.matchAll(/`([^`]+)`/g)].map(([, example]) => example);

/** The reference marks words as code. */
export function unmarked(text: string): string {
  return text.replace(/`([^`]*)`/g, '“$1”');
}

/** A ruleset's own definition of a word takes the place of the shared one. */
function definedIn<Definition extends { readonly word: string }>(
  own: readonly Definition[] = [],
  shared: readonly Definition[],
): Definition[] {
  return [...new Map([...shared, ...own].map((definition) => [definition.word, definition])).values()];
}

export function effectNamed(source: GameSource, typed: string): EffectDefinition | undefined {
  return definedIn(dialectOf(source)?.ownEffects, EFFECTS).find(({ word }) => word === fold(typed));
}

export function keywordsOf(source: GameSource): Suggestion[] {
  const honoured = dialectOf(source)?.keywords ?? [];
  return honoured.map((word) => ({ word, note: KEYWORD_LIST.find((keyword) => keyword.word === word)?.summary }));
}

function valueExamples(source: GameSource, effect: string): string[] {
  return examplesIn(effectNamed(source, effect)?.values ?? '');
}

function candidates(source: GameSource, dialect: Dialect, row: Fields, column: AbilityColumn): Suggestion[] {
  const stats = dialect.stats.map(({ id }) => id);
  const terms = (): string[] => stats.map((stat) => stat.replaceAll(' ', '_'));
  const tribes = (): string[] =>
    [...new Set(columnOf(source, 'cards', 'tribe').flatMap(({ text }) => itemsOf(text.toLowerCase())))].slice(
      0,
      MOST_TRIBES,
    );
  const kinds = (): string[] => [
    ...tribes().map((tribe) => `tribe = ${tribe}`),
    ...terms().flatMap((stat) => [`${stat} >= 3`, `${stat} <= 2`]),
    ...keywordsOf(source).map(({ word }) => `keyword = ${word}`),
    ...RARITIES.map((rarity) => `rarity = ${rarity}`),
    ...(dialect.types ?? CARD_TYPES).map((type) => `type = ${type}`),
    ...[...(dialect.factions?.keys() ?? [])].map((faction) => `faction = ${faction}`),
    'damaged',
  ];
  switch (column) {
    case 'trigger':
      return MOMENTS.flatMap(({ word, summary: note, hasSubject }) =>
        hasSubject ? SUBJECTS.map((subject) => ({ word: `${subject.word} ${word}`, note })) : { word, note },
      );
    case 'effect':
      return definedIn(dialect.ownEffects, EFFECTS).map(({ word, summary: note }) => ({ word, note }));
    case 'location':
      return definedIn(dialect.ownLocations, LOCATIONS).map(({ word, summary: note }) => ({ word, note }));
    case 'position':
      return [
        ...explained(GROUPS),
        ...explained(PICKS),
        ...bare(['random 2', 'others | random', 'others | chosen']),
        ...bare(stats.flatMap((stat) => [`highest ${stat}`, `lowest ${stat}`])),
      ];
    case 'modifiers':
      return explained(MODIFIERS).map(({ word, note = '' }) => ({
        word: examplesIn(note).find((example) => example.startsWith(word)) ?? word,
        note,
      }));
    case 'condition':
      return bare([
        ...COUNTS.map((place) => `num.${place}.count >= 3`),
        'num.me.health <= 10',
        ...[...(dialect.circumstances ?? [])].flatMap(([name, { words }]) => words.map((word) => `${name} = ${word}`)),
        ...kinds(),
      ]);
    case 'filter':
      return bare(kinds());
    case 'values':
      return [
        ...bare(valueExamples(source, row.effect ?? '')),
        ...bare([
          '1',
          ...[...stats, ...(dialect.gauges ?? []).map(({ id }) => id)].map((stat) => `+1 ${stat}`),
          ...tribes(),
          'random',
        ]),
        ...keywordsOf(source),
        ...bare([...terms().map((stat) => `num.origin.${stat}`), ...COUNTS.map((place) => `num.${place}.count`)]),
      ];
  }
}

/** For each row, the columns in which the ruleset would find an error. */
export function faultsIn(source: GameSource, rows: readonly Fields[]): ReadonlySet<string | null>[] {
  const cells = rows.map((row, at) =>
    ABILITY_COLUMNS.map((column) => (column === 'id' ? `trial ${at}` : (row[column] ?? ''))),
  );
  const others = excerptOf(source, cells).sheets.filter(({ name }) => name !== 'abilities');
  const trials = { name: 'abilities', file: 'abilities', rows: [ABILITY_COLUMNS, ...cells] };
  const faults = rows.map(() => new Set<string | null>());
  for (const { sheet, row, column } of draftOf({ sheets: [...others, trials] }).problems.filter(isError)) {
    if (sheet === 'abilities' && row !== null) faults[row - 2]?.add(column);
  }
  return faults;
}

/** Rows that use a word, of which one must be free of errors in that column for the word to be offered. */
function trialsOf(
  source: GameSource,
  row: Fields,
  column: AbilityColumn,
  word: string,
  samples: readonly string[],
): Fields[] {
  // A trigger and an effect are tried in a row of their own, so that neither is ruled out by what follows from it.
  if (column === 'trigger') return [{ trigger: word, effect: 'buff', values: samples[0], position: 'this' }];
  if (column !== 'effect') return [{ ...row, [column]: word }];
  return ['', ...valueExamples(source, word).slice(0, 1), ...samples].map((values) => ({
    trigger: row.trigger,
    effect: word,
    values,
  }));
}

/** The words that the ruleset accepts in one cell of this row. */
export function abilityWords(source: GameSource, row: Fields, column: AbilityColumn): Suggestion[] {
  const dialect = dialectOf(source);
  if (dialect === undefined) return [];
  const namesCards = column === 'values' || column === 'effect';
  const cards = namesCards ? namedRows(source, 'cards').map(({ id, name }) => ({ word: id, note: name })) : [];
  const samples = [
    `+1 ${dialect.stats[0]?.id}`,
    ...(column === 'effect' ? ['1', cards[0]?.word ?? '', dialect.keywords[0] ?? ''] : []),
  ];
  const tried = [...(column === 'values' ? cards.slice(0, 1) : []), ...candidates(source, dialect, row, column)];
  const trials = tried.flatMap((one) =>
    trialsOf(source, row, column, one.word, samples).map((fields) => ({ one, fields })),
  );
  const judged = column === 'effect' ? ['effect', 'values'] : [column];
  const faults = faultsIn(
    source,
    trials.map(({ fields }) => fields),
  );
  const accepted = trials.filter((_, at) => !judged.some((name) => faults[at].has(name))).map(({ one }) => one);
  // Where one card's id is right, all are.
  const all = cards.length > 0 && accepted[0] === cards[0] ? [...cards, ...accepted] : accepted;
  return [...new Map(all.map(({ word, note }) => [word, { word, note: note && unmarked(note) }])).values()];
}
