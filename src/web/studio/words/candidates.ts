/** The vocabulary of abilities, as candidates for one cell. */
import { CARD_TYPES, type Dialect } from '../../../abilities/dialect.ts';
import type { EffectDefinition } from '../../../abilities/effects/effect.ts';
import { EFFECTS } from '../../../abilities/effects/effects.ts';
import { KEYWORD_LIST } from '../../../abilities/keywords.ts';
import { LOCATIONS } from '../../../abilities/locations.ts';
import { MODIFIERS } from '../../../abilities/modifiers.ts';
import type { ABILITY_COLUMNS } from '../../../abilities/reading/row.ts';
import { GROUPS, PICKS } from '../../../abilities/targets.ts';
import { MOMENTS, SUBJECTS } from '../../../abilities/triggers.ts';
import { RARITIES } from '../../../core/cards.ts';
import type { GameSource } from '../../../core/source.ts';
import { fold } from '../../../core/words.ts';
import { dialectOf } from '../project/excerpt.ts';
import { columnOf, type Fields, itemsOf } from '../project/rows.ts';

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

export function valueExamples(source: GameSource, effect: string): string[] {
  return examplesIn(effectNamed(source, effect)?.values ?? '');
}

export function candidates(source: GameSource, dialect: Dialect, row: Fields, column: AbilityColumn): Suggestion[] {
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
