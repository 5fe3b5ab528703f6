import { InputError } from '../core/errors.ts';
import type { Game, RulesetDefinition } from '../core/game.ts';
import { Book } from '../core/reading/book.ts';
import { isSlipFor } from '../core/reading/header.ts';
import { type GameSource, isError, type Problem, problemAt } from '../core/source.ts';
import { fold, quote, series, unknown } from '../core/words.ts';
import { RULESETS } from '../rulesets/registry.ts';
import { SHARE_ID } from './share-id.ts';

/** The newest value of the `format` setting that this release reads. */
const SHEET_FORMAT = 1;

export const REQUIRED_SHEETS: readonly string[] = ['settings', 'cards'];
/** Every sheet that some ruleset reads. */
export const GAME_SHEETS: readonly string[] = [
  ...new Set([...REQUIRED_SHEETS, ...[...RULESETS.values()].flatMap((ruleset) => ruleset.sheets)]),
];

export interface Checked {
  /** Undefined when any problem is an error. */
  readonly game: Game | undefined;
  readonly problems: readonly Problem[];
}

const WHAT_TO_ADD: ReadonlyMap<string, string> = new Map([
  ['settings', 'the header "setting,value" and a row such as "ruleset,fantasy"'],
  ['cards', 'a header such as "name,attack,defense" and a row for each card'],
]);

/** Whether a sheet's name is a slip for `name`, its singular, or a download's `My game - cards` or `cards (1)`. */
function standsFor(typed: string, name: string): boolean {
  const bare = typed.replace(/^.* - | ?\(\d+\)$|\.(csv|tsv)$/g, '');
  return bare === name || bare === name.replace(/ies$/, 'y') || isSlipFor(bare, name);
}

/** Reports those of `names` that are misnamed, or required and absent. Tells whether there were none. */
function checkSheetNames({ source, problems }: Book, names: readonly string[]): boolean {
  const before = problems.length;
  for (const name of names.filter((wanted) => !source.sheets.some((sheet) => sheet.name === wanted))) {
    const near = source.sheets.find((sheet) => !GAME_SHEETS.includes(sheet.name) && standsFor(sheet.name, name));
    const content = WHAT_TO_ADD.get(name);
    if (near !== undefined) {
      const message = `unknown sheet ${quote(near.name)}. Did you mean ${quote(name)}? Rename it.`;
      problems.push(problemAt('error', message, { name, file: near.file }));
    } else if (content !== undefined) {
      const message = `this sheet is missing. Add ${name}.csv (in a workbook, a sheet named ${name}) with ${content}.`;
      problems.push(problemAt('error', message, { name, file: name }));
    }
  }
  return problems.length === before;
}

/** Throws an `InputError` if someone's own ruleset has the id of a bundled one. */
export function requireOwnName({ id }: RulesetDefinition): void {
  if (RULESETS.has(id)) throw new InputError(`${quote(id)} is the id of a bundled ruleset. Give yours another.`);
}

function readRuleset(book: Book, own?: RulesetDefinition): RulesetDefinition | undefined {
  const format = book.setting('format');
  if (format.number(SHEET_FORMAT, { min: 1 }) > SHEET_FORMAT) {
    format.error(
      `this game is in format ${format.text}, and this Cardwright reads up to ${SHEET_FORMAT}. Update Cardwright.`,
    );
    return undefined;
  }
  if (own !== undefined) requireOwnName(own);
  const ids = own === undefined ? [...RULESETS.keys()] : [own.id];
  const cell = book.setting('ruleset');
  if (cell.text === '') cell.error(`no ruleset is given. Add a row "ruleset" with the value ${series(ids, 'or')}.`);
  else if (ids.includes(fold(cell.text))) return own ?? RULESETS.get(cell.word(ids, ''));
  else if (own !== undefined) {
    cell.error(`this game is for ${quote(cell.text)}, but the ruleset given is ${quote(own.id)}. Make the two agree.`);
  } else {
    const advice = 'A sheet never loads code: for a ruleset of your own, name its id here and give its file with';
    cell.error(`${unknown('ruleset', cell.text, ids)} ${advice} --ruleset FILE (in a program, the "ruleset" option).`);
  }
  return undefined;
}

/** Compiles a book's sheets, leaving their problems in it. Gives undefined when any is an error. */
export function compileBook(book: Book, own?: RulesetDefinition): Game | undefined {
  const hasSettings = checkSheetNames(book, ['settings']);
  const hasCards = checkSheetNames(book, ['cards']);
  const ruleset = hasSettings ? readRuleset(book, own) : undefined;
  // Without the ruleset and its sheets, nothing tells a right column or id from a wrong one.
  if (ruleset === undefined || !checkSheetNames(book, ruleset.sheets) || !hasCards) return undefined;
  const title = book.setting('title').text || 'Untitled game';
  const description = book.setting('description').text;
  const shareId = fold(book.setting(SHARE_ID).text);
  const content = ruleset.compile(book);
  book.reportUnknownSettings();
  for (const sheet of book.source.sheets) {
    if (!GAME_SHEETS.includes(sheet.name) || [...REQUIRED_SHEETS, ...ruleset.sheets].includes(sheet.name)) continue;
    book.problems.push(problemAt('warning', `the ${ruleset.id} ruleset does not read this sheet.`, sheet));
  }
  if (content === undefined || book.failed) return undefined;
  return { ...content, title, description, shareId, ruleset: ruleset.id, own, source: book.source };
}

/** Checks and compiles sheets. Needs no Node API, so workers and browsers call it too. */
export function checkSource(source: GameSource, own?: RulesetDefinition): Checked {
  const book = new Book(source);
  const game = compileBook(book, own);
  return { game, problems: book.report() };
}

/** An `InputError` that lists the errors among some problems. */
export function errorOf(problems: readonly Problem[]): InputError {
  const messages = problems.filter(isError).map((problem) => problem.message);
  return new InputError(messages.join('\n'));
}

/** As `checkSource`, but throws an `InputError` that lists the errors. */
export function compileGame(source: GameSource, own?: RulesetDefinition): Game {
  const { game, problems } = checkSource(source, own);
  if (game === undefined) throw errorOf(problems);
  return game;
}
