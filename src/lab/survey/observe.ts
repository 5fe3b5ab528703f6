/** The survey's job for a worker: plays matches, and notes what a designer would want to know of each. */

import type { TableEvent } from '../../abilities/perspective/events.ts';
import type { BotName } from '../../bots/bots.ts';
import { below, makeRng, type Seed } from '../../core/rng.ts';
import type { CardIndex, Deal, GameEvent, Log, Move, Outcome, Ruleset, Seat } from '../../core/ruleset.ts';
import { cardsPlayed, firstSeat, scoreOf } from '../../core/ruleset.ts';
import { type Runner, runnerFor } from '../runner.ts';
import type { Batch } from '../simulate/tally.ts';

/** A series of numbered matches. */
export interface Series {
  readonly bot: BotName;
  readonly seed: Seed;
  /** Set to listen to the matches' events, which is slower. */
  readonly logged?: boolean;
  /** Cards that take turns to be put in a seat's deal. */
  readonly planted?: readonly CardIndex[];
}

/** What the events of one match showed. */
export interface Activity {
  readonly inPlay: readonly CardIndex[];
  /** Ids of abilities. */
  readonly started: readonly string[];
  readonly effective: readonly string[];
}

export interface Observation {
  readonly match: number;
  /** By seat: 1, a half or 0. */
  readonly scores: readonly number[];
  /** By seat: the different cards that it was dealt. */
  readonly hands: readonly (readonly CardIndex[])[];
  /** In a game for one: the cards that the player ended with. */
  readonly built?: readonly CardIndex[];
  /** By seat; empty in a game with no ready-made decks. */
  readonly presets: readonly number[];
  readonly turns: number;
  readonly moves: number;
  readonly drawn: boolean;
  /** The seat furthest behind when half the turns had been played; -1 if none was. */
  readonly behind: Seat;
  readonly aborted?: readonly string[];
  readonly activity?: Activity;
}

class Listener implements Log<GameEvent> {
  readonly #inPlay = new Set<CardIndex>();
  readonly #started = new Set<string>();
  readonly #effective = new Set<string>();

  constructor(private readonly ruleset: Ruleset) {}

  push(event: GameEvent): void {
    const { type, cause, unit } = event as Partial<TableEvent>;
    for (const card of cardsPlayed(this.ruleset, event)) this.#inPlay.add(card);
    if ((type === 'played' || type === 'summoned') && unit?.card != null) this.#inPlay.add(unit.card);
    if (cause?.ability != null) (type === 'triggered' ? this.#started : this.#effective).add(cause.ability);
  }

  actedQuietly(ability: string): void {
    this.#effective.add(ability);
  }

  get activity(): Activity {
    return { inPlay: [...this.#inPlay], started: [...this.#started], effective: [...this.#effective] };
  }
}

/** Each match has a seed of its own, so that any of them can be saved as a replay. */
export function dealOf({ presets = [], seats }: Ruleset, { seed, planted }: Series, match: number): Deal {
  const rng = presets.length === 0 ? undefined : makeRng(`${seed} decks ${match}`);
  const trial = planted && {
    card: planted[match % planted.length],
    seat: Math.floor(match / planted.length) % seats,
    holds: true,
  };
  // The ruleset picks the deck of a seat with a card on trial, as not every deck may be able to play it.
  const decks =
    rng && Array.from({ length: seats }, (_, seat) => (seat === trial?.seat ? null : below(rng, presets.length)));
  const setup = { presets: decks, trial };
  return { setup, seed: `${seed} ${match}` };
}

export function seriesRunner(ruleset: Ruleset, { bot, seed }: Series): Runner {
  return runnerFor(ruleset, new Array(ruleset.seats).fill(bot), seed);
}

/** Plays the dealt match to its end, telling of each move once it is made. */
export function playOut(runner: Runner, onMove: (seat: Seat, move: Move) => void, log?: Log<GameEvent>): Outcome {
  const { ruleset, state } = runner;
  for (let waiting = ruleset.waiting(state); waiting !== 0; waiting = ruleset.waiting(state)) {
    const seat = firstSeat(waiting);
    const move = runner.choose(seat);
    ruleset.apply(state, seat, move, log);
    onMove(seat, move);
  }
  return ruleset.outcome(state) as Outcome;
}

function seatBehind({ ruleset, state }: Runner): Seat {
  let behind = -1;
  for (let seat = 0, least = 0; seat < ruleset.seats; seat++) {
    const lead = ruleset.lead(state, seat);
    if (lead < least) [behind, least] = [seat, lead];
  }
  return behind;
}

function observe(runner: Runner, series: Series, match: number): Observation {
  const { ruleset, state } = runner;
  const listener = series.logged ? new Listener(ruleset) : undefined;
  const { setup, seed } = dealOf(ruleset, series, match);
  runner.deal(match, listener, setup, makeRng(seed));
  const hands: CardIndex[][] = [];
  for (let seat = 0; seat < ruleset.seats; seat++) hands.push([...new Set(ruleset.dealt(state, seat))]);

  /** By the number of turns that are over. */
  const behindAfter = [-1];
  let moves = 0;
  const onMove = (): void => {
    moves++;
    while (behindAfter.length < ruleset.turns(state)) behindAfter.push(seatBehind(runner));
  };
  const outcome = playOut(runner, onMove, listener);
  const turns = ruleset.turns(state);
  return {
    match,
    scores: hands.map((_, seat) => scoreOf(outcome, seat)),
    hands,
    built: ruleset.built?.(state),
    presets: (setup.presets ?? []) as number[],
    turns,
    moves,
    drawn: outcome.drawn,
    behind: behindAfter[turns >> 1] ?? -1,
    aborted: outcome.aborted,
    activity: listener?.activity,
  };
}

export function observeMatches(ruleset: Ruleset, order: Series & Batch): Observation[] {
  const runner = seriesRunner(ruleset, order);
  return Array.from({ length: order.count }, (_, at) => observe(runner, order, order.first + at));
}
