import { type BotName, type SeatedBot, seatBot } from '../bots/bots.ts';
import { branchRng, copyRng, makeRng, type Rng, type Seed } from '../core/rng.ts';
import type { GameEvent, Log, Move, Outcome, Ruleset, Seat, Setup } from '../core/ruleset.ts';

const RANDOM_SETUP: Setup = {};

interface Player extends SeatedBot {
  readonly root: Rng;
  readonly rng: Rng;
}

/**
 * Plays numbered matches between bots on one reused state. A match depends only on the seed and its number, so
 * any split of the numbers among workers gives the same results.
 */
export class Runner {
  readonly state: unknown;
  readonly #players: Player[];
  readonly #dealRoot: Rng;
  readonly #dealRng: Rng;

  constructor(
    readonly ruleset: Ruleset,
    bots: readonly BotName[],
    seed: Seed,
  ) {
    this.#dealRoot = makeRng(seed);
    this.#dealRng = copyRng(this.#dealRoot);
    this.state = ruleset.start(RANDOM_SETUP, this.#dealRng);
    this.#players = [];
    for (const [seat, name] of bots.entries()) {
      const root = makeRng(`${seed} bot ${seat}`);
      const { policy, sight } = seatBot(ruleset, name, this.state, seat);
      this.#players.push({ policy, sight, root, rng: copyRng(root) });
    }
  }

  /** Deals the match of that number into `state`. `rng` stands in for the match's own stream. */
  deal(match: number, log?: Log<GameEvent>, setup: Setup = RANDOM_SETUP, rng?: Rng): void {
    const players = this.#players;
    for (let seat = 0; seat < players.length; seat++) branchRng(players[seat].root, match, players[seat].rng);
    this.ruleset.start(setup, rng ?? branchRng(this.#dealRoot, match, this.#dealRng), log, this.state);
  }

  /** What the bot in a waiting seat plays now. */
  choose(seat: Seat): Move {
    const { policy, sight, rng } = this.#players[seat];
    return policy(sight, this.ruleset.moves(this.state, seat), rng);
  }

  /** Plays the dealt match to its end. */
  finish(log?: Log<GameEvent>): Outcome {
    const { ruleset, state } = this;
    for (let waiting = ruleset.waiting(state); waiting !== 0; waiting = ruleset.waiting(state)) {
      for (let seat = 0; waiting !== 0; seat++, waiting >>= 1) {
        if ((waiting & 1) === 1) ruleset.apply(state, seat, this.choose(seat), log);
      }
    }
    return ruleset.outcome(state) as Outcome;
  }
}
