import { type BotName, policyOf } from '../bots/bots.ts';
import { branchRng, copyRng, makeRng, type Rng, type Seed } from '../core/rng.ts';
import type { Ruleset, Seat, Setup } from '../core/ruleset.ts';
import { firstSeat, type GameEvent, type Log, type Move, type Outcome, type Policy } from '../core/ruleset.ts';

const RANDOM_SETUP: Setup = {};

/**
 * Plays numbered matches between bots on one reused state. A match depends only on the seed and its number, so
 * any split of the numbers among workers gives the same results.
 */
export class Runner {
  readonly state: unknown;
  readonly #policies: Policy<unknown>[];
  readonly #sights: unknown[];
  readonly #dealRoot: Rng;
  readonly #dealRng: Rng;
  readonly #botRoots: Rng[];
  readonly #botRngs: Rng[];

  constructor(
    readonly ruleset: Ruleset,
    bots: readonly BotName[],
    seed: Seed,
  ) {
    this.#dealRoot = makeRng(seed);
    this.#dealRng = copyRng(this.#dealRoot);
    this.#botRoots = bots.map((_, seat) => makeRng(`${seed} bot ${seat}`));
    this.#botRngs = this.#botRoots.map((root) => copyRng(root));
    this.state = ruleset.start(RANDOM_SETUP, this.#dealRng);
    this.#policies = bots.map((name) => policyOf(ruleset, name));
    this.#sights = bots.map((_, seat) => ruleset.sight(this.state, seat));
  }

  /** Deals the match of that number into `state`. */
  deal(match: number, log?: Log<GameEvent>): void {
    for (let seat = 0; seat < this.#botRngs.length; seat++) branchRng(this.#botRoots[seat], match, this.#botRngs[seat]);
    this.ruleset.start(RANDOM_SETUP, branchRng(this.#dealRoot, match, this.#dealRng), log, this.state);
  }

  /** What the bot in a waiting seat plays now. */
  choose(seat: Seat): Move {
    return this.#policies[seat](this.#sights[seat], this.ruleset.moves(this.state, seat), this.#botRngs[seat]);
  }

  /** Plays the dealt match to its end. */
  finish(log?: Log<GameEvent>): Outcome {
    const { ruleset, state } = this;
    for (let waiting = ruleset.waiting(state); waiting !== 0; waiting = ruleset.waiting(state)) {
      const seat = firstSeat(waiting);
      ruleset.apply(state, seat, this.choose(seat), log);
    }
    return ruleset.outcome(state) as Outcome;
  }
}
