import { combatStat, compileCatalogue, describeAbilities, publishCard } from '../../abilities/catalogue.ts';
import { CARD_TYPES, type Dialect, type PrintedCard } from '../../abilities/dialect.ts';
import { EFFECTS } from '../../abilities/effects/effects.ts';
import { KEYWORD_LIST } from '../../abilities/keywords.ts';
import { LOCATIONS } from '../../abilities/locations.ts';
import { overdraw } from '../../abilities/overdraw.ts';
import { readPresets } from '../../abilities/presets.ts';
import { cardWorth } from '../../abilities/score.ts';
import { LARGEST } from '../../abilities/unit.ts';
import { CARD_COLUMNS, MOST_CARDS_IN_DECK, readCardBasics } from '../../core/cards.ts';
import type { GameContent, RulesetDefinition } from '../../core/game.ts';
import type { Book } from '../../core/reading/book.ts';
import type { Sheet } from '../../core/reading/sheet.ts';
import { counted } from '../../core/words.ts';
import { Dealer } from './play/dealer.ts';
import { Skirmish } from './skirmish.ts';
import { readTerms, type SkirmishTerms } from './terms.ts';

const STATS = ['attack', 'defense', 'cost'];
/** Random decks are drawn from every copy of every card, which are held in memory. */
const MOST_COPIES = 1_000_000;

/** The words that this ruleset honours. */
export const SKIRMISH_WORDS = {
  moments: [
    'played',
    'summoned',
    'dies',
    'damaged',
    'healed',
    'attacks',
    'attacked',
    'kills',
    'loses shield',
    'turn start',
    'turn end',
    'activated',
    'passive',
  ],
  effects: EFFECTS.filter(({ needsShop }) => !needsShop).map(({ word }) => word),
  locations: LOCATIONS.map(({ word }) => word).filter((word) => word !== 'shop'),
  keywords: KEYWORD_LIST.map(({ word }) => word),
};

function dialectOf(terms: SkirmishTerms): Dialect {
  return {
    ...SKIRMISH_WORDS,
    ruleset: 'skirmish',
    stats: STATS.map((id) => ({ id, name: id })),
    combat: true,
    alwaysAsks: true,
    resource: terms.maxMana > 0 ? 'mana' : undefined,
    boardLimit: terms.boardLimit,
    handLimit: terms.handLimit,
    noun: 'monster',
    deckNoun: 'deck',
    turnNoun: 'turn',
    overdraw: (scope, seat, cards) => overdraw(terms.emptyDeck, scope, seat, cards),
  };
}

function readCards(sheet: Sheet): PrintedCard[] {
  const cards = readCardBasics(sheet).map((basics, at): PrintedCard => {
    const row = sheet.rows[at];
    const type = row.cell('type').word(CARD_TYPES, 'monster', { monster: ['minion', 'creature', 'unit'] });
    const numbers = STATS.map((stat) => row.cell(stat).number(0, { min: 0, max: LARGEST }));
    const defense = row.cell('defense');
    if (type === 'spell' && numbers[0] + numbers[1] > 0)
      row.cell('type').error('a spell has no attack or defense. Clear them, or make it a monster.');
    else if (type === 'monster' && defense.text === '' && sheet.columns.has('defense')) {
      defense.error('a monster needs a defense. Give it one, or put "spell" in a column named "type".');
    }
    return { ...basics, type, numbers };
  });
  if (!sheet.columns.has('defense') && cards.some(({ type }) => type === 'monster'))
    sheet.report('error', 'monsters need a column named "defense".');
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

function checkDecks(book: Book, sheet: Sheet, terms: SkirmishTerms, copies: number, presets: number): void {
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
  else if (terms.decks === 'sheet' && presets === 0)
    setting.error('there is no "decks" sheet. Add one, with the columns deck, card and copies.');
  else if (terms.decks === 'random' && book.setting('deck size').text !== '' && terms.deckSize > copies) {
    book.setting('deck size').error(`the cards have only ${counted(copies, 'copy', 'copies')} in all.`);
  }
}

function compile(book: Book): GameContent | undefined {
  const sheet = book.sheet('cards', [...CARD_COLUMNS, ...STATS, 'type']);
  const printed = readCards(sheet);
  checkBlanks(sheet, printed);
  const presets = readPresets(book, printed);
  const terms = readTerms(
    book,
    printed.some(({ numbers }) => numbers[2] > 0),
    presets.length > 0,
  );
  checkDecks(
    book,
    sheet,
    terms,
    printed.reduce((sum, { copies }) => sum + copies, 0),
    presets.length,
  );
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
