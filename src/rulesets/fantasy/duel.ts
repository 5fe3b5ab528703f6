import { below, copyRng, pick, type Rng, shuffle } from '../../core/rng.ts';
import type { CardIndex, Deal, Log, Move, Outcome, Ruleset, Seat, Seats, Setup, Viewer } from '../../core/ruleset.ts';
import { DRAW, WIN_FOR } from '../../core/ruleset.ts';
import type { FantasyFacts } from './content.ts';
import { DUEL_POLICIES, DuelSight } from './duel-bots.ts';
import { sampleDuel } from './duel-sample.ts';
import { blankState, cloneState, type DuelState, type DuelTerms, NO_MOVE } from './duel-state.ts';
import { type DuelEvent, type DuelView, duelMove, type HeldCard, slotOf, statOf } from './duel-view.ts';
import { describeDuelEvent, labelDuelMove } from './duel-words.ts';
import { findFairDeal } from './fair-deal.ts';
import { ValueTable } from './values.ts';

/** The stat duel: each round both players seal a card and a stat, and the higher value scores. */
export class Duel implements Ruleset<DuelState, DuelView, DuelEvent, DuelSight> {
  readonly seats = 2;
  readonly pool: readonly CardIndex[];
  readonly deckSize: number;
  readonly policies = DUEL_POLICIES;
  readonly printed: ValueTable;
  readonly #moves: readonly Move[];
  readonly #tables: (ValueTable | undefined)[];
  /** The pool while a deck is drawn from it, and the places disturbed; put back after each draw. */
  readonly #urn: Int32Array;
  readonly #disturbed: Int32Array;

  constructor(
    readonly facts: FantasyFacts,
    readonly terms: DuelTerms,
  ) {
    this.pool = terms.pool;
    this.deckSize = terms.deckSize;
    this.printed = new ValueTable(facts);
    this.#moves = Array.from({ length: terms.handSize }, (_, slot) =>
      facts.stats.map((_, stat) => duelMove(slot, stat)),
    ).flat();
    this.#tables = facts.environments.map(() => undefined);
    this.#urn = Int32Array.from(terms.pool);
    this.#disturbed = new Int32Array(terms.deckSize);
  }

  valuesIn(environment: number): ValueTable {
    this.#tables[environment] ??= new ValueTable(this.facts, this.facts.environments[environment]);
    return this.#tables[environment];
  }

  start(setup: Setup, rng: Rng, log?: Log<DuelEvent>, reuse?: DuelState): DuelState {
    const state = reuse ?? blankState(this.terms, rng);
    copyRng(rng, state.rng);
    for (let seat = 0; seat < 2; seat++) {
      const brought = setup.decks?.[seat];
      if (brought) state.cards.set(shuffle(state.rng, [...brought]), seat * this.deckSize);
      else this.#drawDeck(state, seat);
      state.points[seat] = 0;
      state.sealed[seat] = NO_MOVE;
    }
    state.environment = pick(state.rng, this.terms.environments);
    state.round = 0;
    state.outcome = undefined;
    log?.push({ type: 'environment', environment: state.environment });
    return state;
  }

  #drawDeck({ cards, rng }: DuelState, seat: Seat): void {
    const { deckSize, pool } = this;
    const urn = this.#urn;
    const disturbed = this.#disturbed;
    for (let place = 0; place < deckSize; place++) {
      const from = place + below(rng, urn.length - place);
      cards[seat * deckSize + place] = urn[from];
      urn[from] = urn[place];
      disturbed[place] = from;
    }
    for (let place = 0; place < deckSize; place++) urn[disturbed[place]] = pool[disturbed[place]];
  }

  waiting({ outcome, sealed }: DuelState): Seats {
    return outcome === undefined ? (sealed[0] === NO_MOVE ? 1 : 0) | (sealed[1] === NO_MOVE ? 2 : 0) : 0;
  }

  moves(): readonly Move[] {
    return this.#moves;
  }

  apply(state: DuelState, seat: Seat, move: Move, log?: Log<DuelEvent>): void {
    state.sealed[seat] = move;
    log?.push({ type: 'sealed', seat, move });
    if (state.sealed[1 - seat] !== NO_MOVE) this.#playRound(state, log);
  }

  #playRound(state: DuelState, log?: Log<DuelEvent>): void {
    const { cards, sealed, points, history, round } = state;
    const table = this.valuesIn(state.environment);
    const card0 = cards[slotOf(sealed[0])];
    const card1 = cards[this.deckSize + slotOf(sealed[1])];
    const stat0 = statOf(sealed[0]);
    const stat1 = statOf(sealed[1]);
    log?.push({
      type: 'revealed',
      round: round + 1,
      plays: [
        { ...this.#held(state, card0), stat: stat0 },
        { ...this.#held(state, card1), stat: stat1 },
      ],
    });

    const value0 = table.value(card0, stat0);
    const value1 = table.value(card1, stat1);
    points[0] += +(value0 > value1);
    points[1] += +(value1 > value0);
    log?.push({
      type: 'contest',
      cards: [card0, card1],
      stats: [stat0, stat1],
      values: [value0, value1],
      winner: value0 === value1 ? null : +(value1 > value0),
    });

    history[4 * round] = card0;
    history[4 * round + 1] = stat0;
    history[4 * round + 2] = card1;
    history[4 * round + 3] = stat1;
    this.#cycle(state, 0, card0);
    this.#cycle(state, 1, card1);
    state.round = round + 1;
    state.outcome = this.result(state);
    log?.push({ type: 'cycled' });
    if (state.outcome !== undefined) {
      log?.push({ type: 'ended', winner: state.outcome.drawn ? null : +(points[1] > points[0]), points: [...points] });
    }
  }

  /** Sends the played card to the back; all behind it step forward, so the queue's front joins the hand. */
  #cycle({ cards, sealed }: DuelState, seat: Seat, played: CardIndex): void {
    const first = seat * this.deckSize;
    const last = first + this.deckSize - 1;
    const gap = first + slotOf(sealed[seat]);
    // Starting at `gap` would make the loop's length unpredictable, which costs more than the extra copies.
    for (let at = first; at < last; at++) cards[at] = cards[at + +(at >= gap)];
    cards[last] = played;
    sealed[seat] = NO_MOVE;
  }

  /** The outcome that the rounds and points so far amount to. */
  result({ round, points }: DuelState): Outcome | undefined {
    const left = this.terms.rounds - round;
    if (left > 0 && !(this.terms.endsEarly && Math.abs(points[0] - points[1]) > left)) return undefined;
    return points[0] === points[1] ? DRAW : WIN_FOR[+(points[1] > points[0])];
  }

  outcome(state: DuelState): Outcome | undefined {
    return state.outcome;
  }

  turns(state: DuelState): number {
    return state.round;
  }

  lead({ points }: DuelState, seat: Seat): number {
    return points[seat] - points[1 - seat];
  }

  clone(state: DuelState): DuelState {
    return cloneState(state);
  }

  #held(state: DuelState, card: CardIndex): HeldCard {
    return { card, values: this.valuesIn(state.environment).values(card) };
  }

  view(state: DuelState, viewer: Viewer): DuelView {
    const { history, sealed, round } = state;
    const own = viewer === 'spectator' ? [] : this.dealt(state, viewer).map((card) => this.#held(state, card));
    return {
      viewer,
      round,
      rounds: this.terms.rounds,
      over: state.outcome !== undefined,
      environment: state.environment,
      points: [...state.points],
      ready: Array.from(sealed, (move) => move !== NO_MOVE),
      sealed: viewer === 'spectator' || sealed[viewer] === NO_MOVE ? null : sealed[viewer],
      hand: own.slice(0, this.terms.handSize),
      queue: own.slice(this.terms.handSize),
      history: Array.from({ length: round }, (_, past) =>
        [4 * past, 4 * past + 2].map((at) => ({ card: history[at], stat: history[at + 1] })),
      ),
    };
  }

  redact(event: DuelEvent, viewer: Viewer): DuelEvent {
    return event.type === 'sealed' && event.seat !== viewer ? { type: 'sealed', seat: event.seat, move: null } : event;
  }

  sample(view: DuelView, rng: Rng): DuelState {
    return sampleDuel(this, view, rng);
  }

  sight(state: DuelState, seat: Seat): DuelSight {
    return new DuelSight(this, state, seat);
  }

  describe(event: DuelEvent, viewer: Viewer): string {
    return describeDuelEvent(this.facts, event, viewer);
  }

  label(view: DuelView, move: Move): string {
    return labelDuelMove(this.facts, view, move);
  }

  /** The card takes a random place, and the deck's other cards are a random draw from the rest of the pool. */
  trial(state: DuelState, seat: Seat, card: CardIndex, holds: boolean, rng: Rng): void {
    const deck = state.cards.subarray(seat * this.deckSize, (seat + 1) * this.deckSize);
    const place = below(rng, this.deckSize);
    const dealtAt = deck.indexOf(card);
    if (dealtAt >= 0 && this.pool.length > this.deckSize) {
      let other = card;
      while (deck.includes(other)) other = pick(rng, this.pool);
      deck[dealtAt] = other;
    }
    // When the deck is the whole pool there is no other card to put in its place, and its impact is nil.
    if (holds && !deck.includes(card)) deck[place] = card;
  }

  dealt(state: DuelState, seat: Seat): CardIndex[] {
    return Array.from(state.cards.subarray(seat * this.deckSize, (seat + 1) * this.deckSize));
  }

  cardsPlayed(event: DuelEvent): readonly CardIndex[] {
    return event.type === 'revealed' ? event.plays.map(({ card }) => card) : [];
  }

  fairDeal(seat: Seat, deck: readonly CardIndex[] | undefined, rng: Rng): Deal {
    return findFairDeal(this, seat, deck, rng);
  }
}
