/** Compiles the cards that loadouts add to one match, which `kit.ts` has numbered. */

import type { Binding, Catalogue } from '../../abilities/ability.ts';
import type { Library } from '../../abilities/expressions/terms.ts';
import { keywordBits } from '../../abilities/keywords.ts';
import { NOBODY } from '../../abilities/play/unit.ts';
import { type Abilities, abilitiesOf, MOST_ABILITIES_ON_A_CARD } from '../../abilities/reading/card-abilities.ts';
import { compileCard, printedUnit, readAbilities, usageOf } from '../../abilities/reading/catalogue.ts';
import { makeLibrary, wordsOf } from '../../abilities/reading/library.ts';
import { ABILITY_COLUMNS } from '../../abilities/reading/row.ts';
import { appraiser } from '../../abilities/worth/score.ts';
import { readCardBasics } from '../../core/cards.ts';
import { InputError } from '../../core/errors.ts';
import { Sheet } from '../../core/reading/sheet.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { isError, type Problem } from '../../core/source.ts';
import { fold } from '../../core/words.ts';
import { type Content, publish } from './content.ts';
import type { Cells } from './fleet/types.ts';
import { type ExtraRows, roleOf } from './kit.ts';
import { MERCENARY_FLAGS } from './play/base.ts';
import { gaugesWorth } from './play/gauges.ts';
import { ARMADA_CARD_COLUMNS, checkAbilities, type Listing, readListing } from './reading/cards.ts';
import { raterOf } from './score/rating.ts';
import type { ExtraCard } from './view.ts';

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
    const { version, mercenary } = roleOf(content, index, base);
    const { words, flags, ...rest } = listing.particulars as NonNullable<Listing['particulars']>;
    // To a filter, a version of a card is that card.
    const { id, name } = wordsOf(base !== null && (version || mercenary) ? this.cards[base] : listing);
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
