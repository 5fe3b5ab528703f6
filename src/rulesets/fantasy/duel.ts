import { below, copyRng, pick, type Rng, shuffle } from '../../core/rng.ts';
import type {
  CardIndex,
  Deal,
  Log,
  Move,
  Outcome,
  RoundResult,
  Ruleset,
  Seat,
  Seats,
  Setup,
  Trial,
  Viewer,
} from '../../core/ruleset.ts';
import { DRAW, roundFor, WIN_FOR } from '../../core/ruleset.ts';
import { Urn } from '../../core/urn.ts';
import type { FantasyFacts } from './content.ts';
import { DUEL_POLICIES, DuelSight } from './duel-bots.ts';
import { sampleDuel } from './duel-sample.ts';
import {
  blankState,
  cloneState,
  cycle,
  type Duellist,
  type DuelState,
  type DuelTerms,
  NO_MOVE,
  packHand,
  placeInHand,
  playerAt,
  sealedPlace,
} from './duel-state.ts';
import { type DuelEvent, type DuelView, duelMove, type HeldCard, slotOf, statOf } from './duel-view.ts';
import { describeDuelEvent, labelDuelMove } from './duel-words.ts';
import { findFairDeal } from './fair-deal.ts';
import { ValueTable } from './values.ts';

const playersOf = (state: DuelState): Duellist[] => [state.first, state.second];
const sealedCard = (player: Duellist): CardIndex => player.deck[sealedPlace(player)];

function contestEvent(state: DuelState, table: ValueTable): DuelEvent {
  const players = playersOf(state);
  const values = players.map((player) => table.values(sealedCard(player))[statOf(player.sealed)]);
  const winner = values[0] === values[1] ? null : +(values[1] > values[0]);
  return {
    type: 'contest',
    cards: players.map(sealedCard),
    stats: players.map(({ sealed }) => statOf(sealed)),
    values,
    winner,
  };
}

function logRoundEnd({ outcome, first, second }: DuelState, log: Log<DuelEvent>): void {
  log.push({ type: 'cycled' });
  const points = [first.points, second.points];
  if (outcome !== undefined)
    log.push({ type: 'ended', winner: outcome.drawn ? null : +(points[1] > points[0]), points });
}

/** The stat duel: each round both players seal a card and a stat, and the higher value scores. */
export class Duel implements Ruleset<DuelState, DuelView, DuelEvent, DuelSight> {
  readonly seats = 2;
  readonly pool: readonly CardIndex[];
  readonly deckSize: number;
  readonly policies = DUEL_POLICIES;
  readonly printed: ValueTable;
  readonly #queueSize: number;
  readonly #moves: readonly Move[];
  readonly #tables: (ValueTable | undefined)[];
  readonly #openingHand: number;
  readonly #urn: Urn;

  constructor(
    readonly facts: FantasyFacts,
    readonly terms: DuelTerms,
  ) {
    this.pool = terms.pool;
    this.deckSize = terms.deckSize;
    this.#queueSize = terms.deckSize - terms.handSize;
    this.printed = new ValueTable(facts);
    this.#moves = Array.from({ length: terms.handSize }, (_, slot) =>
      facts.stats.map((_, stat) => duelMove(slot, stat)),
    ).flat();
    this.#tables = facts.environments.map(() => undefined);
    this.#openingHand = packHand([...Array(terms.handSize).keys()]);
    this.#urn = new Urn(terms.pool);
  }

  valuesIn(environment: number): ValueTable {
    this.#tables[environment] ??= new ValueTable(this.facts, this.facts.environments[environment]);
    return this.#tables[environment];
  }

  start(setup: Setup, rng: Rng, log?: Log<DuelEvent>, reuse?: DuelState): DuelState {
    const state = reuse ?? blankState(this.terms, rng);
    copyRng(rng, state.rng);
    this.#deal(state.first, setup.decks?.[0], state.rng);
    this.#deal(state.second, setup.decks?.[1], state.rng);
    state.environment = pick(state.rng, this.terms.environments);
    if (setup.trial !== undefined) this.#plant(state, setup.trial);
    state.round = 0;
    state.outcome = undefined;
    log?.push({ type: 'environment', environment: state.environment });
    return state;
  }

  #deal(player: Duellist, brought: readonly CardIndex[] | null | undefined, rng: Rng): void {
    if (brought) player.deck.set(shuffle(rng, [...brought]));
    else this.#urn.draw(rng, player.deck);
    player.hand = this.#openingHand;
    for (let at = 0; at < this.#queueSize; at++) player.line[at] = duelMove(this.terms.handSize + at, 0);
    player.points = 0;
    player.sealed = NO_MOVE;
  }

  waiting({ outcome, first, second }: DuelState): Seats {
    return outcome === undefined ? +(first.sealed === NO_MOVE) | (+(second.sealed === NO_MOVE) << 1) : 0;
  }

  moves(): readonly Move[] {
    return this.#moves;
  }

  apply(state: DuelState, seat: Seat, move: Move, log?: Log<DuelEvent>): void {
    playerAt(state, seat).sealed = move;
    log?.push({ type: 'sealed', seat, move });
    if (state.first.sealed !== NO_MOVE && state.second.sealed !== NO_MOVE) this.#playRound(state, log);
  }

  #playRound(state: DuelState, log?: Log<DuelEvent>): void {
    const { first, second, round } = state;
    const table = this.valuesIn(state.environment);
    log?.push(this.#revealed(state));

    const firstRank = table.rank(sealedCard(first), statOf(first.sealed));
    const secondRank = table.rank(sealedCard(second), statOf(second.sealed));
    first.points += +(firstRank > secondRank);
    second.points += +(secondRank > firstRank);
    log?.push(contestEvent(state, table));

    cycle(first, round, this.terms.handSize, this.#queueSize);
    cycle(second, round, this.terms.handSize, this.#queueSize);
    state.round = round + 1;
    state.outcome = this.result(state);
    if (log) logRoundEnd(state, log);
  }

  #revealed(state: DuelState): DuelEvent {
    const plays = playersOf(state).map((player) => ({
      ...this.#held(state, sealedCard(player)),
      stat: statOf(player.sealed),
    }));
    return { type: 'revealed', round: state.round + 1, plays };
  }

  /** The outcome that the rounds and points so far amount to. */
  result({ round, first, second }: DuelState): Outcome | undefined {
    const left = this.terms.rounds - round;
    if (left > 0 && !this.terms.endsEarly) return undefined;
    const lead = first.points - second.points;
    if (left > 0 && Math.abs(lead) <= left) return undefined;
    return lead === 0 ? DRAW : WIN_FOR[+(lead < 0)];
  }

  outcome(state: DuelState): Outcome | undefined {
    return state.outcome;
  }

  turns(state: DuelState): number {
    return state.round;
  }

  lead(state: DuelState, seat: Seat): number {
    return playerAt(state, seat).points - playerAt(state, 1 - seat).points;
  }

  clone(state: DuelState): DuelState {
    return cloneState(state);
  }

  #held(state: DuelState, card: CardIndex): HeldCard {
    return { card, values: this.valuesIn(state.environment).values(card) };
  }

  view(state: DuelState, viewer: Viewer): DuelView {
    const { round } = state;
    const players = playersOf(state);
    const own =
      viewer === 'spectator'
        ? []
        : this.order(state, viewer).map((place) => this.#held(state, players[viewer].deck[place]));
    return {
      viewer,
      round,
      rounds: this.terms.rounds,
      over: state.outcome !== undefined,
      environment: state.environment,
      points: players.map(({ points }) => points),
      ready: players.map(({ sealed }) => sealed !== NO_MOVE),
      sealed: viewer === 'spectator' || players[viewer].sealed === NO_MOVE ? null : players[viewer].sealed,
      hand: own.slice(0, this.terms.handSize),
      queue: own.slice(this.terms.handSize),
      history: Array.from({ length: round }, (_, past) =>
        players.map(({ deck, line }) => ({
          card: deck[slotOf(line[this.#queueSize + past])],
          stat: statOf(line[this.#queueSize + past]),
        })),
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
  #plant(state: DuelState, { seat, card, holds }: Trial): void {
    const { rng } = state;
    const { deck } = playerAt(state, seat);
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
    return [...playerAt(state, seat).deck];
  }

  /** A seat's places in the order they stand now: the hand, then the queue. */
  order(state: DuelState, seat: Seat): number[] {
    const player = playerAt(state, seat);
    const hand = Array.from({ length: this.terms.handSize }, (_, slot) => placeInHand(player, slot));
    return [...hand, ...player.line.subarray(state.round, state.round + this.#queueSize).map(slotOf)];
  }

  cardsPlayed(event: DuelEvent): readonly CardIndex[] {
    return event.type === 'revealed' ? event.plays.map(({ card }) => card) : [];
  }

  playedBy(event: DuelEvent, seat: Seat): readonly CardIndex[] {
    return event.type === 'revealed' ? [event.plays[seat].card] : [];
  }

  roundResult(event: DuelEvent, seat: Seat): RoundResult | undefined {
    return event.type === 'contest' ? roundFor(event.cards, event.winner, seat) : undefined;
  }

  fairDeal(seat: Seat, deck: readonly CardIndex[] | undefined, rng: Rng): Deal {
    return findFairDeal(this, seat, deck, rng);
  }
}
