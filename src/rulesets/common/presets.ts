import type { PrintedCard } from '../../abilities/dialect.ts';
import { makeLibrary } from '../../abilities/reading/library.ts';
import { MOST_CARDS_IN_DECK } from '../../core/cards.ts';
import type { Book } from '../../core/reading/book.ts';
import type { Preset } from '../../core/ruleset.ts';
import { fold, quote } from '../../core/words.ts';

/** The `decks` sheet has a row for each card of each deck. A blank `deck` cell continues the deck above. A token is refused, unless it is `allowed`. */
export function readPresets(book: Book, cards: readonly PrintedCard[], allowed?: (card: number) => boolean): Preset[] {
  const sheet = book.sheet('decks', ['deck', 'card', 'copies']);
  if (sheet.rows.length === 0) return [];
  const library = makeLibrary(cards);
  // A name that several cards share says too little, and stands for none of them.
  const byName = new Map<string, number | undefined>();
  for (const [card, { name }] of cards.entries()) byName.set(fold(name), byName.has(fold(name)) ? undefined : card);
  const presets = new Map<string, { name: string; cards: number[] }>();
  let name = '';
  for (const row of sheet.rows) {
    name = row.cell('deck').text || name;
    if (name === '') row.cell('deck').error('give the name of the deck that this card is in.');
    const preset = presets.get(fold(name)) ?? { name, cards: [] };
    presets.set(fold(name), preset);

    const cell = row.cell('card');
    const card = library.byId.get(fold(cell.text)) ?? byName.get(fold(cell.text));
    const copies = row.cell('copies').number(1, { min: 0, max: MOST_CARDS_IN_DECK });
    if (cell.text === '') cell.error("give a card's id. If this row is a heading or a remark, remove it.");
    else if (card === undefined) cell.error(library.unknown('card', cell.text, library.byId.keys()));
    else if (cards[card].copies === 0 && !allowed?.(card))
      cell.error(`${quote(cell.text)} is a token (its copies are 0), and cannot be in a deck.`);
    else if (preset.cards.length + copies > MOST_CARDS_IN_DECK) {
      row.cell('copies').error(`the deck ${quote(name)} is too large. The most is ${MOST_CARDS_IN_DECK} cards.`);
      break;
    } else for (let copy = 0; copy < copies; copy++) preset.cards.push(card);
  }
  return [...presets.values()];
}
