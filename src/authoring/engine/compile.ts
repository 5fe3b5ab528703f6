import type { PrintedCard } from '../../abilities/dialect.ts';
import { LARGEST } from '../../abilities/play/unit.ts';
import { combatStat, compileCatalogue, describeAbilities, publishCard } from '../../abilities/reading/catalogue.ts';
import { cardWorth } from '../../abilities/worth/score.ts';
import { readCardBasics } from '../../core/cards.ts';
import type { GameContent } from '../../core/game.ts';
import type { Book } from '../../core/reading/book.ts';
import type { Sheet } from '../../core/reading/sheet.ts';
import { Engine } from './engine.ts';
import { dialectOf, type Vocabulary } from './vocabulary.ts';

/** Compiles the cards of `sheet` with their abilities, leaving any problems in the book. */
export function compileEngine(
  book: Book,
  sheet: Sheet,
  ruleset: string,
  vocabulary: Vocabulary,
): Omit<GameContent, 'modes'> & { readonly engine: Engine } {
  const dialect = dialectOf(ruleset, vocabulary);
  const words = Object.keys(vocabulary.types);
  const types = sheet.rows.map((row) => row.cell('type').word(words, words[0]));
  const printed = readCardBasics(sheet).map(
    (basics, at): PrintedCard => ({
      ...basics,
      type: vocabulary.types[types[at]],
      numbers: [0, 0, sheet.rows[at].cell('cost').number(0, { min: 0, max: LARGEST })],
      particulars: { words: { type: [types[at]] }, keywords: [], valued: [], others: undefined, flags: 0 },
    }),
  );
  const catalogue = compileCatalogue(book, dialect, printed, sheet.rows);
  const cards = catalogue.cards.map((card, at) => ({
    ...publishCard(card, sheet.rows[at].cell('cost').text === '' ? {} : { cost: card.numbers[2] }, cardWorth(card)),
    type: types[at],
  }));
  const engine = new Engine(cards, catalogue, vocabulary);
  return { stats: [combatStat('cost')], cards, abilities: describeAbilities(catalogue), engine };
}
