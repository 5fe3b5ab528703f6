/** Bots for a ruleset that rates its own moves. */
import type { Position } from '../bots/lookahead.ts';
import { below, pick, type Rng } from '../core/rng.ts';
import type { Move, Policies, Policy, Ruleset, Seat } from '../core/ruleset.ts';
import { faultIn } from './guard.ts';

/** How often each bot plays a random move in place of its best, in percent. */
const SLIPS = { easy: 40, medium: 15 };
/** One decision in this many is rated again with other secrets, so that a rating which reads them spoils no result unnoticed. */
const AUDITS = 256;
/** The expert's playouts pass through the ruleset's guard, and it needs fewer with ratings to start from. */
const EFFORT = 0.2;

export function ratingBots(
  id: string,
  ruleset: Ruleset,
  rate: (state: unknown, seat: Seat, move: Move) => number,
): Policies<Position> {
  /** Of those that tie, the first. */
  const bestIn = (state: unknown, seat: Seat, moves: readonly Move[]): Move => {
    let [best, highest] = [moves[0], -Infinity];
    for (const move of moves) {
      const rating = rate(state, seat, move);
      if (rating > highest) [best, highest] = [move, rating];
    }
    return best;
  };

  function audit({ state, seat }: Position, moves: readonly Move[], rng: Rng): void {
    const guess = ruleset.sample(ruleset.view(state, seat), rng);
    if (moves.every((move) => Math.abs(rate(state, seat, move) - rate(guess, seat, move)) < 1e-9)) return;
    const cause = '"rate" reads a secret or takes chances, or "sample" is wrong';
    throw faultIn(id, `rates a move differently in a state that gives the same view. Either ${cause}.`);
  }

  const hard: Policy<Position> = (position, moves, rng) => {
    if (moves.length === 1) return moves[0];
    if (below(rng, AUDITS) === 0) audit(position, moves, rng);
    return bestIn(position.state, position.seat, moves);
  };
  const slipping =
    (percent: number): Policy<Position> =>
    (position, moves, rng) =>
      below(rng, 100) < percent ? pick(rng, moves) : hard(position, moves, rng);
  return { easy: slipping(SLIPS.easy), medium: slipping(SLIPS.medium), hard, effort: EFFORT };
}
