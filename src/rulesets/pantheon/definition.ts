import type { Dialect } from '../../abilities/dialect.ts';
import { compileCatalogue, describeAbilities, publishCard } from '../../abilities/reading/catalogue.ts';
import { cardWorth } from '../../abilities/worth/score.ts';
import type { Card } from '../../core/cards.ts';
import type { GameContent, RulesetDefinition } from '../../core/game.ts';
import type { Look } from '../../core/looks/look.ts';
import type { Book } from '../../core/reading/book.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { capitalise, counted, series } from '../../core/words.ts';
import { belongsTo, type Content, type Level } from './content.ts';
import { PANTHEON_DIALECT, PANTHEON_WORDS } from './dialect.ts';
import { Pantheon } from './pantheon.ts';
import { checkRelics, type Roster, readRoster } from './reading/cards.ts';
import { readEnemies } from './reading/encounters.ts';
import { MYTHOLOGIES } from './state.ts';
import { type PantheonTerms, readTerms } from './terms.ts';

const STATS = ['attack', 'defense', 'tier'];

function dialectOf({ armyLimit, handLimit }: PantheonTerms, { listings }: Roster): Dialect {
  return {
    ...PANTHEON_DIALECT,
    boardLimit: armyLimit,
    handLimit,
    // A table with no run, as for a card's score, has every mythology.
    inPool: ({ table }, card) => belongsTo(listings[card], table.marks[MYTHOLOGIES] ?? -1),
  };
}

function lookOf({ listings, mythologies, catalogue }: Content, card: CardIndex, horror: boolean): Look {
  const listing = listings[card];
  const own = mythologies.filter((_, at) => (listing.mythologies >> at) & 1);
  return {
    kind: listing.relic ? 'relic' : horror ? 'horror' : catalogue.cards[card].type === 'spell' ? 'spell' : 'unit',
    family: own.map(({ name }) => name).join(' / '),
    colors: own.flatMap(({ color }) => color ?? []),
    scenery: listing.relic ? undefined : own[0]?.scenery,
    tier: listing.copies > 0 && !listing.relic ? listing.tier : undefined,
  };
}

/** A relic is taken and not played, and is no unit for others to be "another" of. */
const relicText = (text: string): string =>
  text
    .replaceAll('When played', 'When taken')
    .replace(/\banother (?=(\p{L}))/gu, (_, initial: string) => (/[aeiou]/i.test(initial) ? 'an ' : 'a '));

function publishCards(content: Content): Card[] {
  const { catalogue, listings, encounters } = content;
  const met = new Set(encounters.flatMap(({ board }) => board.map(({ card }) => card)));
  return catalogue.cards.map((card, at) => {
    const { relic, copies } = listings[at];
    const body = !relic && card.type !== 'spell';
    const stats = STATS.flatMap((stat, place) =>
      (stat === 'tier' ? copies > 0 && !relic : body) ? [[stat, card.numbers[place]]] : [],
    );
    const horror = copies === 0 && (met.has(at) || card.words.tribe.includes('horror'));
    return {
      ...publishCard(card, Object.fromEntries(stats), cardWorth(card)),
      copies,
      row: relic ? 0 : card.row,
      text: relic ? relicText(card.text) : card.text,
      look: lookOf(content, at, horror),
    };
  });
}

function summaryOf({ terms, catalogue }: Content, { lives, enemyStats, relics }: Level): string {
  const edges = [
    ...(enemyStats === 0 ? [] : [`are ${Math.abs(enemyStats)}% ${enemyStats > 0 ? 'stronger' : 'weaker'}`]),
    ...(relics.length === 0 ? [] : [`have ${series(relics.map((card) => catalogue.cards[card].title))}`]),
  ];
  const enemies = edges.length === 0 ? '' : `, against enemies that ${series(edges)}`;
  return `Get through ${counted(terms.fights, 'fight')} with ${counted(lives, 'life', 'lives')}${enemies}.`;
}

function compile(book: Book): GameContent | undefined {
  const terms = readTerms(book);
  const roster = readRoster(book, terms);
  const catalogue = compileCatalogue(book, dialectOf(terms, roster), roster.printed, roster.rows);
  checkRelics(catalogue, roster);
  const { encounters, levels } = readEnemies(book, roster, terms);
  if (book.failed) return undefined;

  const content: Content = { catalogue, terms, listings: roster.listings, mythologies: roster.mythologies, encounters };
  return {
    stats: STATS.map((id) => ({
      id,
      name: capitalise(id),
      lowerIsBetter: id === 'tier',
      fixed: id === 'tier',
      staysPositive: id !== 'attack',
    })),
    cards: publishCards(content),
    abilities: describeAbilities(catalogue),
    otherArt: encounters.map(({ art }) => art),
    modes: levels.map((level) => ({
      id: level.id,
      name: level.name,
      summary: summaryOf(content, level),
      ruleset: new Pantheon(content, level),
    })),
  };
}

export const pantheon: RulesetDefinition = {
  id: 'pantheon',
  sheets: ['abilities', 'mythologies', 'relics', 'encounters', 'levels'],
  words: PANTHEON_WORDS,
  compile,
};
