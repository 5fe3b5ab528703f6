import type { Expected } from '../../../core/reading/cell.ts';
import { nameKey } from '../../../core/reading/header.ts';
import type { GameSource, SheetSource } from '../../../core/source.ts';
import { series } from '../../../core/words.ts';
import { outlineOf } from '../../../sheets/outline.ts';
import { layoutOf, rulesetOf, textAt } from '../project/content.ts';

const MOST_WORDS_LISTED = 6;

/** The columns that mean the same in every ruleset. */
const MEANINGS: ReadonlyMap<string, string> = new Map([
  ['id', 'what other rows call this one; no two alike'],
  ['title', 'what the face says, if not the name'],
  ['abilities', 'ids from the abilities sheet, with | between them'],
  ['keywords', 'keywords, with | between them'],
  ['tribe', 'a kind that abilities can pick out'],
  ['art', 'the name of an icon or an image'],
  ['flavor', 'a line of story'],
  ['locked', 'yes, or the columns that tuning must leave alone'],
  ['trigger', 'when it acts'],
  ['condition', 'what must be true for it to act'],
  ['effect', 'what it does'],
  ['values', 'how much, or which card or keyword'],
  ['location', 'where its targets are'],
  ['position', 'which of the cards there; blank for all'],
  ['filter', 'what kind of card a target must be'],
  ['modifiers', 'a limit, chance, cost or repeat'],
]);

function sayExpected(expected: Expected | undefined): string | undefined {
  if (expected === undefined) return undefined;
  if (expected.kind === 'number') return expected.min >= 0 ? `a number, ${expected.min} or more` : 'a number';
  const words = expected.words.includes('yes') ? ['yes', 'no'] : expected.words;
  return words.length > MOST_WORDS_LISTED ? 'press Enter to see the choices' : series(words, 'or');
}

/** A few words on what a cell takes, if there is anything to say. */
export function hintAt(
  source: GameSource,
  sheet: SheetSource,
  { at, place }: { at: number; place: number },
): { column: string; text: string } | undefined {
  const ruleset = rulesetOf(source);
  const outline = ruleset && outlineOf(ruleset);
  const layout = layoutOf(source, sheet);
  let column = layout.names[place];
  let text: string | undefined;
  if (sheet.name === 'settings') {
    column = textAt(layout, sheet.rows[at], 'setting');
    text = sayExpected([...(outline?.settings ?? [])].find(([name]) => nameKey(name) === nameKey(column))?.[1]);
  } else if (outline?.sheets.get(sheet.name)?.has(column)) {
    const isTokenable = sheet.name === 'cards' && column === 'copies';
    text = isTokenable
      ? 'how many there are; 0 for a token'
      : (MEANINGS.get(column) ?? sayExpected(outline.sheets.get(sheet.name)?.get(column)));
  }
  return text === undefined ? undefined : { column, text };
}
