import type { PrintedCard } from '../../../abilities/dialect.ts';
import { MOST_CARDS_IN_DECK, readCardBasics } from '../../../core/cards.ts';
import type { Book } from '../../../core/reading/book.ts';
import type { Sheet } from '../../../core/reading/sheet.ts';
import { counted } from '../../../core/words.ts';
import { readBody, readStat } from '../../common/cards.ts';
import type { SkirmishTerms } from '../terms.ts';

/** Random decks are drawn from every copy of every card, which are held in memory. */
const MOST_COPIES = 1_000_000;

export function readCards(sheet: Sheet): PrintedCard[] {
  const cards = readCardBasics(sheet).map((basics, at): PrintedCard => {
    const row = sheet.rows[at];
    const { type, attack, defense } = readBody(row, 'monster');
    if (type === 'monster' && row.cell('defense').text === '' && sheet.columns.has('defense'))
      row.cell('defense').error('a monster needs a defense. Give it one, or put "spell" in a column named "type".');
    return { ...basics, type, numbers: [attack, defense, readStat(row, 'cost')] };
  });
  if (!sheet.columns.has('defense') && cards.some(({ type }) => type === 'monster'))
    sheet.report('error', 'monsters need a column named "defense".');
  checkBlanks(sheet, cards);
  return cards;
}

/** A blank among numbers may have been forgotten. A spell needs no attack, and a token no cost. */
function checkBlanks(sheet: Sheet, cards: readonly PrintedCard[]): void {
  const needs = {
    attack: ({ type }: PrintedCard) => type === 'monster',
    cost: ({ copies }: PrintedCard) => copies > 0,
  };
  for (const [column, needed] of Object.entries(needs)) {
    if (sheet.rows.every((row) => row.skips(column))) continue;
    for (const [at, row] of sheet.rows.entries()) {
      if (row.skips(column) && needed(cards[at]))
        row.cell(column).warn('this is blank, so it is read as 0. Type its number, or 0.');
    }
  }
}

export function checkDecks(
  book: Book,
  sheet: Sheet,
  terms: SkirmishTerms,
  cards: readonly PrintedCard[],
  hasPresets: boolean,
): void {
  const copies = cards.reduce((sum, card) => sum + card.copies, 0);
  const setting = book.setting('decks');
  if (copies === 0) sheet.report('error', 'there are no cards to deal. Add a row for each card, with copies above 0.');
  else if (terms.decks === 'list' && copies > MOST_CARDS_IN_DECK) {
    const fix = 'Lower the copies, or add the setting "decks" with the value "random".';
    sheet.report(
      'error',
      `each deck would hold ${counted(copies, 'card')}, and the most is ${MOST_CARDS_IN_DECK.toLocaleString('en-US')}. ${fix}`,
    );
  } else if (copies > MOST_COPIES)
    sheet.report(
      'error',
      `${counted(copies, 'copy', 'copies')} in all are too many. The most is ${MOST_COPIES.toLocaleString('en-US')}.`,
    );
  else if (terms.decks === 'sheet' && !hasPresets)
    setting.error('there is no "decks" sheet. Add one, with the columns deck, card and copies.');
  else if (terms.decks === 'random' && book.setting('deck size').text !== '' && terms.deckSize > copies) {
    book.setting('deck size').error(`the cards have only ${counted(copies, 'copy', 'copies')} in all.`);
  }
}
