/** Where each seat's deck comes from. A colour is a place in `COLORS`. */
import { NO_CARD } from '../../../abilities/play/unit.ts';
import { COLORS } from '../../../core/looks/look.ts';
import { below, pick, type Rng, shuffle } from '../../../core/rng.ts';
import type { CardIndex } from '../../../core/ruleset.ts';
import { Urn } from '../../../core/urn.ts';
import type { Content } from '../content.ts';
import { colorsOf } from '../dialect.ts';
import { type Need, needsOf } from './energy.ts';

/** How many cards that make a second colour come with a card that needs it. */
const SUPPORT = 4;

/** What a seat starts with. */
export interface Supply {
  /** Shuffled. Its top is its end. */
  readonly deck: CardIndex[];
  readonly flagship: CardIndex;
  readonly color: number;
  readonly preset: number | null;
}

export class Dealer {
  readonly pool: readonly CardIndex[];
  /** By card of the game: the coloured parts of its price. */
  readonly needs: readonly (readonly Need[])[];
  readonly #content: Content;
  /** By starter deck: its colour. */
  readonly #colors: readonly number[];
  /** By a deck's colour and then by another: the cards that the deck can pay for and that make the other. */
  readonly #makers: readonly (readonly (readonly CardIndex[])[])[];
  /** By a deck's colour: the cards that may be swapped into it. */
  readonly #wild: readonly (readonly CardIndex[])[];
  /** Every copy of every card, in a game with no starter decks. */
  readonly #urn: Urn;
  readonly #drawn: Int32Array;

  constructor(content: Content) {
    const { cards, catalogue, starters, terms } = content;
    this.#content = content;
    this.needs = cards.map(({ look }) => needsOf(look.price ?? []));
    this.#colors = starters.map((starter) => this.colorOf(starter.cards, this.needs));
    const dealable = [...cards.keys()].filter((card) => cards[card].copies > 0);
    const making = COLORS.map((made) =>
      dealable.filter((card) => catalogue.cards[card].bindings.some(({ ability }) => ability.effect.makes === made)),
    );
    this.#makers = COLORS.map((_, home) =>
      making.map((makers) => makers.filter((card) => this.needs[card].every(({ color }) => color === home))),
    );
    this.#wild = COLORS.map((_, home) => dealable.filter((card) => this.#suits(card, home)));
    const wild = terms.wildCards > 0 ? this.#colors.flatMap((home) => this.#wild[home]) : [];
    const dealt = new Set([...starters.flatMap((starter) => starter.cards), ...wild]);
    this.pool = starters.length === 0 ? dealable : dealable.filter((card) => dealt.has(card));
    const list =
      starters.length > 0
        ? []
        : dealable.flatMap((card) => new Array(Math.min(terms.mostCopies, cards[card].copies)).fill(card));
    this.#urn = new Urn(list);
    this.#drawn = new Int32Array(Math.min(list.length, terms.smallestDeck));
  }

  /** Whether a card is of no colour, or of the deck's and otherwise only of colours that it can make. */
  #suits(card: CardIndex, home: number): boolean {
    const needs = this.needs[card];
    const { colors } = this.#content.cards[card].look;
    const belongs = needs.length + colors.length === 0 || colors.includes(COLORS[home]) || needs[0]?.color === home;
    return belongs && needs.every(({ color }) => color === home || this.#makers[home][color].length > 0);
  }

  /** The colour that a deck asks for most; on a tie, the earlier faction's. */
  colorOf(deck: readonly CardIndex[], needs: readonly (readonly Need[])[]): number {
    const asked = COLORS.map(() => 0);
    for (const card of deck) for (const { color, amount } of needs[card]) asked[color] += amount;
    const colors = colorsOf(this.#content.factions).map((color) => COLORS.indexOf(color));
    return colors.reduce((best, color) => (asked[color] > asked[best] ? color : best));
  }

  /** What a seat whose deck is not known may be hiding. */
  likely(preset: number | null, color: number): readonly CardIndex[] {
    const wild = this.#wild[color].length > 0 ? this.#wild[color] : this.pool;
    return preset === null ? wild : this.#content.starters[preset].cards;
  }

  starter(preset: number, rng: Rng): Supply {
    const { cards, flagship } = this.#content.starters[preset];
    return { deck: shuffle(rng, cards.slice()), flagship, color: this.#colors[preset], preset };
  }

  /** A deck at random. With a card that is on trial, it is one that can pay for that card. */
  random(rng: Rng, onTrial: CardIndex = NO_CARD): Supply {
    const { starters, terms } = this.#content;
    if (starters.length === 0) {
      this.#urn.draw(rng, this.#drawn);
      const deck = [...this.#drawn];
      const color = this.needs[onTrial]?.[0]?.color ?? this.colorOf(deck, this.needs);
      return { deck, flagship: NO_CARD, color, preset: null };
    }
    const preset = onTrial === NO_CARD ? below(rng, starters.length) : pick(rng, this.#hosts(onTrial));
    const { cards, flagship } = starters[preset];
    const color = this.#colors[preset];
    const wild = this.#wild[color];
    const swapped = onTrial === NO_CARD ? [] : this.#support(onTrial, color, rng);
    for (let left = wild.length > 0 ? terms.wildCards : 0; left > 0; left--) {
      const card = pick(rng, wild);
      swapped.push(card);
      if (this.needs[card].length > 1) swapped.push(...this.#support(card, color, rng));
    }
    const count = Math.min(swapped.length, cards.length);
    const deck = shuffle(rng, cards.slice(), count);
    for (let at = 0; at < count; at++) deck[at] = swapped[at];
    return { deck: shuffle(rng, deck), flagship, color, preset };
  }

  /** The starter decks that hold a card or suit it. Every card of the pool has one. */
  #hosts(card: CardIndex): number[] {
    const { starters } = this.#content;
    return [...starters.keys()].filter(
      (at) => this.#suits(card, this.#colors[at]) || starters[at].cards.includes(card),
    );
  }

  #support(card: CardIndex, home: number, rng: Rng): CardIndex[] {
    return this.needs[card].flatMap(({ color }) => {
      const makers = color === home ? [] : this.#makers[home][color];
      return makers.length === 0 ? [] : Array.from({ length: SUPPORT }, () => pick(rng, makers));
    });
  }
}
