/** Keeps an ability whole as its words change: what no longer fits the new word is replaced by something that does. */
import type { GameSource, Problem } from '../../../core/source.ts';
import { sheetOf } from '../project/content.ts';
import { endOf, putFields } from '../project/edits.ts';
import { draftOf, excerptOf } from '../project/excerpt.ts';
import { type Fields, fieldsAt, type RowPlace } from '../project/rows.ts';
import { abilityWords, faultsIn } from '../words/ability-words.ts';
import type { AbilityColumn } from '../words/candidates.ts';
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

/** What the card's abilities are worth with each of these, unless it has a problem. One compile tries all, on copies. */
function scoresWith(source: GameSource, card: RowPlace, abilities: readonly Fields[]): (number | undefined)[] {
  const seeds = [sheetOf(source, card.sheet)?.rows[card.at] ?? [], ...abilities.map(Object.values)];
  let trial: GameSource = {
    sheets: excerptOf(source, seeds).sheets.map((sheet) => ({
      ...sheet,
      rows: sheet.rows.filter((row) => row.length > 0),
    })),
  };
  const copies = abilities.map((fields, index) => {
    const [id, copy] = [`${TRIAL_ID} ${index}`, { sheet: card.sheet, at: endOf(trial, card.sheet) }];
    trial = putFields(trial, copy.sheet, copy.at, { ...fieldsAt(source, card.sheet, card.at), id });
    if (fields.effect !== undefined) trial = withAbility(trial, copy, id, fields);
    return { id, copy };
  });
  const { catalogue, problems } = draftOf(trial);
  return copies.map(({ id, copy }) => {
    const { arrivalWorth = 0, standingWorth = 0 } = catalogue?.cards.find((one) => one.id === id) ?? {};
    return problemsOf(trial, copy, id, problems).length > 0 ? undefined : arrivalWorth + standingWorth;
  });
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
    const aimed = AIMS.map((aim) => ({ ...valued, ...aim, values }));
    const scores = scoresWith(source, card, aimed);
    const best = scores.indexOf(Math.max(...scores.filter((score) => score !== undefined)));
    if (best >= 0) return aimed[best];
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
  for (const { word } of abilityWords(source, { trigger }, 'effect').slice(0, MOST_EFFECTS_TRIED)) {
    const fields = withEffect(source, card, { trigger, effect: word });
    const [idle = 0, score = idle] = scoresWith(source, card, [{}, fields]);
    if (score > idle) return fields;
  }
  return withWord(source, card, {}, 'trigger', trigger);
}
