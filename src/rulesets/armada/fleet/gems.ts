/** The `gems` sheet. A skillgem gives a module to the cards of a deck that pass its filter. */

import type { Catalogue } from '../../../abilities/ability.ts';
import { WordingError } from '../../../abilities/dialect.ts';
import { parseTest } from '../../../abilities/expressions/parser.ts';
import { READS_TARGET } from '../../../abilities/expressions/terms.ts';
import { Scope } from '../../../abilities/play/scope.ts';
import { blankTable } from '../../../abilities/play/table.ts';
import { DECK } from '../../../abilities/play/unit.ts';
import { MOMENTS, PLAYED, SELF } from '../../../abilities/triggers.ts';
import { readIds } from '../../../core/cards.ts';
import type { Book } from '../../../core/reading/book.ts';
import type { Cell, Row } from '../../../core/reading/sheet.ts';
import { makeRng } from '../../../core/rng.ts';
import { capitalise, fold, quote } from '../../../core/words.ts';
import type { ArmadaCard } from '../card.ts';
import { type Module, type ModuleRank, rankOf, type Vocabulary } from './modules.ts';
import type { Fitting } from './types.ts';

/** By component. */
export type Components = Readonly<Record<string, number>>;

export interface GemLevel {
  readonly level: number;
  readonly fitting: Fitting;
  /** What the cards gain. */
  readonly text: string;
  readonly complexity: number;
  /** What it takes to craft level 1, or to reach this level from the one below. */
  readonly recipe: Components;
}

export interface GemKind {
  readonly id: string;
  readonly name: string;
  readonly art: string;
  /** The filter in words; empty if it has none. */
  readonly filter: string;
  /** The ids of the cards that it acts on. */
  readonly cards: ReadonlySet<string>;
  readonly levels: readonly GemLevel[];
}

interface Workshop extends Vocabulary {
  readonly catalogue: Catalogue;
  readonly cards: readonly ArmadaCard[];
  readonly modules: readonly Module[];
}

const COLUMNS = ['id', 'name', 'filter', 'module', 'ranks', 'complexity', 'recipe', 'art'];
const MOST_GEMS = 200;
const MOST_LEVELS = 10;

/** A list of whole numbers that rise, such as `1 | 2 | 4`. */
export function readSteps(cell: Cell): number[] {
  const steps = cell.list().map((item) => (/^\d{1,9}$/.test(item) ? Number(item) : 0));
  if (steps.length <= MOST_LEVELS && steps.every((step, at) => step > (steps[at - 1] ?? 0))) return steps;
  cell.error(`${quote(cell.text)} must be up to ${MOST_LEVELS} whole numbers that rise, such as 1 | 2 | 4.`);
  return [];
}

function readRecipe(cell: Cell): [string, number][] {
  const items = cell.list().map((item) => /^([1-9]\d{0,5}) (.+)$/.exec(fold(item)));
  if (items.length === 0 || items.includes(null))
    cell.error('list the components that it takes, such as 3 alloy | 1 crystal.');
  const recipe = new Map<string, number>();
  for (const [, count, name] of items.filter((item) => item !== null))
    recipe.set(name, (recipe.get(name) ?? 0) + Number(count));
  return [...recipe];
}

/** A keyword needs a ship, and so does an ability that goes by its own card's place. An action acts only when played. */
function suits({ kind }: ArmadaCard, { ability }: ModuleRank): boolean {
  if (kind === 'ship') return true;
  if (ability === undefined || kind === 'flagship') return false;
  const { aim, moment, hears } = ability.compiled;
  const onPlay = moment === PLAYED && hears === SELF;
  return aim.group === 'all' && (onPlay || (kind === 'structure' && MOMENTS[moment].hasSubject !== (hears === SELF)));
}

function readFilter(cell: Cell, workshop: Workshop): { readonly text: string; passes(card: number): boolean } {
  const { dialect, library, catalogue } = workshop;
  try {
    if (cell.text === '') return { text: '', passes: () => true };
    const test = parseTest(cell.text, {
      dialect,
      library,
      trigger: { moment: PLAYED, hears: SELF },
      subject: 'target',
    });
    if (test.reads !== READS_TARGET) throw new WordingError("a gem's filter may ask only what is printed on a card.");
    const scope = new Scope(catalogue, blankTable([0, 1], 1, makeRng('')));
    function passes(card: number): boolean {
      scope.target = scope.make(card, 0, DECK);
      return test.read(scope) !== 0;
    }
    return { text: test.text, passes };
  } catch (error) {
    if (!(error instanceof WordingError)) throw error;
    cell.error(error.message);
    return { text: '', passes: () => true };
  }
}

function readRanks(row: Row, modules: Workshop['modules']): { module: string; ranks: ModuleRank[] } {
  const cell = row.cell('module');
  const module = modules.find(({ id }) => id === fold(cell.text));
  if (module === undefined)
    cell.unknown(
      'module',
      cell.text,
      modules.map(({ id }) => id),
    );
  else if (module.flagship === 'only') cell.error(`${quote(cell.text)} is only for flagships. Choose another module.`);
  if (module === undefined || module.ranks.length === 0) return { module: '', ranks: [] };
  const [least, most] = [module.ranks[0].rank, module.ranks.at(-1)?.rank];
  const steps = readSteps(row.cell('ranks'));
  const ranks = (steps.length > 0 ? steps : [least]).map((step) => rankOf(module, step));
  if (ranks.includes(undefined)) row.cell('ranks').error(`the X of ${quote(module.id)} runs from ${least} to ${most}.`);
  return { module: module.id, ranks: ranks.filter((rank) => rank !== undefined) };
}

function readGem(row: Row, id: string, workshop: Workshop): GemKind {
  const { module, ranks } = readRanks(row, workshop.modules);
  const filter = readFilter(row.cell('filter'), workshop);
  const complexity = row.cell('complexity').number(1, { min: 1, max: 1000 });
  const recipe = readRecipe(row.cell('recipe'));
  const cards = workshop.cards.filter(
    (card, at) => ranks.length > 0 && card.copies > 0 && suits(card, ranks[0]) && filter.passes(at),
  );
  if (ranks.length > 0 && cards.length === 0)
    row.cell('filter').warn('no card that could take its module passes this filter.');
  const levels = ranks.map(
    ({ rank, text }, at): GemLevel => ({
      level: at + 1,
      fitting: { id: module, rank },
      text,
      complexity: complexity * (at + 1),
      recipe: Object.fromEntries(recipe.map(([component, count]) => [component, count * (at + 1)])),
    }),
  );
  const name = row.cell('name').text || capitalise(id);
  return {
    id,
    name,
    art: row.cell('art').text,
    filter: filter.text,
    cards: new Set(cards.map((card) => card.id)),
    levels,
  };
}

export function readGems(book: Book, workshop: Workshop): GemKind[] {
  const sheet = book.sheet('gems', COLUMNS);
  if (sheet.rows.length <= MOST_GEMS) return readIds(sheet).map((id, at) => readGem(sheet.rows[at], id, workshop));
  sheet.report('error', `there may be ${MOST_GEMS} gems at most. Remove some.`);
  return [];
}
