/** Bots for a ruleset that brings none. They know no rule: they try each move in states that fit their view. */
import { below, copyRng, forkRng, pick, type Rng } from '../core/rng.ts';
import {
  firstSeat,
  hasSeat,
  type Move,
  type Policies,
  type Policy,
  type Ruleset,
  type Seat,
  scoreOf,
} from '../core/ruleset.ts';

/** These bots' window on a match. They look through it only by taking a view. */
export interface Position {
  readonly state: unknown;
  readonly seat: Seat;
}

/** More than any lead. */
const WORTH_OF_A_WIN = 1e9;
/** A line that lasts longer is judged as it stands. */
const LONGEST_LINE = 200;
/** The sampled states in which each move is tried, when it is judged by the lead and when by the result of random play. */
const TRIES = { byLead: { medium: 1, hard: 3 }, byResult: { medium: 4, hard: 24 } };

function worthOf(ruleset: Ruleset, state: unknown, seat: Seat): number {
  const outcome = ruleset.outcome(state);
  return outcome === undefined ? ruleset.lead(state, seat) : WORTH_OF_A_WIN * (scoreOf(outcome, seat) - 0.5);
}

/** A copy of the state after the move, and after a random one from each seat that moves at the same time. */
function after(ruleset: Ruleset, state: unknown, seat: Seat, move: Move, rng: Rng): unknown {
  const next = ruleset.clone(state);
  const together = ruleset.seats > 1 ? ruleset.waiting(state) : 0;
  ruleset.apply(next, seat, move);
  for (let other = 0; together >> other !== 0; other++) {
    if (other !== seat && hasSeat(together & ruleset.waiting(next), other))
      ruleset.apply(next, other, pick(rng, ruleset.moves(next, other)));
  }
  return next;
}

/** The move with the highest total, or any of those that tie. */
function best(moves: readonly Move[], totals: readonly number[], rng: Rng): Move {
  const highest = Math.max(...totals);
  return pick(
    rng,
    moves.filter((_, at) => totals[at] === highest),
  );
}

/** `horizon` is how many turns `hard` looks ahead before it asks who leads; undefined if the ruleset cannot say. */
export function standIns(ruleset: Ruleset, horizon: number | undefined): Policies<Position> {
  const random: Policy<Position> = (_, moves, rng) => pick(rng, moves);
  // It reads the state itself, so it must only ever be given a sampled one.
  const greedy: Policy<Position> = ({ state, seat }, moves, rng) => {
    if (moves.length === 1) return moves[0];
    return best(
      moves,
      moves.map((move) => worthOf(ruleset, after(ruleset, state, seat, move, rng), seat)),
      rng,
    );
  };
  const quick = horizon === undefined ? random : greedy;

  function playOn(state: unknown, lastTurn: number, rng: Rng): void {
    for (let made = 0; made < LONGEST_LINE && ruleset.turns(state) < lastTurn; made++) {
      const waiting = ruleset.waiting(state);
      if (waiting === 0) return;
      const seat = firstSeat(waiting);
      ruleset.apply(state, seat, quick({ state, seat }, ruleset.moves(state, seat), rng));
    }
  }

  function looking(tries: number, turns: number): Policy<Position> {
    return ({ state, seat }, moves, rng) => {
      if (moves.length === 1) return moves[0];
      const view = ruleset.view(state, seat);
      const totals = moves.map(() => 0);
      for (let tried = 0; tried < tries; tried++) {
        const world = ruleset.sample(view, rng);
        const luck = forkRng(rng);
        for (const [at, move] of moves.entries()) {
          // Every move meets the same luck, so that fewer tries tell them apart.
          const same = copyRng(luck);
          const line = after(ruleset, world, seat, move, same);
          playOn(line, ruleset.turns(world) + turns, same);
          totals[at] += worthOf(ruleset, line, seat);
        }
      }
      return best(moves, totals, rng);
    };
  }

  const tries = horizon === undefined ? TRIES.byResult : TRIES.byLead;
  const medium = looking(tries.medium, horizon === undefined ? Infinity : -Infinity);
  return {
    easy: (position, moves, rng) => (below(rng, 3) === 0 ? random : medium)(position, moves, rng),
    medium,
    hard: looking(tries.hard, horizon ?? Infinity),
    quick,
  };
}
