import { guessCards } from '../../../abilities/perspective/sample.ts';
import type { TableView } from '../../../abilities/perspective/view.ts';
import { drawCard, layDeck } from '../../../abilities/play/movement.ts';
import type { Scope } from '../../../abilities/play/scope.ts';
import type { CardBasics } from '../../../core/cards.ts';
import { type Rng, shuffle } from '../../../core/rng.ts';
import type { CardIndex, Preset, Seat } from '../../../core/ruleset.ts';
import { plant } from '../../../core/trial.ts';
import { Urn } from '../../../core/urn.ts';
import type { Draft, SkirmishState } from '../state.ts';
import type { SkirmishTerms } from '../terms.ts';

/** Cards shown for each pick of a draft. */
const OFFERED = 3;

/** Where decks come from, and the opening hands. */
export class Dealer {
  readonly pool: readonly CardIndex[];
  /** The most cards that a deck can start with. */
  readonly largestDeck: number;
  /** Every copy of every card. */
  readonly #list: readonly CardIndex[];
  readonly #urn: Urn;
  readonly #drawn: Int32Array;

  constructor(
    private readonly terms: SkirmishTerms,
    cards: readonly CardBasics[],
    readonly presets: readonly Preset[],
  ) {
    const { decks, deckSize } = terms;
    const dealable = [...cards.keys()].filter((card) => cards[card].copies > 0);
    this.pool =
      decks === 'sheet' ? [...new Set(presets.flatMap((preset) => preset.cards))].sort((a, b) => a - b) : dealable;
    this.#list =
      decks === 'list' || decks === 'random'
        ? dealable.flatMap((card) => Array.from({ length: cards[card].copies }, () => card))
        : dealable;
    this.#urn = new Urn(this.#list);
    this.#drawn = new Int32Array(Math.min(this.#list.length, decks === 'draft' ? OFFERED : deckSize));
    this.largestDeck =
      decks === 'list'
        ? this.#list.length
        : presets.reduce((most, preset) => Math.max(most, preset.cards.length), deckSize);
  }

  /** How many cards each pick of a draft shows. */
  get offered(): number {
    return this.#drawn.length;
  }

  openDraft(rng: Rng): Draft {
    const offers: CardIndex[] = [];
    for (let round = 0; round < this.terms.deckSize; round++) {
      this.#urn.draw(rng, this.#drawn);
      for (const card of this.#drawn) offers.push(card);
    }
    return { offers, picked: [] };
  }

  offer({ offers, picked }: Draft): CardIndex[] {
    return offers.slice(picked.length * this.offered, (picked.length + 1) * this.offered);
  }

  #deckOf(state: SkirmishState, seat: Seat): readonly CardIndex[] {
    const { decks } = this.terms;
    if (decks === 'list') return this.#list;
    if (decks === 'sheet') return this.presets[state.presets[seat]].cards;
    if (decks === 'draft') return state.drafts[seat].picked;
    this.#urn.draw(state.table.rng, this.#drawn);
    return [...this.#drawn];
  }

  openingHand(seat: Seat): number {
    return this.terms.startingHand + (seat === 1 ? this.terms.secondPlayerCards : 0);
  }

  /** Shuffles both decks and draws the opening hands. */
  deal(scope: Scope, state: SkirmishState): void {
    const { table, trial } = state;
    for (let seat = 0; seat < 2; seat++) {
      const cards = shuffle(table.rng, this.#deckOf(state, seat).slice());
      if (trial?.seat === seat) plant(cards, trial, table.rng);
      layDeck(scope, seat, cards);
    }
    state.trial = undefined;
    for (let seat = 0; seat < 2; seat++) {
      for (let left = Math.min(this.openingHand(seat), table.sides[seat].deck.length); left > 0; left--)
        drawCard(scope, seat);
    }
  }

  /** Cards that a seat may be hiding. */
  guess(view: TableView, preset: number | undefined, seat: Seat, count: number, rng: Rng): CardIndex[] {
    const source = preset === undefined ? this.#list : this.presets[preset].cards;
    return guessCards(view.sides[seat], source, this.pool, count, rng);
  }
}
