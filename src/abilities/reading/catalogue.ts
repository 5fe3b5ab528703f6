import { basicsOf, type Card, readIds } from '../../core/cards.ts';
import type { GameContent, Stat } from '../../core/game.ts';
import type { Book } from '../../core/reading/book.ts';
import type { Row, Sheet } from '../../core/reading/sheet.ts';
import { capitalise } from '../../core/words.ts';
import type { Ability, Binding, Catalogue, CompiledCard } from '../ability.ts';
import type { Dialect, PrintedCard } from '../dialect.ts';
import type { Library } from '../expressions/terms.ts';
import { keywordBits, keywordWords } from '../keywords.ts';
import {
  blankUnit,
  DECK,
  FIRST_OTHER,
  HAS_REQUIREMENTS,
  LARGEST,
  NO_CARD,
  NO_ID,
  SPELL,
  saturate,
  statField,
  TOKEN,
  type Unit,
  writeField,
} from '../play/unit.ts';
import { sayAbility, sayCard } from '../text/text.ts';
import { ALWAYS, RESTLESS, SELF } from '../triggers.ts';
import { appraiseCards } from '../worth/score.ts';
import { type Abilities, abilitiesOf, warnOfUnused } from './card-abilities.ts';
import { makeLibrary, wordsOf } from './library.ts';
import { ABILITY_COLUMNS, readAbility } from './row.ts';

const momentBits = (abilities: readonly Ability[]): number =>
  abilities.reduce((bits, { moment }) => bits | (1 << moment), 0);

/** How many rows are in the group, joined by `or`, that this one belongs to. */
function optionsAround(abilities: readonly Ability[], slot: number): number {
  let [first, last] = [slot, slot];
  while (first > 0 && abilities[first].modifiers.or) first--;
  while (abilities[last + 1]?.modifiers.or) last++;
  return last - first + 1;
}

/** A card's abilities, numbered in the catalogue from `first`. */
export function bindingsOf(abilities: readonly Ability[], card: number, first: number): Binding[] {
  return abilities.map((ability, slot): Binding => {
    const { oncePerTurn, limit, every, or } = ability.modifiers;
    const limited = oncePerTurn || limit < LARGEST || every > 1;
    const options = optionsAround(abilities, slot);
    return {
      index: first + slot,
      ability,
      card,
      slot,
      limited,
      feedsSame: abilities.some(({ aim }, later) => later > slot && aim.group === 'same'),
      options: or ? 0 : options,
      share: 1 / options / every,
    };
  });
}

/** Adds its bindings to `all`. */
export function compileCard(
  printed: PrintedCard,
  index: number,
  keywords: number,
  abilities: readonly Ability[],
  all: Binding[],
): CompiledCard {
  const bindings = bindingsOf(abilities, index, all.length);
  all.push(...bindings);
  const { type, numbers, particulars } = printed;
  // In one order, so that every card has one shape in the engine's eyes.
  return {
    type,
    numbers,
    particulars,
    keywords,
    words: wordsOf(printed),
    bindings,
    requirements: bindings.filter(({ ability }) => ability.modifiers.required),
    text: sayCard(keywords, abilities, type === 'spell', particulars?.valued),
    arrivalWorth: 0,
    standingWorth: 0,
    ...basicsOf(printed),
  };
}

export function printedUnit(card: CompiledCard, index: number, { combat, forgetsDead }: Dialect): Unit {
  const unit = blankUnit(NO_ID);
  const abilities = card.bindings.map(({ ability }) => ability);
  unit.card = index;
  unit.keywords = card.keywords;
  unit.others = card.particulars?.others?.slice();
  unit.flags =
    (card.type === 'monster' ? 0 : SPELL) |
    (card.particulars?.flags ?? 0) |
    (card.copies === 0 || forgetsDead ? TOKEN : 0) |
    (card.requirements.length > 0 ? HAS_REQUIREMENTS : 0);
  unit.moments = momentBits(abilities.filter(({ hears }) => hears & SELF));
  unit.watches = momentBits(abilities.filter(({ hears, moment }) => hears !== SELF || moment === ALWAYS));
  if (abilities.some(({ restless }) => restless)) unit.watches |= RESTLESS;
  for (const [stat, value] of card.numbers.entries()) writeField(unit, statField(stat, combat), saturate(value));
  return unit;
}

/** What follows from the abilities that cards have. */
export function usageOf(bindings: readonly Binding[]): Pick<Catalogue, 'abilities' | 'moments' | 'reachesDecks'> {
  const used = [...new Set(bindings.flatMap(({ ability }) => ability))];
  return {
    abilities: used,
    moments: momentBits(used),
    reachesDecks: used.some(({ aim }) => aim.places.some(({ zone }) => zone === DECK)),
  };
}

export function readAbilities(sheet: Sheet, dialect: Dialect, library: Library): Abilities {
  const ids = readIds(sheet);
  return new Map(sheet.rows.map((row, at) => [ids[at], readAbility(row, ids[at], dialect, library)]));
}

const catalogues = new WeakMap<Book, Catalogue>();

/** What a book's abilities were compiled to, for an editor that offers its dialect's words. */
export function catalogueIn(book: Book): Catalogue | undefined {
  return catalogues.get(book);
}

/** Compiles the `abilities` sheet, and the `abilities` and `keywords` of each card, whose rows are `rows`. */
export function compileCatalogue(
  book: Book,
  dialect: Dialect,
  printed: readonly PrintedCard[],
  rows: readonly Row[],
): Catalogue {
  const library = makeLibrary(printed);
  const sheet = book.sheet('abilities', ABILITY_COLUMNS);
  const abilities = readAbilities(sheet, dialect, library);
  warnOfUnused(sheet, readIds(sheet), rows);

  const bindings: Binding[] = [];
  const cards = printed.map((card, index) => {
    const cell = rows[index].cell('keywords');
    if (dialect.keywords.length === 0 && cell.text !== '') cell.error(`a ${dialect.ruleset} game has no keywords.`);
    const keywords =
      dialect.keywords.length === 0 ? 0 : keywordBits(card.particulars?.keywords ?? cell.words(dialect.keywords));
    return compileCard(card, index, keywords, abilitiesOf(rows[index], card, abilities, library), bindings);
  });
  const blank: PrintedCard = {
    id: '',
    name: '',
    title: '',
    copies: 0,
    tribe: '',
    rarity: 'common',
    set: '',
    art: '',
    flavor: '',
    row: 0,
    type: 'player',
    numbers: dialect.stats.map(() => 0),
    particulars: dialect.nouns && {
      words: { type: ['player', dialect.nouns.player] },
      keywords: [],
      valued: [],
      others: undefined,
      flags: 0,
    },
  };

  const catalogue: Catalogue = {
    dialect,
    cards,
    bindings,
    ...usageOf(bindings),
    blank: compileCard(blank, NO_CARD, 0, [], bindings),
    fields: FIRST_OTHER + (dialect.combat ? (dialect.gauges?.length ?? 0) : dialect.stats.length),
    printed: cards.map((card, index) => printedUnit(card, index, dialect)),
  };
  for (const [index, worth] of book.failed ? [] : appraiseCards(catalogue).entries())
    Object.assign(cards[index], worth);
  catalogues.set(book, catalogue);
  return catalogue;
}

/** A card as the rest of the product knows it. */
export function publishCard(card: CompiledCard, stats: Card['stats'], score: number): Card {
  const abilities = card.bindings.map(({ ability }) => ability.id);
  const keywords = [...keywordWords(card.keywords), ...(card.particulars?.valued ?? [])];
  return { ...basicsOf(card), stats, keywords, abilities, text: card.text, score: Math.round(score * 10) / 10 || 0 };
}

export function describeAbilities({ abilities }: Catalogue): GameContent['abilities'] {
  return abilities.map((ability) => ({ id: ability.id, text: sayAbility(ability) }));
}

/** `attack`, `defense` or `cost`, as the rest of the product knows it. */
export function combatStat(id: string): Stat {
  return { id, name: capitalise(id), lowerIsBetter: id === 'cost', staysPositive: id !== 'attack' };
}
