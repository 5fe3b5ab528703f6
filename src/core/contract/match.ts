/** The match that each check of the contract examines, and the means to compare two states. */
import { below, makeRng, pick, type Rng, type Seed, shuffle } from '../rng.ts';
import type { CardIndex, GameEvent, Log, Move, Ruleset, Seat, Setup, Viewer } from '../ruleset.ts';
import { firstSeat, hasSeat } from '../ruleset.ts';

const POLICY_NAMES = ['easy', 'medium', 'hard'] as const;
const IGNORE: Log<GameEvent> = { push: () => {} };

/** Throws, to fail the check that is running. */
export function demand(holds: boolean, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

/** A value as it stands now, out of reach of later changes. */
export function snapshot(value: unknown): string {
  return JSON.stringify(value ?? null, (_, part) => (part instanceof Map || part instanceof Set ? [...part] : part));
}

function difference(a: unknown, b: unknown, path: string): string | undefined {
  if (!(a instanceof Object && b instanceof Object)) {
    return a === b ? undefined : `${path} is ${JSON.stringify(b)} and not ${JSON.stringify(a)}`;
  }
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const found = difference(Reflect.get(a, key), Reflect.get(b, key), `${path}.${key}`);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Takes two snapshots, and names the first place where they differ. */
export function demandSame(expected: string, actual: string, fault: string): void {
  const found = expected === actual ? undefined : difference(JSON.parse(expected), JSON.parse(actual), '');
  demand(found === undefined, `${fault}: ${found}`);
}

/** One seeded match. Some seeds bring decks and some let a policy play, so that deep positions are reached too. */
export class Subject {
  readonly seats: readonly Seat[];
  readonly viewers: readonly Viewer[];
  readonly setup: Setup;
  readonly moves: [Seat, Move][] = [];
  /** What `observe` gave before each move, and at the end. */
  readonly observed: string[] = [];
  /** How many moves have been made in the state under examination. */
  step = 0;

  constructor(
    readonly ruleset: Ruleset,
    readonly seed: Seed,
    readonly mostMoves: number,
  ) {
    const { seats, deckSize, pool } = ruleset;
    const rng = this.rng('setup');
    this.seats = Array.from({ length: seats }, (_, seat) => seat);
    this.viewers = [...this.seats, 'spectator'];
    const bringsDecks = deckSize > 0 && below(rng, 2) === 0;
    this.setup = bringsDecks
      ? { decks: this.seats.map(() => shuffle(rng, [...pool], deckSize).slice(0, deckSize)) }
      : {};
  }

  /** Equal streams for one purpose at one step. */
  rng(purpose: string): Rng {
    return makeRng(`${this.seed} ${this.step} ${purpose}`);
  }

  start(log?: Log<GameEvent>, reuse?: unknown): unknown {
    return this.ruleset.start(this.setup, makeRng(this.seed), log, reuse);
  }

  waiting(state: unknown): Seat[] {
    return this.seats.filter((seat) => hasSeat(this.ruleset.waiting(state), seat));
  }

  /** All that can be learnt of a state through the ruleset. Its insides may differ, in space that is not in use. */
  observe(state: unknown): string {
    const { ruleset } = this;
    return snapshot({
      moves: this.waiting(state).map((seat) => [seat, [...ruleset.moves(state, seat)]]),
      outcome: ruleset.outcome(state),
      turns: ruleset.turns(state),
      leads: this.seats.map((seat) => ruleset.lead(state, seat)),
      views: this.viewers.map((viewer) => ruleset.view(state, viewer)),
    });
  }

  /** What each policy would play for a waiting seat. */
  choices(state: unknown, seat: Seat, sight: unknown = this.ruleset.sight(state, seat)): Record<string, Move> {
    const { ruleset } = this;
    return Object.fromEntries(
      POLICY_NAMES.map((name) => [name, ruleset.policies[name](sight, ruleset.moves(state, seat), this.rng(name))]),
    );
  }

  randomMove(state: unknown, seat: Seat): Move {
    return pick(this.rng(`move of ${seat}`), this.ruleset.moves(state, seat));
  }

  /** Plays at random until the end, or for `most` moves. */
  playOn(state: unknown, rng: Rng, most: number = this.mostMoves, log?: Log<GameEvent>): unknown {
    for (let made = 0; made < most && this.ruleset.waiting(state) !== 0; made++) {
      const seat = pick(rng, this.waiting(state));
      this.ruleset.apply(state, seat, pick(rng, this.ruleset.moves(state, seat)), log);
    }
    return state;
  }

  /** Plays to the end, mostly making each seat's last move again while it is legal, as one does who passes to save up. */
  playByHabit(state: unknown, rng: Rng, log: Log<GameEvent>): void {
    const habits: Move[] = [];
    for (let made = 0; made < this.mostMoves && this.ruleset.waiting(state) !== 0; made++) {
      const seat = pick(rng, this.waiting(state));
      const moves = this.ruleset.moves(state, seat);
      if (!moves.includes(habits[seat]) || below(rng, 5) === 0) habits[seat] = pick(rng, moves);
      this.ruleset.apply(state, seat, habits[seat], log);
    }
  }

  /** Lets the hard policy play a match in which the first seat is given that card. */
  playTrial(card: CardIndex, rng: Rng, log: Log<GameEvent>): void {
    const { ruleset } = this;
    const state = ruleset.start({ trial: { seat: 0, card, holds: true } }, rng, log);
    for (let made = 0; made < this.mostMoves && ruleset.waiting(state) !== 0; made++) {
      const seat = firstSeat(ruleset.waiting(state));
      ruleset.apply(
        state,
        seat,
        ruleset.policies.hard(ruleset.sight(state, seat), ruleset.moves(state, seat), rng),
        log,
      );
    }
  }

  /** Yields the state before each recorded move, and at the end. */
  *retrace(log: Log<GameEvent> | null = IGNORE, state: unknown = this.start(log ?? undefined)): Generator<unknown> {
    for (this.step = 0; this.step < this.moves.length; this.step++) {
      yield state;
      this.ruleset.apply(state, ...this.moves[this.step], log ?? undefined);
    }
    yield state;
  }

  /** Demands that the state looks as it did at this step when the match was first played. */
  demandAsRecorded(state: unknown, fault: string): void {
    demandSame(this.observed[this.step], this.observe(state), fault);
  }

  /** Plays the match for the first time. */
  record(): void {
    const { ruleset } = this;
    const rng = this.rng('moves');
    const policy = below(rng, 2) === 0 ? undefined : pick(rng, POLICY_NAMES);
    const state = this.start(IGNORE);
    for (this.step = 0; ; this.step++) {
      this.observed.push(this.observe(state));
      const waiting = this.waiting(state);
      const over = ruleset.outcome(state) !== undefined;
      demand(over === (waiting.length === 0), over ? 'a seat is waited for after the end' : 'nobody is waited for');
      if (over) return;
      demand(this.step < this.mostMoves, `the match has not ended after ${this.mostMoves} moves`);
      for (const seat of waiting) {
        const moves = [...ruleset.moves(state, seat)];
        demand(moves.length > 0, `seat ${seat} is waited for but has no move`);
        demand(moves.every(Number.isSafeInteger), `seat ${seat} has a move that is not a whole number`);
        for (const [name, move] of Object.entries(this.choices(state, seat))) {
          demand(moves.includes(move), `the ${name} policy chose ${move}, which is not a legal move`);
        }
      }
      const seat = pick(rng, waiting);
      const move = policy === undefined ? this.randomMove(state, seat) : this.choices(state, seat)[policy];
      this.moves.push([seat, move]);
      ruleset.apply(state, seat, move, IGNORE);
    }
  }
}
