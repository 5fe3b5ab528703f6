/** The `modules` sheet: abilities with a number X to choose, for flagships, gems and mercenaries. */

import type { Ability } from '../../../abilities/ability.ts';
import type { Dialect } from '../../../abilities/dialect.ts';
import type { Library } from '../../../abilities/expressions/terms.ts';
import { ABILITY_COLUMNS, readAbility } from '../../../abilities/reading/row.ts';
import { sayAbility } from '../../../abilities/text/text.ts';
import { readIds } from '../../../core/cards.ts';
import type { Book } from '../../../core/reading/book.ts';
import { Row, type Sheet } from '../../../core/reading/sheet.ts';
import { capitalise, fold, quote } from '../../../core/words.ts';
import type { RatedAbility } from '../score/rating.ts';
import { splitKeyword } from '../score/scorer.ts';
import { type Goal, readGoal } from './rank.ts';
import type { Cells } from './types.ts';

/** A module at one X. It is either a keyword or an ability. */
export interface ModuleRank {
  readonly rank: number;
  readonly text: string;
  readonly keyword?: string;
  /** `cells` is its row in the form of the `abilities` sheet. */
  readonly ability?: { readonly cells: Cells; readonly compiled: Ability; readonly rating: RatedAbility };
}

export interface Module {
  readonly id: string;
  readonly name: string;
  /** `no` bars it from flagships, and `only` from everything else. */
  readonly flagship: 'yes' | 'no' | 'only';
  /** What a flagship's designer must have done to use it. */
  readonly unlock: Goal | undefined;
  /** How many of it one flagship may have. */
  readonly copies: number;
  /** From the least X up. A module with no X has one, of rank 1. */
  readonly ranks: readonly ModuleRank[];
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
  /** Asked only once the game is known to have no error. */
  rate(ability: Ability): RatedAbility;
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

function readRank(row: Row, id: string, rank: number, vocabulary: Vocabulary): ModuleRank | undefined {
  if (row.cell('keyword').text !== '') {
    const keyword = readKeyword(row, vocabulary);
    return keyword === undefined ? undefined : { rank, keyword, text: `${capitalise(keyword)}.` };
  }
  const compiled = readAbility(row, id, vocabulary.dialect, vocabulary.library);
  if (compiled === undefined) return undefined;
  if (compiled.aim.group === 'same') row.cell('position').error('a module stands alone, so it cannot use "same".');
  const cells = Object.fromEntries(ABILITY_COLUMNS.map((column) => [column, row.cell(column).text]));
  let rating: RatedAbility | undefined;
  const ability = {
    cells: { ...cells, id: `module ${id} ${rank}` },
    compiled,
    get rating(): RatedAbility {
      rating ??= { ...vocabulary.rate(compiled), x: rank };
      return rating;
    },
  };
  return { rank, text: sayAbility(compiled), ability };
}

/** A game is compiled far more often than a rank is used, so each is read when it is first asked for. */
function deferred(rank: number, read: () => ModuleRank | undefined): ModuleRank {
  let made: ModuleRank | undefined;
  function whole(): ModuleRank {
    made ??= read() ?? { rank, text: '' };
    return made;
  }
  return {
    rank,
    get text() {
      return whole().text;
    },
    get keyword() {
      return whole().keyword;
    },
    get ability() {
      return whole().ability;
    },
  };
}

function readModule(sheet: Sheet, row: Row, id: string, vocabulary: Vocabulary): Module {
  const worded = new Set([...ABILITY_COLUMNS.slice(1), 'keyword'].map((column) => sheet.columns.get(column)));
  const varies = row.cells.some((text, place) => worded.has(place) && text.match(X) !== null);
  const least = varies ? row.cell('least').number(1, { min: 1, max: HIGHEST_RANK }) : 1;
  const most = varies ? row.cell('most').number(Math.max(least, 5), { min: least, max: HIGHEST_RANK }) : 1;
  function read(rank: number): ModuleRank | undefined {
    const cells = row.cells.map((text, place) => (worded.has(place) ? text.replace(X, String(rank)) : text));
    return readRank(new Row(sheet, row.number, cells), id, rank, vocabulary);
  }
  const sound = read(least) !== undefined && (most === least || read(most) !== undefined);
  const ranks = Array.from({ length: sound ? most - least + 1 : 0 }, (_, at) =>
    deferred(least + at, () => read(least + at)),
  );
  return {
    id,
    name: row.cell('name').text || capitalise(id),
    flagship: row.cell('flagship').word(['yes', 'no', 'only'], 'yes', { no: ['barred'] }),
    unlock: readGoal(row.cell('unlock')),
    copies: row.cell('copies').number(1, { min: 1, max: MOST_MODULES }),
    ranks,
  };
}

/** A faulty one has no ranks. */
export function readModules(book: Book, vocabulary: Vocabulary): Module[] {
  const sheet = book.sheet('modules', COLUMNS);
  if (sheet.rows.length <= MOST_ROWS)
    return readIds(sheet).map((id, at) => readModule(sheet, sheet.rows[at], id, vocabulary));
  sheet.report('error', `there may be ${MOST_ROWS} modules at most. Remove some.`);
  return [];
}

export function rankOf(module: Module | undefined, rank: number): ModuleRank | undefined {
  return module?.ranks.find((one) => one.rank === rank);
}

/** The rating of the module that an ability was made from, or else of one that reads the same. */
export function twinAmong(modules: readonly Module[], { id, text, effect, x }: RatedAbility): RatedAbility | undefined {
  const [, source, rank] = /^module (.+) (\d+)$/.exec(id) ?? [];
  for (const module of modules) {
    if (module.id === source) return rankOf(module, Number(rank))?.ability?.rating;
    if (source !== undefined || module.ranks[0].ability?.compiled.effectWord !== effect) continue;
    const twin = module.ranks.length === 1 ? module.ranks[0] : rankOf(module, x);
    if (twin?.text === text) return twin.ability?.rating;
  }
  return undefined;
}
