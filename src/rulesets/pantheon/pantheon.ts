import { Scope } from '../../abilities/play/scope.ts';
import { blankTable, cloneTable } from '../../abilities/play/table.ts';
import { makeRng, type Rng } from '../../core/rng.ts';
import type { CardIndex, Log, Move, Outcome, Ruleset, Seat, Seats, Setup } from '../../core/ruleset.ts';
import { Judge } from './bots/judge.ts';
import { PANTHEON_POLICIES } from './bots/policies.ts';
import type { PantheonSight } from './bots/style.ts';
import type { Content, Level } from './content.ts';
import { countRunFacts, groupsOfRun } from './facts.ts';
import { sampleRun, viewRun } from './perspective.ts';
import { Enemies } from './play/enemies.ts';
import { openRun } from './play/opening.ts';
import { findMoves } from './play/options.ts';
import { Surveyor } from './play/route.ts';
import { Stocks } from './play/stock.ts';
import { Turns } from './play/turns.ts';
import { livesOf, type PantheonState } from './state.ts';
import type { PantheonEvent, PantheonView } from './view.ts';
import { describeRunEvent, labelRunMove } from './words.ts';

/** A run for one player at one level: a shop between fights, along a route to the last boss. */
export class Pantheon implements Ruleset<PantheonState, PantheonView, PantheonEvent, PantheonSight> {
  readonly seats = 1;
  readonly deckSize = 0;
  readonly slowness = 160;
  /** Relics too. */
  readonly pool: readonly CardIndex[];
  readonly policies = PANTHEON_POLICIES;
  readonly stocks: Stocks;
  readonly enemies: Enemies;
  readonly surveyor: Surveyor;
  readonly #scope: Scope;
  readonly #turns: Turns;
  #judge: Judge | undefined;

  constructor(
    readonly content: Content,
    readonly level: Level,
  ) {
    this.pool = content.listings.flatMap(({ copies }, card) => (copies > 0 ? card : []));
    this.stocks = new Stocks(content);
    this.enemies = new Enemies(content, level);
    this.surveyor = new Surveyor(content);
    this.#scope = new Scope(content.catalogue, blankTable([0, 1], 0, makeRng('')));
    this.#turns = new Turns(content, level, this.enemies, this.stocks, this.#scope);
  }

  kinOf(card: CardIndex): string {
    const { relic, tier } = this.content.listings[card];
    return `${relic ? 'relic' : 'card'} ${tier}`;
  }

  start(setup: Setup, rng: Rng, log?: Log<PantheonEvent>, reuse?: PantheonState): PantheonState {
    const state = openRun(this, rng, setup.trial, reuse);
    this.resume(state, log);
    return state;
  }

  /** Plays on from a state that was set up by hand, until the player must move. */
  resume(state: PantheonState, log?: Log<PantheonEvent>): void {
    this.#scope.open(state.table, log);
    this.#turns.advance(state, log);
  }

  waiting({ outcome }: PantheonState): Seats {
    return outcome === undefined ? 1 : 0;
  }

  moves(state: PantheonState): readonly Move[] {
    return findMoves(state, this.content.terms);
  }

  apply(state: PantheonState, _seat: Seat, move: Move, log?: Log<PantheonEvent>): void {
    this.#scope.open(state.table, log);
    this.#turns.act(state, move, log);
    this.#turns.advance(state, log);
  }

  outcome(state: PantheonState): Outcome | undefined {
    return state.outcome;
  }

  turns(state: PantheonState): number {
    return state.table.turn;
  }

  /** Lives left; in a run that was lost, the fights that were still to win, below 0. */
  lead(state: PantheonState): number {
    return state.outcome?.winners === 0 ? state.path.length - state.route.length - 1 : livesOf(state);
  }

  clone(state: PantheonState): PantheonState {
    return { ...state, table: cloneTable(state.table), path: state.path.slice(), results: state.results.slice() };
  }

  view(state: PantheonState): PantheonView {
    return viewRun(this, state, this.#turns.fightOf(state));
  }

  redact(event: PantheonEvent): PantheonEvent {
    return event;
  }

  sample(view: PantheonView, rng: Rng): PantheonState {
    return sampleRun(this, view, rng);
  }

  sight(state: PantheonState): PantheonSight {
    this.#judge ??= new Judge(this.content);
    return { game: this, state, judge: this.#judge };
  }

  describe(event: PantheonEvent): string {
    return describeRunEvent(this.content, event);
  }

  label(view: PantheonView, move: Move): string {
    return labelRunMove(this.content, view, move);
  }

  /** A relic is played by being taken. */
  cardsPlayed(event: PantheonEvent): CardIndex[] {
    if (event.type === 'taken') return event.kind === 'relic' ? [event.card] : [];
    return event.type === 'played' && event.unit.card !== null ? [event.unit.card] : [];
  }

  playedBy(event: PantheonEvent): CardIndex[] {
    return this.cardsPlayed(event);
  }

  countFacts(events: readonly PantheonEvent[]): Record<string, number> {
    return countRunFacts(this.content, events);
  }

  groupsOf(view: PantheonView): Record<string, string[]> {
    return groupsOfRun(this.content, this.level, view);
  }

  built({ table }: PantheonState): CardIndex[] {
    return table.sides[0].board.map(({ card }) => card);
  }

  /** A run starts with no cards. */
  dealt(): CardIndex[] {
    return [];
  }
}
