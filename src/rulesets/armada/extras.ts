/**
 * The cards that loadouts add to one match. Each seat has its own range of numbers after the game's cards, and a
 * card's place in it, and its abilities' places, follow from that card alone: no number tells what else was brought.
 */

import type { Binding, Catalogue } from '../../abilities/ability.ts';
import { type Abilities, abilitiesOf, MOST_ABILITIES_ON_A_CARD } from '../../abilities/card-abilities.ts';
import { compileCard, printedUnit, readAbilities, usageOf } from '../../abilities/catalogue.ts';
import { keywordBits } from '../../abilities/keywords.ts';
import { makeLibrary, wordsOf } from '../../abilities/library.ts';
import { ABILITY_COLUMNS } from '../../abilities/read-ability.ts';
import { appraiser } from '../../abilities/score.ts';
import type { Library } from '../../abilities/terms.ts';
import { NO_CARD, NOBODY } from '../../abilities/unit.ts';
import { readCardBasics } from '../../core/cards.ts';
import { InputError } from '../../core/errors.ts';
import { Sheet } from '../../core/reading/sheet.ts';
import type { CardIndex, Seat } from '../../core/ruleset.ts';
import { isError, type Problem } from '../../core/source.ts';
import { fold, quote } from '../../core/words.ts';
import type { Outfit } from './card.ts';
import { type Content, publish } from './content.ts';
import type { Cells } from './fleet/types.ts';
import { MERCENARY_FLAGS } from './play/base.ts';
import { gaugesWorth } from './play/gauges.ts';
import { ARMADA_CARD_COLUMNS, checkAbilities, type Listing, readListing } from './reading/cards.ts';
import { deckFault } from './reading/starters.ts';
import { raterOf } from './score/rating.ts';
import type { ExtraCard } from './view.ts';

/** A seat's range has a place for a version of each card of the game, and then these. */
const FLAGSHIP_PLACE = 0;
const MERCENARY_PLACE = 1;
const FURTHER_PLACES = 64;

/** An extra card before it is compiled. */
export type ExtraRows = Omit<ExtraCard, 'card'>;

/** What one seat brings. */
export interface Kit {
  /** With the mercenary. */
  readonly deck: readonly CardIndex[];
  /** `NO_CARD` if it has none. */
  readonly flagship: CardIndex;
  readonly extras: readonly ExtraRows[];
}

const rangeOf = ({ cards }: Content): number => cards.length + FURTHER_PLACES;

/** The seat that brought an extra card. */
export const bringerOf = (content: Content, card: CardIndex): Seat =>
  Math.floor((card - content.cards.length) / rangeOf(content));

/** An outfit's own cards; and by the id of any card, its number and the id that its copies are counted under. */
interface Numbering {
  readonly extras: readonly ExtraRows[];
  readonly numbers: ReadonlyMap<string, CardIndex>;
  readonly names: ReadonlyMap<string, string>;
}

export function numberOutfit(content: Content, seat: Seat, outfit: Outfit): Numbering {
  const count = content.cards.length;
  const first = count + seat * rangeOf(content);
  const numbers = new Map(content.cards.map(({ id }, card) => [id, card]));
  const names = new Map(content.cards.map(({ id }) => [id, id]));
  const taken = new Set<number>();
  let next = MERCENARY_PLACE + 1;
  const extras = outfit.cards.map((cells): ExtraRows => {
    const base = numbers.get(fold(cells.base ?? '')) ?? NO_CARD;
    const own =
      cells.id === outfit.flagship ? FLAGSHIP_PLACE : cells.id === outfit.mercenary ? MERCENARY_PLACE : undefined;
    const isVersion = own === undefined && content.cards[base]?.name === cells.name && !taken.has(base);
    const place = isVersion ? base : count + (own ?? next++);
    if (next > FURTHER_PLACES) throw new InputError(`A loadout can bring ${FURTHER_PLACES - 2} new cards at most.`);
    taken.add(place);
    numbers.set(fold(cells.id), first + place);
    names.set(fold(cells.id), fold(isVersion ? cells.base : cells.id));
    const used = (cells.abilities ?? '').split(/[|;\n]/).map(fold);
    return { index: first + place, cells, abilities: outfit.abilities.filter(({ id }) => used.includes(fold(id))) };
  });
  return { extras, numbers, names };
}

/** Numbers an outfit's cards, and checks its deck. */
export function kitOf(content: Content, seat: Seat, outfit: Outfit): Kit {
  const { extras, numbers, names } = numberOutfit(content, seat, outfit);
  const numberOf = (id: string): CardIndex => {
    const card = numbers.get(fold(id));
    if (card === undefined) throw new InputError(`This game has no card ${quote(id)}. Take it out of the deck.`);
    return card;
  };
  const deck = outfit.deck.map(numberOf);
  const barred = content.cards.find(({ copies }, card) => copies === 0 && deck.includes(card));
  if (barred !== undefined) throw new InputError(`${quote(barred.name)} cannot be in a deck. Take it out.`);
  const fault = deckFault(
    outfit.deck.map((id) => names.get(fold(id)) as string),
    content.terms,
  );
  if (fault !== undefined) throw new InputError(`Player ${seat + 1}'s deck ${fault}.`);
  return {
    deck: outfit.mercenary === undefined ? deck : [...deck, numberOf(outfit.mercenary)],
    flagship: outfit.flagship === undefined ? NO_CARD : numberOf(outfit.flagship),
    extras,
  };
}

function sheetOf(name: string, rows: readonly Cells[], columns: readonly string[], problems: Problem[]): Sheet {
  const cells = rows.map((row) => columns.map((column) => row[column] ?? ''));
  return new Sheet({ name, file: `The loadout's ${name}`, rows: [columns, ...cells] }, columns, problems);
}

/** Adds what a card's gauges are worth to what its abilities are. */
export function countGauges({ cards, printed }: Catalogue, card: CardIndex): void {
  cards[card].standingWorth += gaugesWorth(printed[card]);
}

/** A game's catalogue with room for a match's extra cards, which it compiles in the order of their numbers. */
class Annex {
  readonly problems: Problem[] = [];
  readonly listings: [Listing, CardIndex | null, boolean][] = [];
  readonly cards;
  readonly printed;
  readonly bindings: Binding[];
  readonly #library: Library;
  readonly #abilities: Abilities;

  constructor(private readonly content: Content) {
    const { catalogue } = content;
    this.cards = [...catalogue.cards];
    this.printed = [...catalogue.printed];
    this.bindings = [...catalogue.bindings];
    this.#library = makeLibrary(catalogue.cards);
    this.#abilities = new Map(catalogue.abilities.map((ability) => [ability.id, ability]));
  }

  #list({ index, cells }: ExtraRows, sheet: Sheet): Listing {
    const { content } = this;
    const listing = readListing(sheet.rows[0], readCardBasics(sheet)[0], content);
    const base = this.#library.byId.get(fold(cells.base ?? '')) ?? null;
    const place = (index - content.cards.length) % rangeOf(content);
    const mercenary = place === content.cards.length + MERCENARY_PLACE;
    const { words, flags, ...rest } = listing.particulars as NonNullable<Listing['particulars']>;
    // To a filter, a version of a card is that card.
    const { id, name } = wordsOf(base !== null && (place === base || mercenary) ? this.cards[base] : listing);
    const particulars = { ...rest, words: { ...words, id, name }, flags: mercenary ? flags | MERCENARY_FLAGS : flags };
    this.listings.push([listing, base, mercenary]);
    return { ...listing, particulars };
  }

  add(extra: ExtraRows): void {
    const { catalogue } = this.content;
    const { index } = extra;
    const sheet = sheetOf('cards', [extra.cells], ARMADA_CARD_COLUMNS, this.problems);
    if (sheet.rows.length === 0) throw new InputError('The loadout has a card with no name or no numbers.');
    const listing = this.#list(extra, sheet);
    const rows = sheetOf('abilities', extra.abilities, ABILITY_COLUMNS, this.problems);
    const known = new Map([...this.#abilities, ...readAbilities(rows, catalogue.dialect, this.#library)]);
    const abilities = abilitiesOf(sheet.rows[0], listing, known, this.#library).slice(0, MOST_ABILITIES_ON_A_CARD);
    this.bindings.length = catalogue.bindings.length + (index - catalogue.cards.length) * MOST_ABILITIES_ON_A_CARD;
    const card = compileCard(
      listing,
      index,
      keywordBits(listing.particulars?.keywords ?? []),
      abilities,
      this.bindings,
    );
    checkAbilities(sheet.rows[0], listing, card);
    while (this.cards.length < index) {
      this.cards.push(catalogue.blank);
      this.printed.push(NOBODY);
    }
    // With no copies, it never turns up at random.
    this.cards.push({ ...card, copies: 0 });
    this.printed.push(printedUnit(card, index, catalogue.dialect));
  }
}

/** Compiles a match's extra cards. Throws an `InputError` that lists the faults in their rows. */
export function withExtras(
  content: Content,
  given: readonly ExtraRows[],
): { catalogue: Catalogue; extras: ExtraCard[] } {
  if (given.length === 0) return { catalogue: content.catalogue, extras: [] };
  const rows = given.toSorted((a, b) => a.index - b.index);
  const annex = new Annex(content);
  for (const extra of rows) annex.add(extra);
  const { cards, printed, bindings, problems } = annex;
  const errors = problems.filter(isError).map(({ message }) => message);
  if (errors.length > 0) throw new InputError(errors.join('\n'));
  const catalogue = { ...content.catalogue, cards, printed, bindings, ...usageOf(bindings) };
  const [worthOf, rate] = [appraiser(catalogue), raterOf(catalogue)];
  const extras = rows.map(({ index, cells, abilities }, at): ExtraCard => {
    Object.assign(cards[index], worthOf(index, cards[index].bindings));
    countGauges(catalogue, index);
    const [listing, base, mercenary] = annex.listings[at];
    const card = publish(cards[index], listing, base, mercenary);
    const [attack, defense, cost] = listing.numbers;
    const rated = rate(index, cards[index].bindings);
    const { kind, keywords } = card;
    const { finalScore } = content.fleet.scorer.price({ kind, attack, defense, keywords, abilities: rated }, cost);
    return { index, card: { ...card, copies: listing.copies, score: finalScore }, cells, abilities };
  });
  return { catalogue, extras };
}
