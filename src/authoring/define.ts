import { FUNCTION, listOf, object, optional, requireArguments, TEXT } from '../core/arguments.ts';
import { CARD_COLUMNS, type Card, MOST_CARDS_IN_DECK, readCardBasics } from '../core/cards.ts';
import { InputError } from '../core/errors.ts';
import type { GameContent, RulesetDefinition } from '../core/game.ts';
import type { Book } from '../core/reading/book.ts';
import type { Cell, Row, Sheet } from '../core/reading/sheet.ts';
import { describeFault } from '../core/thrown.ts';
import { capitalise, counted, fold, quote } from '../core/words.ts';
import { compileEngine, statsOf } from './engine/compile.ts';
import type { Engine } from './engine/engine.ts';
import { VOCABULARY, type Vocabulary } from './engine/vocabulary.ts';
import { faultIn, guard } from './guard.ts';
import { OwnRuleset } from './own-ruleset.ts';
import type { Rules } from './rules.ts';

/** A game's sheets. A cell that cannot be read is reported with its place, and gives its fallback. */
export interface Sheets {
  /** A row of `settings`: `setting('hand size').number(5, { min: 1 })`. One that is never asked for is an error. */
  setting(name: string): Cell;
  /** The rows of one of the ruleset's further `sheets`, or of `cards` once they are read: `row.cell('health').number(10)`. */
  rows(sheet: string, columns?: readonly string[]): readonly Row[];
  /** Reports a fault of a sheet as a whole. A cell has an `error` of its own. */
  error(sheet: string, message: string): void;
  /** The cards, with these columns as whole-number `stats`. Call this or `abilities`, once. `further` columns are for `rows('cards')`. */
  cards(stats?: readonly string[], further?: readonly string[]): readonly Card[];
  /** Compiles the cards, with their `type`, `cost` and `abilities`, and gives the engine that plays them. */
  abilities(vocabulary: Vocabulary, further?: readonly string[]): Engine;
}

type Content = Omit<GameContent, 'modes'>;

function openCards(book: Book, columns: readonly string[]): Sheet {
  const sheet = book.sheet('cards', [...CARD_COLUMNS, ...columns]);
  const copies = readCardBasics(sheet).reduce((sum, card) => sum + card.copies, 0);
  if (copies === 0) sheet.report('error', 'there are no cards to deal. Add a row for each card, with copies above 0.');
  if (copies > MOST_CARDS_IN_DECK)
    sheet.report('error', `there are too many copies. The most is ${counted(MOST_CARDS_IN_DECK, 'card')} in all.`);
  return sheet;
}

function plainCards(sheet: Sheet, columns: readonly string[]): Content {
  for (const column of columns.filter((wanted) => !sheet.columns.has(wanted)))
    sheet.report('error', `the cards need a column named ${quote(column)}.`);
  const stats = columns.map((id) => ({ id, name: capitalise(id), lowerIsBetter: id === 'cost' }));
  const cards = readCardBasics(sheet).map((basics, at): Card => {
    const numbers = Object.fromEntries(columns.map((id) => [id, sheet.rows[at].cell(id).number(0)]));
    const score = stats.reduce((sum, { id, lowerIsBetter }) => sum + (lowerIsBetter ? 0 : numbers[id]), 0);
    return { ...basics, stats: numbers, keywords: [], abilities: [], text: '', score };
  });
  return { stats, cards, abilities: [] };
}

function compile(
  id: string,
  own: readonly string[],
  read: (sheets: Sheets) => Rules<unknown, unknown>,
  book: Book,
): GameContent | undefined {
  const found: Content[] = [];
  let names: readonly string[] | undefined;
  const sheets: Sheets = {
    setting: (name) => book.setting(name),
    rows(sheet, columns = []) {
      requireArguments('sheets.rows', { sheet: TEXT, columns: listOf(TEXT) }, [sheet, columns]);
      const opened = book.opened.get(sheet);
      if (opened === undefined && !own.includes(sheet)) {
        const advice = sheet === 'cards' ? 'call sheets.cards() or sheets.abilities() first' : 'list it in "sheets"';
        throw new InputError(`To read the rows of ${quote(sheet)}, ${advice}.`);
      }
      return (opened ?? book.sheet(sheet, columns)).rows;
    },
    error: (sheet, message) => (book.opened.get(sheet) ?? book.sheet(sheet, [])).report('error', message),
    cards(stats = [], further = []) {
      requireArguments('sheets.cards', { stats: listOf(TEXT), further: listOf(TEXT) }, [stats, further]);
      return found[found.push(plainCards(openCards(book, [...stats, ...further]), stats)) - 1].cards;
    },
    abilities(vocabulary, further = []) {
      requireArguments('sheets.abilities', { vocabulary: VOCABULARY, further: listOf(TEXT) }, [vocabulary, further]);
      const { engine, ...content } = compileEngine(
        book,
        openCards(book, ['type', ...statsOf(vocabulary), ...further]),
        id,
        vocabulary,
      );
      found.push(content);
      names = vocabulary.players;
      return engine;
    },
  };
  let rules: Rules<unknown, unknown>;
  try {
    rules = read(sheets);
  } catch (thrown) {
    if (!book.failed)
      throw new InputError(`The ${id} ruleset failed in "read": ${describeFault(thrown)}`, { cause: thrown });
    // Sound code may well trip over sheets that are not, and the settings that it had yet to read are not unknown.
    for (const row of book.opened.get('settings')?.rows ?? []) book.setting(row.cell('setting').text);
    return undefined;
  }
  if (book.failed) return undefined;
  const guarded = guard(id, rules);
  if (found.length !== 1) throw faultIn(id, 'must call sheets.cards() or sheets.abilities() once in "read".');
  const ruleset = new OwnRuleset(id, guarded, found[0].cards, names ?? guarded.seats);
  return { ...found[0], modes: [{ id: 'standard', name: 'Standard', summary: '', ruleset }] };
}

/** Makes a ruleset, to be the default export of its file. */
export function defineRuleset<State, View>(ruleset: {
  /** What a game's `ruleset` setting calls it. */
  readonly id: string;
  /** The sheets that it reads with `rows`. */
  readonly sheets?: readonly string[];
  /** Reads one game's sheets, and gives the rules that play it. */
  read(sheets: Sheets): Rules<State, View>;
}): RulesetDefinition {
  const shape = object<typeof ruleset>({ id: TEXT, sheets: optional(listOf(TEXT)), read: FUNCTION });
  requireArguments('defineRuleset', { ruleset: shape }, [ruleset]);
  const id = fold(ruleset.id);
  if (!/^[\p{L}\p{N}][\p{L}\p{N} _-]*$/u.test(id))
    throw new InputError(`${quote(ruleset.id)} cannot be a ruleset's id. Use letters, digits, spaces and dashes.`);
  return {
    id,
    sheets: ['abilities', ...(ruleset.sheets ?? [])],
    compile: (book) =>
      compile(id, ruleset.sheets ?? [], (sheets) => ruleset.read(sheets) as Rules<unknown, unknown>, book),
  };
}
