/** The words that an ability's cell can take. The ruleset is asked about each, by compiling a row that uses it. */
import { WordingError } from '../../../abilities/dialect.ts';
import { parseTest } from '../../../abilities/expressions/parser.ts';
import { makeLibrary } from '../../../abilities/reading/library.ts';
import { ABILITY_COLUMNS } from '../../../abilities/reading/row.ts';
import { parseTrigger } from '../../../abilities/triggers.ts';
import { type GameSource, isError } from '../../../core/source.ts';
import { dialectOf, draftOf, excerptOf } from '../project/excerpt.ts';
import { type Fields, namedRows } from '../project/rows.ts';

import { type AbilityColumn, candidates, type Suggestion, unmarked, valueExamples } from './candidates.ts';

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

/** Puts a condition or a filter in English, as a card would. */
function testSayer(source: GameSource, row: Fields, column: AbilityColumn): (test: string) => string | undefined {
  const isTest = column === 'condition' || column === 'filter';
  const catalogue = isTest ? draftOf(excerptOf(source, [])).catalogue : undefined;
  if (catalogue === undefined) return () => undefined;
  const { dialect } = catalogue;
  const reading = {
    dialect,
    library: makeLibrary(catalogue.cards),
    subject: column === 'filter' ? 'target' : 'cause',
  } as const;
  return (test) => {
    try {
      return parseTest(test, { ...reading, trigger: parseTrigger(row.trigger ?? '', dialect) }).text;
    } catch (error) {
      if (error instanceof WordingError) return undefined;
      throw error;
    }
  };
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
  const said = testSayer(source, row, column);
  // Where one card's id is right, all are.
  const all = cards.length > 0 && accepted[0] === cards[0] ? [...cards, ...accepted] : accepted;
  return [...new Map(all.map(({ word, note }) => [word, { word, note: note ? unmarked(note) : said(word) }])).values()];
}
