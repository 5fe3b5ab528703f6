/** Reads the `encounters` and `levels` sheets. */

import type { Library } from '../../../abilities/expressions/terms.ts';
import { LARGEST } from '../../../abilities/play/unit.ts';
import { makeLibrary } from '../../../abilities/reading/library.ts';
import { idFromName, readIds } from '../../../core/cards.ts';
import type { Book } from '../../../core/reading/book.ts';
import type { Cell, Sheet } from '../../../core/reading/sheet.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import { fold, quote, series } from '../../../core/words.ts';
import { type Encounter, type Foe, type Level, standsAt } from '../content.ts';
import { isBossDepth, MOST_LIVES, type PantheonTerms, percentIn } from '../terms.ts';
import { ENCOUNTER_KINDS } from '../view.ts';
import type { Roster } from './cards.ts';

const ENCOUNTER_COLUMNS = ['id', 'name', 'kind', 'from', 'to', 'board', 'growth', 'relics', 'art', 'flavor'];
const LEVEL_COLUMNS = ['id', 'name', 'enemy stats', 'lives', 'relics'];
const USUAL_LEVELS = [0, 20, 40];
const MOST_LEVELS = 50;
const MOST_RELICS = 20;
const MOST_PERCENT = 10_000;

/** Finds the cards and relics that a cell names. */
class Finder {
  readonly #library: Library;

  constructor(private readonly roster: Roster) {
    this.#library = makeLibrary(roster.printed);
  }

  #known(typed: string): CardIndex | undefined {
    return this.#library.byId.get(fold(typed)) ?? this.#library.byId.get(idFromName(typed));
  }

  #find(cell: Cell, typed: string, kind: 'unit' | 'relic'): CardIndex[] {
    const { printed, listings } = this.roster;
    const card = this.#known(typed);
    if (card === undefined) cell.error(this.#library.unknown(kind, typed, this.#library.byId.keys()));
    else if ((listings[card].relic ? 'relic' : printed[card].type === 'spell' ? 'spell' : 'unit') === kind)
      return [card];
    else cell.error(`${quote(typed)} is not a ${kind}.`);
    return [];
  }

  relics(cell: Cell): CardIndex[] {
    const items = cell.list();
    if (items.length > MOST_RELICS) cell.error(`${items.length} relics are too many. The most is ${MOST_RELICS}.`);
    return items.slice(0, MOST_RELICS).flatMap((typed) => this.#find(cell, typed, 'relic'));
  }

  board(cell: Cell, limit: number): Foe[] {
    const items = cell.list();
    if (items.length === 0) cell.error('give its cards from the left, as in "ghoul | ghoul 4/6".');
    if (items.length > limit) cell.error(`${items.length} cards are too many. A board holds ${limit}.`);
    return items.slice(0, limit).flatMap((item) => {
      const stats = this.#known(item) === undefined ? /\s(\d{1,20}) ?\/ ?(\d{1,20})$/.exec(item) : null;
      return this.#find(cell, item.slice(0, stats?.index), 'unit').map((card) => {
        const [attack, defense] = stats?.slice(1).map(Number) ?? this.roster.printed[card].numbers;
        if (stats !== null && (defense === 0 || Math.max(attack, defense) > LARGEST))
          cell.error(`${quote(item)} needs a defense above 0, and no stat above ${LARGEST}.`);
        return { card, attack, defense };
      });
    });
  }
}

function requireWholeRoute(sheet: Sheet, encounters: readonly Encounter[], terms: PantheonTerms): void {
  const depths = Array.from({ length: terms.fights }, (_, row) => row + 1);
  const fits = (encounter: Encounter, depth: number): boolean =>
    standsAt(encounter, depth) && (encounter.kind === 'boss') === isBossDepth(terms, depth);
  for (const kind of ['fight', 'boss']) {
    const bare = depths.filter(
      (depth) =>
        (kind === 'boss') === isBossDepth(terms, depth) &&
        !encounters.some((encounter) => encounter.kind === kind && fits(encounter, depth)),
    );
    const fix = `Add a row with its "board" and the kind "${kind}", or widen "from" and "to".`;
    if (bare.length > 0)
      sheet.report('error', `no ${kind} can stand at depth ${series(bare.map(String), 'or')}. ${fix}`);
  }
  for (const [at, encounter] of encounters.entries()) {
    if (!depths.some((depth) => fits(encounter, depth)))
      sheet.rows[at]
        .cell('from')
        .warn(`no depth in this range has a place for this ${encounter.kind}, so it is never met.`);
  }
}

function readEncounters(sheet: Sheet, finder: Finder, terms: PantheonTerms): Encounter[] {
  const ids = readIds(sheet);
  const encounters = sheet.rows.map((row, at): Encounter => {
    const from = row.cell('from').number(1, { min: 1 });
    return {
      id: ids[at],
      name: row.cell('name').text || row.cell('id').text,
      kind: row.cell('kind').word(ENCOUNTER_KINDS, 'fight'),
      art: row.cell('art').text,
      flavor: row.cell('flavor').text,
      from,
      to: row.cell('to').number(terms.fights, { min: from }),
      board: finder.board(row.cell('board'), terms.armyLimit),
      growth: percentIn(row.cell('growth'), 0, 0, MOST_PERCENT),
      relics: finder.relics(row.cell('relics')),
    };
  });
  requireWholeRoute(sheet, encounters, terms);
  return encounters;
}

function readLevels(sheet: Sheet, finder: Finder, { lives }: PantheonTerms): Level[] {
  if (sheet.rows.length === 0) {
    return USUAL_LEVELS.map((enemyStats, at) => ({
      id: `level-${at + 1}`,
      name: `Level ${at + 1}`,
      enemyStats,
      lives,
      relics: [],
    }));
  }
  if (sheet.rows.length > MOST_LEVELS) sheet.report('error', `there are too many levels. The most is ${MOST_LEVELS}.`);
  const ids = readIds(sheet);
  return sheet.rows.map((row, at) => ({
    id: ids[at],
    name: row.cell('name').text || row.cell('id').text,
    enemyStats: percentIn(row.cell('enemy stats'), 0, -90, MOST_PERCENT),
    lives: row.cell('lives').number(lives, { min: 1, max: MOST_LIVES }),
    relics: finder.relics(row.cell('relics')),
  }));
}

export function readEnemies(
  book: Book,
  roster: Roster,
  terms: PantheonTerms,
): { encounters: Encounter[]; levels: Level[] } {
  const finder = new Finder(roster);
  return {
    encounters: readEncounters(book.sheet('encounters', ENCOUNTER_COLUMNS), finder, terms),
    levels: readLevels(book.sheet('levels', LEVEL_COLUMNS), finder, terms),
  };
}
