/** Keeps an ability whole as its words change: what no longer fits the new word is replaced by something that does. */
import type { GameSource, Problem } from '../../../core/source.ts';
import { sheetOf } from '../project/content.ts';
import { type Draft, draftOf, excerptOf } from '../project/excerpt.ts';
import type { RowPlace } from '../project/preview.ts';
import type { Fields } from '../project/rows.ts';
import { type AbilityColumn, abilityWords, faultsIn } from '../words/ability-words.ts';
import { abilityAt, withAbility } from './attach.ts';

const TRIAL_ID = 'trial ability';
/** Likely targets, the plainest first. */
const AIMS: readonly Fields[] = [
  ['', ''],
  ['enemy board', 'chosen'],
  ['enemy board', 'random'],
  ['', 'this'],
  ['my board', 'chosen'],
  ['shop', 'random'],
  ['me', ''],
].map(([location, position]) => ({ location, position }));
const MOST_EFFECTS_TRIED = 6;

/** The problems of an ability's own row, and of the card's cell that lists it. */
export function problemsOf(source: GameSource, card: RowPlace, id: string, all: readonly Problem[]): Problem[] {
  const row = (abilityAt(source, id) ?? -1) + 1;
  const onCard = (problem: Problem): boolean =>
    problem.sheet === card.sheet &&
    problem.row === card.at + 1 &&
    problem.column === 'abilities' &&
    problem.message.includes(id);
  return all.filter(
    (problem) => (problem.sheet === 'abilities' && problem.row === row && problem.column !== 'id') || onCard(problem),
  );
}

function draftAround(source: GameSource, { sheet, at }: RowPlace): Draft {
  return draftOf(excerptOf(source, [sheetOf(source, sheet)?.rows[at] ?? []]));
}

/** The card's score with the ability; undefined if the ability has a problem there. */
function scoreWith(source: GameSource, card: RowPlace, fields: Fields): number | undefined {
  const trial = withAbility(source, card, TRIAL_ID, fields);
  const { content, problems } = draftAround(trial, card);
  if (problemsOf(trial, card, TRIAL_ID, problems).length > 0) return undefined;
  return content?.cards.find(({ abilities }) => abilities.includes(TRIAL_ID))?.score ?? 0;
}

/** The first of the words that leaves the cell without an error; or the cell as it is, if none does. */
function mended(source: GameSource, fields: Fields, column: AbilityColumn, words: readonly string[]): Fields {
  const rows = words.map((word) => ({ ...fields, [column]: word }));
  return rows[faultsIn(source, rows).findIndex((faults) => !faults.has(column))] ?? fields;
}

function mendedFromVocabulary(source: GameSource, fields: Fields, column: AbilityColumn): Fields {
  const offered = abilityWords(source, fields, column).slice(0, 20);
  return mended(source, fields, column, [fields[column] ?? '', '', ...offered.map(({ word }) => word)]);
}

/** A new effect starts with the target that does the card most good. */
function withEffect(source: GameSource, card: RowPlace, fields: Fields): Fields {
  const valued = mendedFromVocabulary(
    source,
    { ...fields, values: '', location: '', position: '', filter: '' },
    'values',
  );
  // An effect that can go without a count may want one all the same.
  for (const values of new Set([valued.values, valued.values || '1'])) {
    const [best] = AIMS.map((aim) => ({ ...valued, ...aim, values }))
      .flatMap((aimed) => [scoreWith(source, card, aimed) ?? []].flat().map((score) => ({ aimed, score })))
      .sort((a, b) => b.score - a.score);
    if (best !== undefined) return best.aimed;
  }
  return mendedFromVocabulary(source, valued, 'location');
}

export function withWord(
  source: GameSource,
  card: RowPlace,
  before: Fields,
  column: AbilityColumn,
  word: string,
): Fields {
  const fields = { ...before, [column]: word };
  if (column === 'effect') return withEffect(source, card, fields);
  if (column === 'position') return mendedFromVocabulary(source, fields, 'location');
  if (column !== 'trigger') return fields;
  const effects = abilityWords(source, fields, 'effect').map((effect) => effect.word);
  if (effects.length > 0 && !effects.includes(fields.effect))
    return withEffect(source, card, { ...fields, effect: effects[0] });
  return mendedFromVocabulary(
    source,
    mended(source, fields, 'position', [fields.position ?? '', 'random', 'this', '']),
    'location',
  );
}

/** An ability that works as it stands, and is of some use, for the builder to open with. */
export function firstAbility(source: GameSource, card: RowPlace): Fields {
  const trigger = abilityWords(source, {}, 'trigger')[0]?.word ?? '';
  const idle = draftAround(source, card).content?.cards.find(({ row }) => row === card.at + 1)?.score ?? 0;
  for (const { word } of abilityWords(source, { trigger }, 'effect').slice(0, MOST_EFFECTS_TRIED)) {
    const fields = withEffect(source, card, { trigger, effect: word });
    if ((scoreWith(source, card, fields) ?? idle) > idle) return fields;
  }
  return withWord(source, card, {}, 'trigger', trigger);
}
