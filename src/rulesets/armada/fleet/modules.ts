/** The `modules` sheet: abilities with a number X to choose, for flagships, gems and mercenaries. */

import type { Ability } from '../../../abilities/ability.ts';
import type { Dialect } from '../../../abilities/dialect.ts';
import { ABILITY_COLUMNS, readAbility } from '../../../abilities/read-ability.ts';
import type { Library } from '../../../abilities/terms.ts';
import { sayAbility } from '../../../abilities/text.ts';
import type { Book } from '../../../core/book.ts';
import { readIds } from '../../../core/cards.ts';
import { Row, type Sheet } from '../../../core/sheet.ts';
import { capitalise, fold, quote } from '../../../core/words.ts';
import type { RatedAbility } from '../score/rating.ts';
import { splitKeyword } from '../score/scorer.ts';
import { type Goal, readGoal } from './rank.ts';
import type { Cells } from './types.ts';

/** A module at one X. It is either a keyword or an ability. */
export interface ModuleRank<Rating = RatedAbility> {
  readonly rank: number;
  readonly text: string;
  readonly keyword?: string;
  /** `cells` is its row in the form of the `abilities` sheet. */
  readonly ability?: { readonly cells: Cells; readonly compiled: Ability; readonly rating: Rating };
}

export interface Module<Rating = RatedAbility> {
  readonly id: string;
  readonly name: string;
  /** `no` bars it from flagships, and `only` from everything else. */
  readonly flagship: 'yes' | 'no' | 'only';
  /** What a flagship's designer must have done to use it. */
  readonly unlock: Goal | undefined;
  /** How many of it one flagship may have. */
  readonly copies: number;
  /** From the least X up. A module with no X has one, of rank 1. */
  readonly ranks: readonly ModuleRank<Rating>[];
}

export const MOST_MODULES = 8;
const HIGHEST_RANK = 50;
const MOST_ROWS = 500;
const COLUMNS = [...ABILITY_COLUMNS, 'name', 'keyword', 'least', 'most', 'copies', 'flagship', 'unlock'];
const X = /(?<![\w-])x(?![\w-])|(?<=^-|[\s|]-)x(?![\w-])/gi;
/** The keywords that take a number. `assemble` is the rules' to give. */
export const NUMBERED_KEYWORDS = ['resist', 'shield', 'retaliation', 'repair'];

export interface Vocabulary {
  readonly dialect: Dialect;
  readonly library: Library;
}

function readKeyword(row: Row, { dialect }: Vocabulary): string | undefined {
  const cell = row.cell('keyword');
  const [word, amount] = splitKeyword(fold(cell.text));
  const numbered = NUMBERED_KEYWORDS.includes(word);
  if (row.cell('effect').text !== '') cell.error('a module is a keyword or an ability, not both. Clear one.');
  else if (!numbered && !dialect.keywords.includes(word))
    cell.unknown('keyword', word, [...NUMBERED_KEYWORDS, ...dialect.keywords]);
  else if (numbered !== (amount !== undefined))
    cell.error(numbered ? `give it a number, as in "${word} X".` : `${quote(word)} takes no number.`);
  else return fold(cell.text);
  return undefined;
}

function readRank(row: Row, id: string, rank: number, vocabulary: Vocabulary): ModuleRank<undefined> | undefined {
  if (row.cell('keyword').text !== '') {
    const keyword = readKeyword(row, vocabulary);
    return keyword === undefined ? undefined : { rank, keyword, text: `${capitalise(keyword)}.` };
  }
  const compiled = readAbility(row, id, vocabulary.dialect, vocabulary.library);
  if (compiled === undefined) return undefined;
  if (compiled.aim.group === 'same') row.cell('position').error('a module stands alone, so it cannot use "same".');
  const cells = Object.fromEntries(ABILITY_COLUMNS.map((column) => [column, row.cell(column).text]));
  const ability = { cells: { ...cells, id: `module ${id} ${rank}` }, compiled, rating: undefined };
  return { rank, text: sayAbility(compiled), ability };
}

function readModule(sheet: Sheet, row: Row, id: string, vocabulary: Vocabulary): Module<undefined> {
  const worded = new Set([...ABILITY_COLUMNS.slice(1), 'keyword'].map((column) => sheet.columns.get(column)));
  const varies = row.cells.some((text, place) => worded.has(place) && text.match(X) !== null);
  const least = varies ? row.cell('least').number(1, { min: 1, max: HIGHEST_RANK }) : 1;
  const most = varies ? row.cell('most').number(Math.max(least, 5), { min: least, max: HIGHEST_RANK }) : 1;
  const ranks: ModuleRank<undefined>[] = [];
  for (let rank = least; rank <= most; rank++) {
    const cells = row.cells.map((text, place) => (worded.has(place) ? text.replace(X, String(rank)) : text));
    const read = readRank(new Row(sheet, row.number, cells), id, rank, vocabulary);
    if (read === undefined) break;
    ranks.push(read);
  }
  return {
    id,
    name: row.cell('name').text || capitalise(id),
    flagship: row.cell('flagship').word(['yes', 'no', 'only'], 'yes', { no: ['barred'] }),
    unlock: readGoal(row.cell('unlock')),
    copies: row.cell('copies').number(1, { min: 1, max: MOST_MODULES }),
    ranks,
  };
}

/** They are rated apart, as that needs a game with no errors. */
export function readModules(book: Book, vocabulary: Vocabulary): Module<undefined>[] {
  const sheet = book.sheet('modules', COLUMNS);
  if (sheet.rows.length <= MOST_ROWS)
    return readIds(sheet).map((id, at) => readModule(sheet, sheet.rows[at], id, vocabulary));
  sheet.report('error', `there may be ${MOST_ROWS} modules at most. Remove some.`);
  return [];
}

export function rateModule(module: Module<undefined>, rate: (ability: Ability) => RatedAbility): Module {
  const ranks = module.ranks.map(({ ability, ...rest }): ModuleRank => {
    if (ability === undefined) return rest;
    const rating = rate(ability.compiled);
    return { ...rest, ability: { ...ability, rating: module.ranks.length > 1 ? { ...rating, x: rest.rank } : rating } };
  });
  return { ...module, ranks };
}

export function rankOf<Rating>(module: Module<Rating> | undefined, rank: number): ModuleRank<Rating> | undefined {
  return module?.ranks.find((one) => one.rank === rank);
}
