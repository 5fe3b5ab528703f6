import { type BotName, type SeatedBot, seatBot } from '../bots/bots.ts';
import { branchRng, copyRng, makeRng, type Rng, type Seed } from '../core/rng.ts';
import {
  firstSeat,
  type GameEvent,
  type Log,
  type Move,
  type Outcome,
  type Ruleset,
  type Seat,
  type Seats,
  type Setup,
} from '../core/ruleset.ts';

const RANDOM_SETUP: Setup = {};
const FIRST_TWO: Seats = 0b11;

interface Player {
  policy: SeatedBot['policy'];
  sight: unknown;
  readonly root: Rng;
  readonly rng: Rng;
}

/**
 * Plays numbered matches between bots on one reused state. A match depends only on the seed and its number, so
 * any split of the numbers among workers gives the same results.
 */
export interface Runner {
  readonly ruleset: Ruleset;
  readonly state: unknown;
  /** Deals the match of that number into `state`. `rng` stands in for the match's own stream. */
  deal(match: number, log?: Log<GameEvent>, setup?: Setup, rng?: Rng): void;
  /** What the bot in a waiting seat plays now. */
  choose(seat: Seat): Move;
  /** Plays the dealt match to its end. */
  finish(log?: Log<GameEvent>): Outcome;
}

type Seating = (bots: readonly BotName[], seed: Seed) => Runner;

/**
 * These are closures, not a class's methods, and are made once for a ruleset: V8 then compiles the ruleset and the
 * state into them as constants, and drops most of its checks.
 */
function makeRunner(ruleset: Ruleset): Seating {
  const dealRoot = makeRng('');
  const dealRng = copyRng(dealRoot);
  const state = ruleset.start(RANDOM_SETUP, dealRng);
  const players: Player[] = [];
  for (let seat = 0; seat < ruleset.seats; seat++) {
    const { policy, sight } = seatBot(ruleset, 'random', state, seat);
    players.push({ policy, sight, root: copyRng(dealRoot), rng: copyRng(dealRoot) });
  }

  const [first, second] = players;

  const choose = (seat: Seat, { policy, sight, rng }: Player): Move => policy(sight, ruleset.moves(state, seat), rng);
  const runner: Runner = {
    ruleset,
    state,
    choose: (seat) => choose(seat, players[seat]),
    deal: (match, log, setup = RANDOM_SETUP, rng) => {
      for (let seat = 0; seat < players.length; seat++) branchRng(players[seat].root, match, players[seat].rng);
      ruleset.start(setup, rng ?? branchRng(dealRoot, match, dealRng), log, state);
    },
    finish: (log) => {
      for (let waiting = ruleset.waiting(state); waiting !== 0; waiting = ruleset.waiting(state)) {
        if (waiting === FIRST_TWO) {
          // The loop below, unrolled, so that the seats of a simultaneous duel are constants too.
          ruleset.apply(state, 0, choose(0, first), log);
          ruleset.apply(state, 1, choose(1, second), log);
        } else {
          for (; waiting !== 0; waiting &= waiting - 1) {
            const seat = firstSeat(waiting);
            ruleset.apply(state, seat, choose(seat, players[seat]), log);
          }
        }
      }
      return ruleset.outcome(state) as Outcome;
    },
  };
  return (bots, seed) => {
    copyRng(makeRng(seed), dealRoot);
    for (const [seat, player] of players.entries()) {
      Object.assign(player, seatBot(ruleset, bots[seat], state, seat));
      copyRng(makeRng(`${seed} bot ${seat}`), player.root);
    }
    return runner;
  };
}

const runners = new WeakMap<Ruleset, Seating>();

/** A ruleset's one runner, with these bots seated. Whoever had it before is done with it. */
export function runnerFor(ruleset: Ruleset, bots: readonly BotName[], seed: Seed): Runner {
  const seat = runners.get(ruleset) ?? makeRunner(ruleset);
  runners.set(ruleset, seat);
  return seat(bots, seed);
}
