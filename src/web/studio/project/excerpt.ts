/** Compiling a few rows of a game, so that a preview costs the same for five cards as for five thousand. */

import type { Catalogue } from '../../../abilities/ability.ts';
import type { Dialect } from '../../../abilities/dialect.ts';
import { catalogueIn } from '../../../abilities/reading/catalogue.ts';
import { idFromName } from '../../../core/cards.ts';
import type { GameContent } from '../../../core/game.ts';
import { type GameSource, isError, type Problem } from '../../../core/source.ts';
import { fold } from '../../../core/words.ts';
import { DraftBook } from '../../../sheets/outline.ts';
import { type Layout, layoutOf, rulesetOf, textAt } from './content.ts';

type Cells = readonly string[];

/** About how many rows are kept of a longer sheet. They show which columns are stats, and are a table to score against. */
const SAMPLE_ROWS = 30;
const LONGEST_KEPT_WHOLE = 60;
/** A card names its abilities, which name other cards. */
const REACH = 2;
const MOST_WORDS_IN_A_ROW = 200;
const CARD_SHEETS = ['settings', 'cards', 'abilities'];
const BLANK: Cells = [];

const labels = new WeakMap<Cells, { readonly headers: string; readonly words: readonly string[] }>();

/** The words by which other rows can name this one. */
function labelsOf(row: Cells, layout: Layout, headers: string): readonly string[] {
  const known = labels.get(row);
  if (known?.headers === headers) return known.words;
  const named = ['id', 'name', 'title', 'tribe', 'set'].flatMap((column) => textAt(layout, row, column).split(/[|;]/));
  const words = [...named.map(fold), idFromName(textAt(layout, row, 'name'))].filter((word) => word !== '');
  labels.set(row, { headers, words });
  return words;
}

/** Each phrase of a row that could be a name: whole items, the operands of expressions, and single words. */
function mentionsOf(row: Cells): string[] {
  const phrases = row.flatMap((cell) => {
    const text = fold(cell.replaceAll('\n', '|'));
    return [/[|;]/, /[|;,=<>!()"']| and | or |\bnot /, /[|;,=<>!()"' ]/].flatMap((mark) =>
      text.split(mark, MOST_WORDS_IN_A_ROW),
    );
  });
  return phrases.map((phrase) => phrase.trim());
}

/** The game with all rows blanked but a sample, the `seeds`, and those that they name. Row numbers stay. */
export function excerptOf(source: GameSource, seeds: readonly Cells[]): GameSource {
  const read = ['cards', 'settings', ...(rulesetOf(source)?.sheets ?? [])];
  const sheets = source.sheets.filter(({ name }) => read.includes(name));
  const kept = new Set(seeds);
  let fresh = seeds;
  for (let step = 0; step < REACH; step++) {
    const mentions = fresh.flatMap(mentionsOf);
    fresh = sheets.flatMap((sheet) => {
      const layout = layoutOf(source, sheet);
      const [wanted, headers] = [new Set(mentions), layout.names.join()];
      // The first row with a word is enough to make it a known one.
      return sheet.rows.filter(
        (row) => labelsOf(row, layout, headers).filter((word) => wanted.delete(word)).length > 0,
      );
    });
    for (const row of fresh) kept.add(row);
  }
  return {
    sheets: sheets.map((sheet) => {
      const { first, places } = layoutOf(source, sheet);
      // Abilities are slow to compile, and one that is not named changes nothing.
      const named = places.has('trigger');
      if (!named && sheet.rows.length <= LONGEST_KEPT_WHOLE) return sheet;
      const every = Math.ceil(sheet.rows.length / SAMPLE_ROWS);
      const isKept = (row: Cells, at: number): boolean =>
        at < first || kept.has(row) || (!named && (at - first) % every === 0);
      return { ...sheet, rows: sheet.rows.map((row, at) => (isKept(row, at) ? row : BLANK)) };
    }),
  };
}

export interface Draft {
  readonly content: GameContent | undefined;
  readonly catalogue: Catalogue | undefined;
  /** Only those of the rows that the excerpt was made for can be trusted. */
  readonly problems: readonly Problem[];
}

/** Compiles whatever can be compiled, in spite of errors. Where those of other sheets stop it, they are left out. */
export function draftOf(excerpt: GameSource): Draft {
  const ruleset = rulesetOf(excerpt);
  const book = new DraftBook(excerpt);
  const content = ruleset && book.draft(ruleset);
  if (content === undefined) {
    const faulty = new Set(book.problems.filter(isError).map(({ sheet }) => sheet));
    const sheets = excerpt.sheets.filter(({ name }) => CARD_SHEETS.includes(name) || !faulty.has(name));
    if (sheets.length < excerpt.sheets.length) return draftOf({ sheets });
  }
  return { content, catalogue: catalogueIn(book), problems: book.problems };
}

let latest: { readonly source: GameSource; readonly row: Cells; readonly draft: Draft } | undefined;

/** The draft of one row and what it names. The latest is remembered, as a preview asks again once the check is in. */
export function draftAround(source: GameSource, row: Cells): Draft {
  if (latest?.source !== source || latest.row !== row)
    latest = { source, row, draft: draftOf(excerptOf(source, [row])) };
  return latest.draft;
}

const dialects = new WeakMap<GameSource, Dialect | undefined>();

/** The words and numbers that this game's abilities can use, if it has a ruleset with abilities. */
export function dialectOf(source: GameSource): Dialect | undefined {
  if (!dialects.has(source)) dialects.set(source, draftOf(excerptOf(source, [])).catalogue?.dialect);
  return dialects.get(source);
}
