/** The `groups` sheet holds formulas. The `scores` sheet gives each part of a card its group and its constants. */

import { WordingError } from '../../../abilities/dialect.ts';
import { readIds } from '../../../core/cards.ts';
import type { Book } from '../../../core/reading/book.ts';
import { parseNumber, type Row } from '../../../core/reading/sheet.ts';
import { fold, quote } from '../../../core/words.ts';
import { type Formula, parseFormula } from './formula.ts';

export interface ScoreRule {
  readonly formula: Formula;
  /** A, B and C; one that is left out is 0. */
  readonly constants: readonly number[];
}

/** By part: a stat, a keyword, the id of an ability or a module, an effect, or `other`. */
export type ScoreRules = ReadonlyMap<string, ScoreRule>;

const MOST_CONSTANTS = 3;

/** What a game has without the two sheets. A row of the same name takes the place of each. */
const GROUPS: Readonly<Record<string, string>> = {
  square: 'A + B * X^2',
  worth: 'A * worth / (1 + B * cost + C * price)',
};
const PARTS: Readonly<Record<string, readonly [group: string, ...constants: number[]]>> = {
  attack: ['square', 0, 3],
  defense: ['square', 0, 0.25],
  resist: ['square', 0, 5],
  shield: ['square', 5, 2],
  retaliation: ['square', 5, 2],
  repair: ['square', 5, 1],
  other: ['worth', 10, 0.8, 0.05],
};

function readFormula(row: Row): Formula | undefined {
  const cell = row.cell('formula');
  try {
    return parseFormula(cell.text);
  } catch (error) {
    if (!(error instanceof WordingError)) throw error;
    cell.error(error.message);
    return undefined;
  }
}

function readConstants(row: Row): number[] {
  const cell = row.cell('constants');
  const constants = cell.list().map(parseNumber);
  if (constants.length > MOST_CONSTANTS || constants.includes(undefined))
    cell.error(`${quote(cell.text)} must be up to three numbers, for A, B and C, such as 5 | 2.5.`);
  return constants.map((constant) => constant ?? 0);
}

/** `named` is the keywords, abilities, modules and effects that a row may be about. */
export function readScoreRules(book: Book, named: Iterable<string>): ScoreRules {
  const groups = new Map<string, Formula | undefined>(
    Object.entries(GROUPS).map(([id, text]) => [id, parseFormula(text)]),
  );
  const sheet = book.sheet('groups', ['id', 'formula']);
  for (const [at, id] of readIds(sheet).entries()) groups.set(id, readFormula(sheet.rows[at]));

  const rules = new Map<string, ScoreRule>();
  function assign(part: string, group: string, constants: readonly number[]): void {
    const formula = groups.get(group);
    if (formula !== undefined) rules.set(part, { formula, constants });
  }
  for (const [part, [group, ...constants]] of Object.entries(PARTS)) assign(part, group, constants);

  const parts = new Set([...Object.keys(PARTS), ...named]);
  const [partNames, groupNames] = [[...parts], [...groups.keys()]];
  const rowOf = new Map<string, number>();
  for (const row of book.sheet('scores', ['part', 'group', 'constants']).rows) {
    const [cell, group] = [row.cell('part'), row.cell('group')];
    const part = fold(cell.text);
    if (!parts.has(part)) cell.unknown('part', cell.text, partNames);
    else if (rowOf.has(part)) cell.error(`${quote(part)} is already scored in row ${rowOf.get(part)}. Keep one.`);
    if (!groups.has(fold(group.text))) group.unknown('group', group.text, groupNames);
    rowOf.set(part, row.number);
    assign(part, fold(group.text), readConstants(row));
  }
  return rules;
}
