import { raiseTime } from '../../../abilities/play/queue.ts';
import { Scope } from '../../../abilities/play/scope.ts';
import { cloneTable } from '../../../abilities/play/table.ts';
import { TURN_END } from '../../../abilities/triggers.ts';
import { copyRng, makeRng, type Rng } from '../../../core/rng.ts';
import type { Pantheon } from '../pantheon.ts';
import { type PantheonState, SHOPPING } from '../state.ts';
import type { PantheonView } from '../view.ts';
import { Arena } from './arena.ts';
import { resolve } from './combat.ts';
import { addTallies, NO_COMBATS, type Tally } from './tally.ts';

/** Enough for a margin of 1 point, 19 times in 20. */
export const COMBATS_FOR_ODDS = 10_000;
const FEWEST_COMBATS = 1000;

/**
 * Counts how the coming fight may go if the turn ends now. Its luck is not the run's, and is the same for every view, so
 * the same armies always get the same odds.
 */
export class Forecast {
  readonly #rng: Rng;
  readonly #run: PantheonState;
  readonly #scope: Scope;
  readonly #arena: Arena;
  /** Whether the end of the turn rolls dice. If so, each combat needs an end of its own. */
  readonly #chancy: boolean;
  #tally: Tally = NO_COMBATS;

  /** Forecasts of one view that differ in `part` have different luck, so their tallies can be added. */
  constructor(game: Pantheon, view: PantheonView, part: number = 0) {
    this.#rng = makeRng(`forecast ${part}`);
    this.#run = game.sample(view, this.#rng);
    this.#scope = new Scope(game.content.catalogue, this.#run.table);
    this.#arena = new Arena(game.content.catalogue);
    const rolls = this.#rng.counter;
    this.#endTurn();
    this.#chancy = this.#rng.counter !== rolls;
  }

  #endTurn(): void {
    const { enemy, step } = this.#run;
    const table = cloneTable(this.#run.table);
    const scope = this.#scope.open(table);
    copyRng(this.#rng, table.rng);
    if (resolve(scope) && step === SHOPPING) {
      raiseTime(scope, TURN_END, 0);
      resolve(scope);
    }
    copyRng(table.rng, this.#rng);
    this.#arena.muster(table.sides[0], enemy, table);
  }

  /** Fights so many more combats, and gives the tally of all so far. */
  add(combats: number): Tally {
    const batch = this.#chancy ? 1 : combats;
    for (let left = combats; left > 0; left -= batch) {
      if (this.#chancy) this.#endTurn();
      this.#tally = addTallies(this.#tally, this.#arena.tally(this.#rng, batch));
    }
    return this.#tally;
  }
}

/**
 * Whether each share is known as well as `COMBATS_FOR_ODDS` would know an even one. A lopsided fight needs fewer.
 * The tally may be one of several equal `parts`.
 */
export function isSure({ wins, ties, losses }: Tally, parts: number = 1): boolean {
  const combats = wins + ties + losses;
  const spread = Math.max(...[wins, ties, losses].map((count) => (count / combats) * (1 - count / combats)));
  return combats * parts >= Math.max(FEWEST_COMBATS, 4 * spread * COMBATS_FOR_ODDS);
}
