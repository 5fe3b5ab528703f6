import type { Scope } from '../../abilities/play/scope.ts';
import { cardWorth } from '../../abilities/worth/score.ts';
import type { Move, Policies, Seat } from '../../core/ruleset.ts';
import { slippingPolicies } from '../common/bots.ts';
import { firstOf } from './moves.ts';
import { MoveRater } from './rating.ts';
import type { Skirmish } from './skirmish.ts';
import { DRAFTING, type SkirmishState } from './state.ts';

/** Two full boards offer tens of thousands of attacks. Past this many, the best so far will do, if it is any good. */
const MOST_RATED = 500;

/** One seat's window on a skirmish. */
export class SkirmishSight {
  readonly #game: Skirmish;
  readonly #scope: Scope;
  readonly #state: SkirmishState;
  readonly #seat: Seat;
  readonly #rater: MoveRater;

  constructor(game: Skirmish, scope: Scope, state: SkirmishState, seat: Seat) {
    this.#game = game;
    this.#scope = scope;
    this.#state = state;
    this.#seat = seat;
    this.#rater = new MoveRater(scope, game.terms, seat);
  }

  /** The best-rated move; the first, on a tie. With `foresight`, it also weighs timing and the rest of the turn. */
  best(moves: readonly Move[], foresight: boolean): Move {
    if (moves.length === 1) return moves[0];
    this.#scope.open(this.#state.table);
    const drafting = this.#state.phase === DRAFTING;
    let best = moves[0];
    let highest = -Infinity;
    for (let at = 0; at < moves.length && (at < MOST_RATED || highest <= 0); at++) {
      const move = moves[at];
      const rating = drafting ? this.#ratePick(firstOf(move)) : this.#rater.rate(move, foresight);
      if (rating > highest) {
        best = move;
        highest = rating;
      }
    }
    return best;
  }

  #ratePick(option: number): number {
    const card = this.#scope.cards[this.#game.dealer.offer(this.#state.drafts[this.#seat])[option]];
    return cardWorth(card) / (this.#game.terms.maxMana === 0 ? 1 : 1.5 + card.numbers[2]);
  }
}

export const SKIRMISH_POLICIES: Policies<SkirmishSight> = slippingPolicies({ easy: 85, medium: 30 });
