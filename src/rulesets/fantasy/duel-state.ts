import { copyRng, type Rng } from '../../core/rng.ts';
import type { CardIndex, Move, Outcome } from '../../core/ruleset.ts';

/** The numbers and switches that tell one mode from another. */
export interface DuelTerms {
  readonly pool: readonly CardIndex[];
  /** Places in the game's `environments`. */
  readonly environments: readonly number[];
  readonly deckSize: number;
  readonly handSize: number;
  readonly rounds: number;
  /** Whether the match ends as soon as its result is settled. */
  readonly endsEarly: boolean;
}

export const NO_MOVE: Move = -1;

export interface DuelState {
  rng: Rng;
  /** Seat 0's deck, then seat 1's: each is the hand, held longest first, and then the queue, front first. */
  cards: Int32Array;
  environment: number;
  /** Rounds finished. */
  round: number;
  /** By seat. */
  points: Int32Array;
  /** By seat: the move chosen for this round, or `NO_MOVE`. */
  sealed: Int32Array;
  /** For each finished round and each seat, the card played and then the stat named. */
  history: Int32Array;
  outcome: Outcome | undefined;
}

export function blankState({ deckSize, rounds }: DuelTerms, rng: Rng): DuelState {
  return {
    rng: copyRng(rng),
    cards: new Int32Array(2 * deckSize),
    environment: 0,
    round: 0,
    points: new Int32Array(2),
    sealed: new Int32Array(2),
    history: new Int32Array(4 * rounds),
    outcome: undefined,
  };
}

export function cloneState(state: DuelState): DuelState {
  return {
    rng: copyRng(state.rng),
    cards: state.cards.slice(),
    environment: state.environment,
    round: state.round,
    points: state.points.slice(),
    sealed: state.sealed.slice(),
    history: state.history.slice(),
    outcome: state.outcome,
  };
}
