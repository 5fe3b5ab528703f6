import type { PrintedCard } from '../../abilities/dialect.ts';
import { combatStat, compileCatalogue, describeAbilities, publishCard } from '../../abilities/reading/catalogue.ts';
import { cardWorth } from '../../abilities/worth/score.ts';
import { readCardBasics } from '../../core/cards.ts';
import type { GameContent } from '../../core/game.ts';
import type { Book } from '../../core/reading/book.ts';
import type { Row, Sheet } from '../../core/reading/sheet.ts';
import { readStat } from '../../rulesets/common/cards.ts';
import { STATS } from '../../rulesets/skirmish/dialect.ts';
import { Engine } from './engine.ts';
import { dialectOf, hasMonsters, type Vocabulary } from './vocabulary.ts';

export const statsOf = (vocabulary: Vocabulary): string[] => (hasMonsters(vocabulary) ? STATS : ['cost']);

/** Attack and defense. */
function readBody(row: Row, fights: boolean): number[] {
  const body = [readStat(row, 'attack'), readStat(row, 'defense')];
  if (fights && row.cell('defense').text === '') row.cell('defense').error('a monster needs a defense.');
  if (!fights && body[0] + body[1] > 0)
    row.cell('type').error('a card of this type has no attack or defense. Clear them, or change its type.');
  return body;
}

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
  const monsters = hasMonsters(vocabulary);
  const printed = readCardBasics(sheet).map((basics, at): PrintedCard => {
    const [row, type] = [sheet.rows[at], vocabulary.types[types[at]]];
    const keywords = monsters ? row.cell('keywords').words(dialect.keywords) : [];
    return {
      ...basics,
      type,
      numbers: [...(monsters ? readBody(row, type === 'monster') : [0, 0]), readStat(row, 'cost')],
      particulars: { words: { type: [types[at]] }, keywords, valued: [], others: undefined, flags: 0 },
    };
  });
  const catalogue = compileCatalogue(book, dialect, printed, sheet.rows);
  const cards = catalogue.cards.map((card, at) => {
    const [attack, defense, cost] = card.numbers;
    const stats = {
      ...(card.type === 'monster' && { attack, defense }),
      ...(sheet.rows[at].cell('cost').text !== '' && { cost }),
    };
    return { ...publishCard(card, stats, cardWorth(card)), type: types[at] };
  });
  const engine = new Engine(cards, catalogue, vocabulary);
  return { stats: statsOf(vocabulary).map(combatStat), cards, abilities: describeAbilities(catalogue), engine };
}
