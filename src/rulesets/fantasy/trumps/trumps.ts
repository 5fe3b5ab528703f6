import { below, copyRng, pick, type Rng } from '../../../core/rng.ts';
import type { CardIndex, Log, Move, Outcome, Ruleset, Seat, Seats, Setup, Viewer } from '../../../core/ruleset.ts';
import { DRAW, type RoundResult, roundFor, WIN_FOR } from '../../../core/ruleset.ts';
import type { FantasyFacts } from '../content.ts';
import { TRUMPS_POLICIES, TrumpsSight } from './bots.ts';
import { Pack } from './pack.ts';
import { sampleTrumps } from './sample.ts';
import { blankState, cloneState, held, listOf, moveTop, restock, type TrumpsState, topOf } from './state.ts';
import type { Showdown, TrumpsEvent, TrumpsView } from './view.ts';
import { describeTrumpsEvent, exactValue } from './words.ts';

export interface TrumpsTerms {
  /** In sheet order, with two copies or more among them. */
  readonly pool: readonly CardIndex[];
  /** Places in the game's `environments`; may be empty. */
  readonly environments: readonly number[];
  /** After this many rounds, most cards wins. */
  readonly roundLimit: number;
}

function endedEvent({ players }: TrumpsState): TrumpsEvent {
  const sizes = players.map(held);
  const winner = sizes[0] === sizes[1] ? null : +(sizes[1] > sizes[0]);
  return { type: 'ended', winner, sizes, atLimit: !sizes.includes(0) };
}

/** The leader calls a stat on their top card. The better value takes both cards and the lead; a tie feeds the pot. */
export class Trumps implements Ruleset<TrumpsState, TrumpsView, TrumpsEvent, TrumpsSight> {
  readonly seats = 2;
  readonly deckSize = 0;
  readonly pool: readonly CardIndex[];
  readonly policies = TRUMPS_POLICIES;
  readonly pack: Pack;
  readonly #moves: readonly Move[];

  constructor(
    readonly facts: Omit<FantasyFacts, 'environments'>,
    readonly terms: TrumpsTerms,
  ) {
    this.pool = terms.pool;
    this.pack = new Pack(facts, terms.pool, terms.roundLimit);
    this.#moves = [...facts.stats.keys()];
  }

  start(setup: Setup, rng: Rng, log?: Log<TrumpsEvent>, reuse?: TrumpsState): TrumpsState {
    const { each, inPlay } = this.pack;
    const { environments } = this.terms;
    const state = reuse ?? blankState(inPlay, rng);
    const { players, pot } = state;
    copyRng(rng, state.rng);
    const dealt = this.pack.deal(state.rng, setup.trial);
    for (let seat = 0; seat < 2; seat++) {
      const { pile, won } = players[seat];
      for (let at = 0; at < each; at++) pile.cards[at] = dealt[seat * each + at];
      pile.size = each;
      won.size = 0;
    }
    pot.size = 0;
    if (inPlay > 2 * each) pot.cards[pot.size++] = dealt[2 * each];
    state.leader = below(state.rng, 2);
    state.environment = environments.length === 0 ? null : pick(state.rng, environments);
    state.round = 0;
    state.outcome = undefined;
    log?.push({ type: 'dealt', each, spare: pot.size === 0 ? null : topOf(pot), leader: state.leader });
    return state;
  }

  waiting({ outcome, leader }: TrumpsState): Seats {
    return outcome === undefined ? 1 << leader : 0;
  }

  moves(): readonly Move[] {
    return this.#moves;
  }

  apply(state: TrumpsState, seat: Seat, stat: Move, log?: Log<TrumpsEvent>): void {
    const { players, pot } = state;
    const first = players[0];
    const second = players[1];
    const order = this.pack.compare(topOf(first.pile), topOf(second.pile), stat);
    const winner = order === 0 ? null : +(order < 0);
    const showdown = log && this.#show(state, seat, stat, winner, log);

    moveTop(first.pile, pot);
    moveTop(second.pile, pot);
    if (winner !== null) {
      state.leader = winner;
      while (pot.size > 0) moveTop(pot, players[winner].won);
    }
    if (first.pile.size === 0) restock(first, state.rng);
    if (second.pile.size === 0) restock(second, state.rng);
    state.round++;
    state.outcome = this.#result(state);
    if (showdown) log.push({ type: 'taken', ...showdown });
    if (state.outcome) log?.push(endedEvent(state));
  }

  #show(state: TrumpsState, caller: Seat, stat: number, winner: Seat | null, log: Log<TrumpsEvent>): Showdown {
    const round = state.round + 1;
    const cards = state.players.map(({ pile }) => topOf(pile));
    const showdown = { round, caller, stat, cards, winner, pot: state.pot.size };
    log.push({ type: 'called', round, seat: caller, stat });
    log.push({ type: 'revealed', ...showdown });
    return showdown;
  }

  #result(state: TrumpsState): Outcome | undefined {
    const { players, round } = state;
    if (round < this.terms.roundLimit && players[0].pile.size > 0 && players[1].pile.size > 0) return undefined;
    const lead = this.lead(state, 0);
    return lead === 0 ? DRAW : WIN_FOR[+(lead < 0)];
  }

  outcome(state: TrumpsState): Outcome | undefined {
    return state.outcome;
  }

  turns(state: TrumpsState): number {
    return state.round;
  }

  lead({ players }: TrumpsState, seat: Seat): number {
    return held(players[seat]) - held(players[1 - seat]);
  }

  clone(state: TrumpsState): TrumpsState {
    return cloneState(state);
  }

  view({ players, pot, round, leader, environment, outcome }: TrumpsState, viewer: Viewer): TrumpsView {
    const over = outcome !== undefined;
    const piles = players.map((player) => ({
      size: held(player),
      won: listOf(player.won),
      shuffled: round < this.pack.each ? [] : listOf(player.pile).sort((a, b) => a - b),
    }));
    const top = over || viewer === 'spectator' ? null : topOf(players[viewer].pile);
    return {
      viewer,
      round,
      roundLimit: this.terms.roundLimit,
      over,
      leader,
      environment,
      top,
      piles,
      pot: listOf(pot),
    };
  }

  redact(event: TrumpsEvent): TrumpsEvent {
    return event;
  }

  sample(view: TrumpsView, rng: Rng): TrumpsState {
    const state = sampleTrumps(this.pack, view, rng);
    state.outcome = this.#result(state);
    return state;
  }

  sight(state: TrumpsState, seat: Seat): TrumpsSight {
    return new TrumpsSight(this.pack, state, seat);
  }

  describe(event: TrumpsEvent, viewer: Viewer, names?: readonly string[]): string {
    return describeTrumpsEvent(this.facts, event, viewer, names ?? this.seats);
  }

  label({ top }: TrumpsView, stat: Move): string {
    const { name } = this.facts.stats[stat];
    return top === null ? name : `${name} ${exactValue(this.facts, top, stat)}`;
  }

  dealt(state: TrumpsState, seat: Seat): CardIndex[] {
    return listOf(state.players[seat].pile);
  }

  playedBy(event: TrumpsEvent, seat: Seat): readonly CardIndex[] {
    return event.type === 'revealed' ? [event.cards[seat]] : [];
  }

  roundResult(event: TrumpsEvent, seat: Seat): RoundResult | undefined {
    return event.type === 'taken' ? roundFor(event.cards, event.winner, seat) : undefined;
  }

  cardsPlayed(event: TrumpsEvent): readonly CardIndex[] {
    return event.type === 'revealed' ? event.cards : [];
  }
}
