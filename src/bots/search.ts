import { type Rng, shuffle } from '../core/rng.ts';
import { firstSeat, type Move, type Ruleset, type Seat, scoreOf } from '../core/ruleset.ts';

/** The work allowed for one decision. It is counted, never timed, so that a seed always gives the same move. */
const BUDGET = { playouts: 1600, moves: 25_000 };
/** A ruleset that needs a `quick` policy is a slow one, and each of its moves counts for this many. */
const COST_OF_A_QUICK_MOVE = 3;
/** How readily the search tries a line that has done worse so far. */
const EXPLORATION = 0.5;
/** Playouts of a line before the search looks at its alternatives for the next move. */
const RIPE = 8;
/** A playout that lasts longer is judged by who leads. */
const LONGEST_PLAYOUT = 300;
/** With more moves than this, the hard bot's and a random few are searched. */
const MOST_CANDIDATES = 48;
/** Among playouts with one result, a wider lead counts a little more, which tells moves apart when few games flip. */
const WEIGHT_OF_LEAD = 0.25;
/** What the hard bot's move starts ahead by, in wins: it is overruled on evidence, not on noise. */
const HEAD_START = 1;

/** A line of the searcher's own moves, and how it has fared over all the sampled states. */
interface Line {
  readonly move: Move;
  visits: number;
  total: number;
  next: Line[] | undefined;
}

const lineOf = (move: Move): Line => ({ move, visits: 0, total: 0, next: undefined });

/** The continuation to try now, by upper confidence bound. One that has never been tried comes first. */
function extend(line: Line, moves: readonly Move[]): Line {
  line.next ??= [];
  const spread = EXPLORATION * Math.sqrt(Math.log(line.visits));
  let best = line;
  let highest = -Infinity;
  for (const move of moves) {
    const tried = line.next.find((other) => other.move === move);
    if (tried === undefined) return line.next[line.next.push(lineOf(move)) - 1];
    const bound = tried.total / tried.visits + spread / Math.sqrt(tried.visits);
    if (bound > highest) [best, highest] = [tried, bound];
  }
  return best;
}

function resultOf(ruleset: Ruleset, state: unknown, seat: Seat): number {
  const outcome = ruleset.outcome(state);
  const lead = ruleset.lead(state, seat);
  const margin = lead / (Math.abs(lead) + 10);
  return outcome === undefined ? 0.5 + margin / 2 : scoreOf(outcome, seat) + WEIGHT_OF_LEAD * margin;
}

class Search {
  #playouts = 0;
  #moves = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly seat: Seat,
    private readonly rng: Rng,
  ) {}

  /** The share of the budget that has gone. */
  get spent(): number {
    return Math.max(this.#playouts / BUDGET.playouts, this.#moves / BUDGET.moves) / (this.ruleset.policies.effort ?? 1);
  }

  /** Follows a line as far as it is known, lets hard bots play every seat from there, and credits it with the result. */
  playOut(world: unknown, first: Line): void {
    const { ruleset, seat, rng } = this;
    const state = ruleset.clone(world);
    const sights: unknown[] = [];
    for (let other = 0; other < ruleset.seats; other++) sights.push(ruleset.sight(state, other));
    const { policies } = ruleset;
    const path = [first];
    const movers = [seat];
    let line = first;
    let earlier = ruleset.waiting(state);
    ruleset.apply(state, seat, first.move);
    let length = 1;
    for (
      let waiting = ruleset.waiting(state);
      waiting !== 0 && length < LONGEST_PLAYOUT;
      earlier = waiting, waiting = ruleset.waiting(state), length++
    ) {
      const mover = firstSeat(waiting);
      const moves = ruleset.moves(state, mover);
      // A quick policy is too easy to trick, so the others' replies are searched too, unless they move unseeing.
      const searched = mover === seat || (policies.quick !== undefined && earlier === (earlier & -earlier));
      if (searched && moves.length > 1 && line.visits >= RIPE) {
        line = extend(line, policies.shortlist?.(sights[mover], moves) ?? moves);
        path.push(line);
        movers.push(mover);
        ruleset.apply(state, mover, line.move);
      } else {
        const sight = sights[mover];
        ruleset.apply(state, mover, policies.quick?.(sight, moves, rng) ?? policies.hard(sight, moves, rng));
      }
    }
    this.#playouts++;
    this.#moves += policies.quick === undefined ? length : COST_OF_A_QUICK_MOVE * length;
    const own = resultOf(ruleset, state, seat);
    for (let step = 0; step < path.length; step++) {
      path[step].visits++;
      path[step].total += movers[step] === seat ? own : resultOf(ruleset, state, movers[step]);
    }
  }
}

/**
 * The expert bot: an information-set search that sees only a view. It samples states that fit the view, and plays
 * every candidate out in the same ones. After each share of its budget it drops the worse half (sequential halving).
 */
export function searchMove(ruleset: Ruleset, seat: Seat, view: unknown, moves: readonly Move[], rng: Rng): Move {
  if (moves.length === 1) return moves[0];
  const sight = ruleset.sight(ruleset.sample(view, rng), seat);
  const favourite = ruleset.policies.hard(sight, moves, rng);
  const others = (ruleset.policies.shortlist?.(sight, moves) ?? moves).filter((move) => move !== favourite);
  if (others.length >= MOST_CANDIDATES) shuffle(rng, others, MOST_CANDIDATES);
  let candidates = [favourite, ...others.slice(0, MOST_CANDIDATES - 1)].map(lineOf);
  candidates[0].total = HEAD_START;

  const search = new Search(ruleset, seat, rng);
  const stages = Math.ceil(Math.log2(candidates.length));
  for (let stage = 1; stage <= stages; stage++) {
    do {
      const world = ruleset.sample(view, rng);
      for (const candidate of candidates) search.playOut(world, candidate);
    } while (search.spent < stage / stages);
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2));
  }
  return candidates[0].move;
}
