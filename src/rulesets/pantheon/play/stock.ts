import { below, type Rng, shuffle } from '../../../core/rng.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import { belongsTo, type Content } from '../content.ts';
import { topTier } from '../terms.ts';

/** What runs with one set of mythologies can offer. Nothing ever runs out. */
export class Stock {
  /** By tier, from 0, which has none. */
  readonly tiers: readonly (readonly CardIndex[])[];
  readonly relics: readonly CardIndex[];
  /** The cards in order of tier, with the copies of all up to and including each. */
  readonly #cards: readonly CardIndex[];
  readonly #running: number[] = [];
  /** By tier: the copies of that tier and those below. */
  readonly #copies: number[] = [];

  constructor(
    private readonly content: Content,
    mythologies: number,
  ) {
    const { listings, terms } = content;
    const tiers = Array.from({ length: topTier(terms) + 1 }, (): CardIndex[] => []);
    const relics: CardIndex[] = [];
    for (const [card, listing] of listings.entries())
      if (listing.copies > 0 && belongsTo(listing, mythologies))
        (listing.relic ? relics : tiers[listing.tier]).push(card);
    let copies = 0;
    for (const cards of tiers) {
      for (const card of cards) {
        copies += listings[card].copies;
        this.#running.push(copies);
      }
      this.#copies.push(copies);
    }
    this.tiers = tiers;
    this.relics = relics;
    this.#cards = tiers.flat();
  }

  /** A card for a shop of that tier. */
  draw(rng: Rng, tier: number): CardIndex {
    const running = this.#running;
    const copy = below(rng, this.#copies[tier]);
    let low = 0;
    for (let high = running.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (running[middle] > copy) high = middle;
      else low = middle + 1;
    }
    return this.#cards[low];
  }

  #some(rng: Rng, cards: CardIndex[]): CardIndex[] {
    const count = Math.min(cards.length, this.content.terms.offerSize);
    return shuffle(rng, cards, count).slice(0, count);
  }

  /** Different cards of that tier, or of the nearest below it that has any. */
  offerCards(rng: Rng, tier: number): CardIndex[] {
    return this.#some(rng, [...(this.tiers.findLast((cards, at) => at <= tier && cards.length > 0) ?? [])]);
  }

  /** Different relics that a player at that tier lacks. There may be none. */
  offerRelics(rng: Rng, tier: number, held: readonly { readonly card: CardIndex }[]): CardIndex[] {
    const { listings } = this.content;
    return this.#some(
      rng,
      this.relics.filter((relic) => listings[relic].tier <= tier && !held.some(({ card }) => card === relic)),
    );
  }
}

/** With many mythologies there are too many sets of them to keep a stock for each. */
const MOST_KEPT = 256;

export class Stocks {
  readonly #kept = new Map<number, Stock>();

  constructor(private readonly content: Content) {}

  of(mythologies: number): Stock {
    let stock = this.#kept.get(mythologies);
    if (stock === undefined) {
      if (this.#kept.size === MOST_KEPT) this.#kept.clear();
      stock = new Stock(this.content, mythologies);
      this.#kept.set(mythologies, stock);
    }
    return stock;
  }
}
