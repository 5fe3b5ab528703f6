import type { Catalogue } from '../../../abilities/ability.ts';
import { redactTableEvent } from '../../../abilities/perspective/events.ts';
import { narrate } from '../../../abilities/text/narrate.ts';
import { below, copyRng, forkRng, pick, type Rng } from '../../../core/rng.ts';
import type {
  CardIndex,
  Deal,
  Log,
  Move,
  Outcome,
  Policies,
  RoundResult,
  Ruleset,
  Seat,
  Seats,
  Setup,
  Viewer,
} from '../../../core/ruleset.ts';
import { DRAW, roundFor, WIN_FOR } from '../../../core/ruleset.ts';
import { Rating } from '../adventure/rating.ts';
import { Stage } from '../adventure/stage.ts';
import type { FantasyFacts } from '../content.ts';
import { ValueTable } from '../values.ts';
import { DUEL_POLICIES, DuelSight, STAGED_POLICIES } from './bots.ts';
import { Dealer } from './dealer.ts';
import { contestEvent, logRoundEnd, logSealing, revealedEvent } from './events.ts';
import { findFairDeal } from './fair-deal.ts';
import { viewDuel } from './perspective.ts';
import { sampleDuel } from './sample.ts';
import {
  blankState,
  cloneState,
  cycle,
  type DuelState,
  type DuelTerms,
  NO_MOVE,
  placeInHand,
  playerAt,
  type StagedState,
  sealedPlace,
} from './state.ts';
import { type DuelEvent, type DuelView, duelMove, slotOf, statOf } from './view.ts';
import { describeDuelEvent, labelDuelMove } from './words.ts';

/** The stat duel: each round both players seal a card and a stat, and the higher value scores. */
export class Duel implements Ruleset<DuelState, DuelView, DuelEvent, DuelSight> {
  readonly seats = 2;
  readonly pool: readonly CardIndex[];
  readonly deckSize: number;
  readonly policies: Policies<DuelSight>;
  /** Present where cards have abilities, or both named stats count on both cards. Otherwise a round is one look-up. */
  readonly stage: Stage | undefined;
  readonly rating: Rating | undefined;
  readonly printed: ValueTable;
  private readonly queueSize: number;
  /** The first round, counted from 0, whose end can be the match's. */
  private readonly mayEndAfter: number;
  private readonly allMoves: readonly Move[];
  private readonly tables: (ValueTable | undefined)[];
  private readonly lastSlot: number;
  private readonly dealer: Dealer;

  constructor(
    readonly facts: FantasyFacts,
    readonly terms: DuelTerms,
    catalogue?: Catalogue,
  ) {
    this.stage = catalogue && new Stage(catalogue, facts, terms);
    this.rating = this.stage && new Rating(this.stage, facts, terms);
    this.policies = catalogue === undefined ? DUEL_POLICIES : STAGED_POLICIES;
    this.pool = terms.pool;
    this.deckSize = terms.deckSize;
    this.queueSize = terms.deckSize - terms.handSize;
    this.mayEndAfter = terms.endsEarly || catalogue !== undefined ? 0 : terms.rounds - 1;
    this.printed = new ValueTable(facts);
    this.allMoves = Array.from({ length: terms.handSize }, (_, slot) =>
      facts.stats.map((_, stat) => duelMove(slot, stat)),
    ).flat();
    this.tables = facts.environments.map(() => undefined);
    this.lastSlot = terms.handSize - 1;
    this.dealer = new Dealer(terms);
  }

  valuesIn(environment: number): ValueTable {
    return this.tables[environment] ?? this.#tabulate(environment);
  }

  #tabulate(environment: number): ValueTable {
    this.tables[environment] = new ValueTable(this.facts, this.facts.environments[environment]);
    return this.tables[environment];
  }

  start(setup: Setup, rng: Rng, log?: Log<DuelEvent>, reuse?: DuelState): DuelState {
    const state = reuse ?? blankState(this.terms, rng);
    copyRng(rng, state.rng);
    this.dealer.deal(state.first, setup.decks?.[0], state.rng);
    this.dealer.deal(state.second, setup.decks?.[1], state.rng);
    state.environment = pick(state.rng, this.terms.environments);
    state.nextEnvironment = state.environment;
    // A trial may draw more or fewer numbers, so whatever else is random is settled before it.
    const later = this.stage && forkRng(state.rng);
    if (setup.trial !== undefined) this.dealer.plant(state, setup.trial);
    if (later !== undefined) this.setStage(state, later);
    state.round = 0;
    state.outcome = undefined;
    log?.push({ type: 'environment', environment: state.environment });
    return state;
  }

  /** Draws the next environment and lays the table, with `rng` as the state's stream from here on. */
  setStage(state: DuelState, rng: Rng): void {
    copyRng(rng, state.rng);
    this.#foretell(state);
    this.stage?.set(state);
  }

  #foretell(state: DuelState): void {
    const { environments } = this.terms;
    const step = 1 + below(state.rng, environments.length - 1);
    state.nextEnvironment = environments[(environments.indexOf(state.environment) + step) % environments.length];
  }

  waiting({ outcome, first, second }: DuelState): Seats {
    return outcome === undefined ? +(first.sealed === NO_MOVE) | (+(second.sealed === NO_MOVE) << 1) : 0;
  }

  moves(): readonly Move[] {
    return this.allMoves;
  }

  apply(state: DuelState, seat: Seat, move: Move, log?: Log<DuelEvent>): void {
    const { first, second } = state;
    (seat === 0 ? first : second).sealed = move;
    if (log !== undefined) logSealing(log, seat, move);
    if ((first.sealed | second.sealed) !== NO_MOVE) this.#playRound(state, log);
  }

  /**
   * A whole round is one method on purpose. At over 460 bytes of bytecode it is too long for V8 to inline, so it is
   * compiled by itself with all its helpers folded in. Any shorter, some stay calls, and Classic runs a quarter slower.
   */
  #playRound(state: DuelState, log?: Log<DuelEvent>): void {
    const { first, second, round } = state;
    let changes = false;
    if (this.stage === undefined) {
      const table = this.valuesIn(state.environment);
      log?.push(revealedEvent(this, state));
      const lead =
        table.rank(first.deck[sealedPlace(first)], statOf(first.sealed)) -
        table.rank(second.deck[sealedPlace(second)], statOf(second.sealed));
      first.points = (first.points + ((0 - lead) >>> 31)) | 0;
      second.points = (second.points + (lead >>> 31)) | 0;
      log?.push(contestEvent(state, table));
    } else {
      const { environmentLasts, rounds } = this.terms;
      this.stage.reveal(state as StagedState, log);
      log?.push(revealedEvent(this, state));
      this.stage.play(state as StagedState, log);
      changes = (round + 1) % environmentLasts === 0 && round + 1 < rounds;
    }
    if (changes) {
      state.environment = state.nextEnvironment;
      this.#foretell(state);
    }

    const back = (round + this.queueSize) | 0;
    cycle(first, round, back, this.lastSlot);
    cycle(second, round, back, this.lastSlot);
    state.round = round + 1;
    if (round >= this.mayEndAfter) state.outcome = this.result(state);
    if (log !== undefined) logRoundEnd(log, state, changes);
  }

  /** The outcome that the rounds and points so far amount to. */
  result({ round, first, second, table }: DuelState): Outcome | undefined {
    if (table?.aborted !== undefined) return { winners: 0, drawn: true, aborted: table.aborted };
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

  view(state: DuelState, viewer: Viewer): DuelView {
    return viewDuel(this, state, viewer);
  }

  redact(event: DuelEvent, viewer: Viewer): DuelEvent | undefined {
    // Unlike a deck, a queue is open to its owner.
    if ('unit' in event) return event.unit.seat === viewer ? event : redactTableEvent(event, viewer);
    return event.type === 'sealed' && event.seat !== viewer ? { type: 'sealed', seat: event.seat, move: null } : event;
  }

  sample(view: DuelView, rng: Rng): DuelState {
    return sampleDuel(this, view, rng);
  }

  sight(state: DuelState, seat: Seat): DuelSight {
    return new DuelSight(this, state, seat);
  }

  describe(event: DuelEvent, viewer: Viewer, names?: readonly string[]): string {
    if (!('unit' in event)) return describeDuelEvent(this.facts, event, viewer, names ?? this.seats);
    return this.stage === undefined ? '' : narrate(this.stage.catalogue, event, viewer, names ?? this.seats);
  }

  label(view: DuelView, move: Move): string {
    return labelDuelMove(this.facts, view, move);
  }

  dealt(state: DuelState, seat: Seat): CardIndex[] {
    return [...playerAt(state, seat).deck];
  }

  /** A seat's places in the order they stand now: the hand, then the queue. */
  order(state: DuelState, seat: Seat): number[] {
    const player = playerAt(state, seat);
    const places: number[] = [];
    for (let slot = 0; slot < this.terms.handSize; slot++) places.push(placeInHand(player, slot));
    for (let at = 0; at < this.queueSize; at++) places.push(slotOf(player.line[state.round + at]));
    return places;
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
