import type { Catalogue } from '../../abilities/ability.ts';
import { redactTableEvent } from '../../abilities/perspective/events.ts';
import { Scope } from '../../abilities/play/scope.ts';
import { blankTable, cloneTable, playerOf, resetTable } from '../../abilities/play/table.ts';
import { defenseLeft, NOBODY } from '../../abilities/play/unit.ts';
import { unitWorth } from '../../abilities/worth/worth.ts';
import { below, makeRng, type Rng } from '../../core/rng.ts';
import type { CardIndex, Log, Move, Outcome, Preset, Ruleset, Seat, Seats, Setup, Viewer } from '../../core/ruleset.ts';
import { SKIRMISH_POLICIES, SkirmishSight } from './bots.ts';
import { choices, firstOf } from './moves.ts';
import { sampleSkirmish, viewSkirmish } from './perspective.ts';
import type { Dealer } from './play/dealer.ts';
import { findMoves } from './play/options.ts';
import { Turns } from './play/turns.ts';
import { DRAFTING, type SkirmishState } from './state.ts';
import type { SkirmishTerms } from './terms.ts';
import type { SkirmishEvent, SkirmishView } from './view.ts';
import { describeSkirmishEvent, labelSkirmishMove } from './words.ts';

const TEAMS = [0, 1];
/** Turns allowed beyond those it takes to draw both decks. */
const SPARE_TURNS = 200;

/** A duel of monsters and spells for two, who take turns to draw, play and attack. */
export class Skirmish implements Ruleset<SkirmishState, SkirmishView, SkirmishEvent, SkirmishSight> {
  readonly seats = 2;
  readonly deckSize = 0;
  readonly pool: readonly CardIndex[];
  readonly presets: readonly Preset[];
  readonly policies = SKIRMISH_POLICIES;
  /** Plays moves. A second scope looks at options, so that looking in mid-move, as a log may, disturbs nothing. */
  readonly #scope: Scope;
  readonly #onlooker: Scope;
  readonly #turns: Turns;

  constructor(
    readonly catalogue: Catalogue,
    readonly terms: SkirmishTerms,
    readonly dealer: Dealer,
  ) {
    this.pool = dealer.pool;
    this.presets = dealer.presets;
    const table = blankTable(TEAMS, 0, makeRng(''));
    this.#scope = new Scope(catalogue, table);
    this.#onlooker = new Scope(catalogue, table);
    this.#turns = new Turns(terms, this.#scope, 2 * dealer.largestDeck + SPARE_TURNS);
  }

  start(setup: Setup, rng: Rng, log?: Log<SkirmishEvent>, reuse?: SkirmishState): SkirmishState {
    const state = this.emptyState(rng, reuse);
    const { table } = state;
    state.trial = setup.trial;
    for (let seat = 0; seat < 2; seat++) {
      if (this.presets.length > 0) state.presets.push(setup.presets?.[seat] ?? below(table.rng, this.presets.length));
      if (this.terms.decks === 'draft') state.drafts.push(this.dealer.openDraft(table.rng));
    }
    if (state.drafts.length === 0) this.#begin(state, log);
    return state;
  }

  /** Two players, and no cards anywhere. */
  emptyState(rng: Rng, reuse?: SkirmishState): SkirmishState {
    const { startingHealth } = this.terms;
    const table =
      reuse === undefined ? blankTable(TEAMS, startingHealth, rng) : resetTable(reuse.table, startingHealth, rng);
    const state = {
      table,
      phase: DRAFTING,
      playsLeft: 0,
      actions: 0,
      effort: 0,
      attacker: NOBODY,
      defender: NOBODY,
      drafts: [],
      presets: [],
      trial: undefined,
      moves: undefined,
      outcome: undefined,
    };
    return reuse === undefined ? state : Object.assign(reuse, state);
  }

  #begin(state: SkirmishState, log?: Log<SkirmishEvent>): void {
    // The opening hands are one happening, which the first turn's event shows.
    this.dealer.deal(this.#scope.open(state.table), state);
    state.drafts = [];
    this.#scope.open(state.table, log);
    this.#turns.beginTurn(state, log);
    this.#turns.advance(state, log);
  }

  /** Plays on from a state that was set up by hand, until someone must move. */
  resume(state: SkirmishState, log?: Log<SkirmishEvent>): void {
    this.#scope.open(state.table, log);
    this.#turns.advance(state, log);
  }

  waiting({ table, phase, drafts, outcome }: SkirmishState): Seats {
    if (outcome !== undefined) return 0;
    if (phase !== DRAFTING) return 1 << (table.choice === undefined ? table.active : table.choice.seat);
    return +(drafts[0].picked.length < this.terms.deckSize) | (+(drafts[1].picked.length < this.terms.deckSize) << 1);
  }

  moves(state: SkirmishState): readonly Move[] {
    const { table } = state;
    if (state.phase === DRAFTING) return choices(this.dealer.offered);
    if (table.choice !== undefined) return choices(table.choice.options.length);
    return state.moves ?? findMoves(this.#onlooker.open(table), this.terms, state.playsLeft);
  }

  apply(state: SkirmishState, seat: Seat, move: Move, log?: Log<SkirmishEvent>): void {
    if (state.phase === DRAFTING) {
      this.#draft(state, seat, firstOf(move), log);
      return;
    }
    this.#scope.open(state.table, log);
    this.#turns.act(state, move);
    this.#turns.advance(state, log);
  }

  #draft(state: SkirmishState, seat: Seat, option: number, log?: Log<SkirmishEvent>): void {
    const draft = state.drafts[seat];
    const card = this.dealer.offer(draft)[option];
    draft.picked.push(card);
    log?.push({ type: 'drafted', seat, card });
    if (this.waiting(state) === 0) this.#begin(state, log);
  }

  outcome(state: SkirmishState): Outcome | undefined {
    return state.outcome;
  }

  turns(state: SkirmishState): number {
    return state.table.turn;
  }

  /** Health, with the board counted at what it is worth. */
  lead({ table }: SkirmishState, seat: Seat): number {
    const scope = this.#onlooker.open(table);
    const standing = (side: Seat): number =>
      table.sides[side].board.reduce((sum, unit) => sum + unitWorth(scope, unit), defenseLeft(playerOf(table, side)));
    return standing(seat) - standing(1 - seat);
  }

  clone(state: SkirmishState): SkirmishState {
    const { phase, playsLeft, actions, effort, presets, trial, moves, outcome } = state;
    const table = cloneTable(state.table);
    const [attacker, defender] = [state.attacker, state.defender].map((unit) => table.units[unit.id] ?? NOBODY);
    const drafts = state.drafts.map(({ offers, picked }) => ({ offers, picked: picked.slice() }));
    return { table, phase, playsLeft, actions, effort, attacker, defender, drafts, presets, trial, moves, outcome };
  }

  view(state: SkirmishState, viewer: Viewer): SkirmishView {
    return viewSkirmish(this, state, viewer);
  }

  redact(event: SkirmishEvent, viewer: Viewer): SkirmishEvent | undefined {
    if (event.type === 'drafted') return event.seat === viewer ? event : { ...event, card: null };
    return 'unit' in event ? redactTableEvent(event, viewer) : event;
  }

  sample(view: SkirmishView, rng: Rng): SkirmishState {
    return sampleSkirmish(this, view, rng);
  }

  sight(state: SkirmishState, seat: Seat): SkirmishSight {
    return new SkirmishSight(this, this.#onlooker, state, seat);
  }

  describe(event: SkirmishEvent, viewer: Viewer, names?: readonly string[]): string {
    return describeSkirmishEvent(this.catalogue, event, viewer, names ?? this.seats);
  }

  label(view: SkirmishView, move: Move): string {
    return labelSkirmishMove(this.catalogue, view, move);
  }

  cardsPlayed(event: SkirmishEvent): CardIndex[] {
    return event.type === 'played' && event.unit.card !== null ? [event.unit.card] : [];
  }

  playedBy(event: SkirmishEvent, seat: Seat): CardIndex[] {
    return event.type === 'played' && event.unit.seat === seat ? this.cardsPlayed(event) : [];
  }

  dealt({ table }: SkirmishState, seat: Seat): CardIndex[] {
    return table.sides[seat].hand.slice(0, this.dealer.openingHand(seat)).map((unit) => unit.card);
  }
}
