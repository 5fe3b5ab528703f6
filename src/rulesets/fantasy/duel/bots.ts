import { below, pick, type Rng } from '../../../core/rng.ts';
import type { CardIndex, Move, Seat } from '../../../core/ruleset.ts';
import type { ValueTable } from '../values.ts';
import type { Duel } from './duel.ts';
import { type Duellist, type DuelState, isStaged, placeInHand, playerAt } from './state.ts';
import { duelMove } from './view.ts';

/** One seat's window on a duel: its own hand, and what the environment makes of each card. */
export class DuelSight {
  readonly handSize: number;
  readonly printed: ValueTable;
  readonly #duel: Duel;
  readonly #state: DuelState;
  readonly #player: Duellist;
  readonly #seat: Seat;

  constructor(duel: Duel, state: DuelState, seat: Seat) {
    this.handSize = duel.terms.handSize;
    this.printed = duel.printed;
    this.#duel = duel;
    this.#state = state;
    this.#seat = seat;
    this.#player = playerAt(state, seat);
  }

  cardAt(slot: number): CardIndex {
    return this.#player.deck[placeInHand(this.#player, slot)];
  }

  /** In a mode with a stage: the best-rated card as it stands, with its best stat; on a tie, the one held longest. */
  bestRated(): Move {
    const { stage, rating } = this.#duel;
    const state = this.#state;
    let best = 0;
    let highest = -Infinity;
    for (let slot = 0; stage && rating && isStaged(state) && slot < this.handSize; slot++) {
      const rated = rating.of(stage.unitAt(state, this.#seat, placeInHand(this.#player, slot)), state.environment);
      if (rated <= highest) continue;
      highest = rated;
      best = duelMove(slot, rating.bestStat);
    }
    return best;
  }

  current(): ValueTable {
    return this.#duel.valuesIn(this.#state.environment);
  }
}

/** A random card and a random stat. */
function easy(_sight: DuelSight, moves: readonly Move[], rng: Rng): Move {
  return pick(rng, moves);
}

/** A random card and its highest printed stat. */
function medium(sight: DuelSight, _moves: readonly Move[], rng: Rng): Move {
  const slot = below(rng, sight.handSize);
  return duelMove(slot, sight.printed.bestStat[sight.cardAt(slot)]);
}

/** The highest value in hand after the environment; on a tie, the card held longest. */
function hard(sight: DuelSight): Move {
  const { bestRank, bestStat } = sight.current();
  let best = 0;
  let highest = bestRank[sight.cardAt(0)];
  for (let slot = 1; slot < sight.handSize; slot++) {
    const gain = bestRank[sight.cardAt(slot)] - highest;
    // All ones when there is a gain: a mask in place of a branch that the processor could not predict.
    const better = (0 - gain) >> 31;
    best += (slot - best) & better;
    highest += gain & better;
  }
  return duelMove(best, bestStat[sight.cardAt(best)]);
}

/** Naming any stat but a card's highest can only lose the point. */
function shortlist(sight: DuelSight): Move[] {
  const { bestStat } = sight.current();
  const moves: Move[] = [];
  for (let slot = 0; slot < sight.handSize; slot++) moves.push(duelMove(slot, bestStat[sight.cardAt(slot)]));
  return moves;
}

export const DUEL_POLICIES = { easy, medium, hard, shortlist };

export const STAGED_POLICIES = { easy, medium, hard: (sight: DuelSight): Move => sight.bestRated() };
