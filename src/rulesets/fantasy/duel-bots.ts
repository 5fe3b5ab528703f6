import { below, pick, type Rng } from '../../core/rng.ts';
import type { CardIndex, Move, Seat } from '../../core/ruleset.ts';
import type { Duel } from './duel.ts';
import type { DuelState } from './duel-state.ts';
import { duelMove } from './duel-view.ts';
import type { ValueTable } from './values.ts';

/** One seat's window on a duel: its own hand, and what the environment makes of each card. */
export class DuelSight {
  readonly handSize: number;
  readonly printed: ValueTable;
  readonly #duel: Duel;
  readonly #state: DuelState;
  readonly #first: number;

  constructor(duel: Duel, state: DuelState, seat: Seat) {
    this.handSize = duel.terms.handSize;
    this.printed = duel.printed;
    this.#duel = duel;
    this.#state = state;
    this.#first = seat * duel.deckSize;
  }

  cardAt(slot: number): CardIndex {
    return this.#state.cards[this.#first + slot];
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
  const { bestValue, bestStat } = sight.current();
  let best = 0;
  for (let slot = 1; slot < sight.handSize; slot++) {
    if (bestValue[sight.cardAt(slot)] > bestValue[sight.cardAt(best)]) best = slot;
  }
  return duelMove(best, bestStat[sight.cardAt(best)]);
}

export const DUEL_POLICIES = { easy, medium, hard };
