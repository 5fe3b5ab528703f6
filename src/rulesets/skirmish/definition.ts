import { combatStat, compileCatalogue, describeAbilities, publishCard } from '../../abilities/reading/catalogue.ts';
import { cardWorth } from '../../abilities/worth/score.ts';
import { CARD_COLUMNS } from '../../core/cards.ts';
import type { GameContent, RulesetDefinition } from '../../core/game.ts';
import type { Book } from '../../core/reading/book.ts';
import { readPresets } from '../common/presets.ts';
import { dialectOf, SKIRMISH_WORDS, STATS } from './dialect.ts';
import { Dealer } from './play/dealer.ts';
import { checkDecks, readCards } from './reading/cards.ts';
import { Skirmish } from './skirmish.ts';
import { readTerms } from './terms.ts';

function compile(book: Book): GameContent | undefined {
  const sheet = book.sheet('cards', [...CARD_COLUMNS, ...STATS, 'type']);
  const printed = readCards(sheet);
  const presets = readPresets(book, printed);
  const hasCosts = printed.some(({ numbers }) => numbers[2] > 0);
  const terms = readTerms(book, hasCosts, presets.length > 0);
  checkDecks(book, sheet, terms, printed, presets.length > 0);
  const catalogue = compileCatalogue(book, dialectOf(terms), printed, sheet.rows);
  if (book.failed) return undefined;

  const shown = terms.maxMana > 0 || sheet.columns.has('cost') ? STATS : STATS.slice(0, 2);
  const cards = printed.map(({ type, numbers }, at) => {
    const stats = shown.flatMap((stat, place) =>
      type === 'spell' && stat !== 'cost' ? [] : [[stat, numbers[place]] as const],
    );
    return publishCard(catalogue.cards[at], Object.fromEntries(stats), cardWorth(catalogue.cards[at]));
  });
  const ruleset = new Skirmish(catalogue, terms, new Dealer(terms, printed, terms.decks === 'sheet' ? presets : []));
  return {
    stats: shown.map(combatStat),
    cards,
    abilities: describeAbilities(catalogue),
    modes: [
      { id: 'duel', name: 'Duel', summary: `Bring your opponent from ${terms.startingHealth} health to 0.`, ruleset },
    ],
  };
}

export const skirmish: RulesetDefinition = {
  id: 'skirmish',
  sheets: ['abilities', 'decks'],
  words: SKIRMISH_WORDS,
  compile,
};
