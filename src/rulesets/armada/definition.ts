import { combatStat, compileCatalogue, describeAbilities } from '../../abilities/reading/catalogue.ts';
import { readCardBasics } from '../../core/cards.ts';
import type { GameContent, Mode, RulesetDefinition } from '../../core/game.ts';
import type { Book } from '../../core/reading/book.ts';
import type { Sheet } from '../../core/reading/sheet.ts';
import { Armada } from './armada.ts';
import { type Content, publish } from './content.ts';
import { ARMADA_WORDS, dialectOf, STATS } from './dialect.ts';
import { countGauges } from './extras.ts';
import { FLEET_SHEETS, type Fleet, readFleet } from './fleet/fleet.ts';
import { readFleetTerms } from './fleet/terms.ts';
import { Dealer } from './play/dealer.ts';
import { ARMADA_CARD_COLUMNS, checkAbilities, readFactions, readListing } from './reading/cards.ts';
import { readStarters } from './reading/starters.ts';
import { readPriceTerms } from './score/price.ts';
import { readTerms } from './terms.ts';

function warnOfUnpayable(sheet: Sheet, { cards, terms }: Content, { pool }: Dealer): void {
  const dealt = new Set(pool);
  for (const [at, { copies }] of cards.entries()) {
    if (copies === 0 || dealt.has(at) || terms.wildCards === 0) continue;
    const advice = 'Add a starter deck of its colour, or a card of no colour that makes the energy it needs.';
    sheet.rows[at]
      .cell('faction')
      .warn(`no starter deck can pay for this card, so simulations never deal it. ${advice}`);
  }
}

function modesOf(content: Content, dealer: Dealer): Mode[] {
  return [
    {
      id: 'duel',
      name: 'Duel',
      summary: 'Lead your flagship and your fleet against up to three enemy bases.',
      ruleset: new Armada(content, dealer, true),
    },
    {
      id: 'patrol',
      name: 'Patrol',
      summary: 'The same duel, with no flagships.',
      ruleset: new Armada(content, dealer, false),
    },
  ];
}

function compile(book: Book): (GameContent & { readonly fleet: Fleet }) | undefined {
  const terms = readTerms(book);
  const sheet = book.sheet('cards', ARMADA_CARD_COLUMNS);
  const factions = readFactions(book);
  const conventions = { factions, priceTerms: readPriceTerms(book), fleetTerms: readFleetTerms(book) };
  const listings = readCardBasics(sheet).map((basics, at) => readListing(sheet.rows[at], basics, conventions));
  if (listings.every(({ copies }) => copies === 0))
    sheet.report('error', 'there are no cards to deal. Add a row for each card, with copies above 0.');
  const starters = readStarters(book, listings, terms);
  const catalogue = compileCatalogue(book, dialectOf(terms, factions, listings), listings, sheet.rows);
  for (const [at, card] of catalogue.cards.entries()) {
    checkAbilities(sheet.rows[at], listings[at], card);
    countGauges(catalogue, at);
  }
  const published = catalogue.cards.map((card, at) => publish(card, listings[at], at));
  const fleet = readFleet(book, { catalogue, sheet, cards: published, factions, starters, limits: terms });
  if (fleet === undefined) return undefined;

  const { cards } = fleet;
  const content = { ...conventions, terms, catalogue, cards, starters, fleet };
  const dealer = new Dealer(content);
  warnOfUnpayable(sheet, content, dealer);
  return {
    stats: STATS.map(combatStat),
    cards,
    abilities: describeAbilities(catalogue),
    modes: modesOf(content, dealer),
    fleet,
  };
}

export const armada: RulesetDefinition = {
  id: 'armada',
  sheets: ['abilities', 'decks', 'factions', ...FLEET_SHEETS],
  words: ARMADA_WORDS,
  compile,
};
