import { below, copyRng, type Rng } from '../../../core/rng.ts';
import type { CardIndex, Outcome, Seat } from '../../../core/ruleset.ts';

/** A heap of cards in a buffer that is never resized. The last is on top. */
export interface Stack {
  cards: Int32Array;
  size: number;
}

export interface Player {
  /** Face down. Not empty while the match lasts. */
  pile: Stack;
  /** Shuffled to make the next pile. */
  won: Stack;
}

export interface TrumpsState {
  rng: Rng;
  players: Player[];
  pot: Stack;
  leader: Seat;
  environment: number | null;
  /** Rounds finished. */
  round: number;
  outcome: Outcome | undefined;
}

export const topOf = ({ cards, size }: Stack): CardIndex => cards[size - 1];
export const listOf = ({ cards, size }: Stack): CardIndex[] => Array.from(cards.subarray(0, size));
export const held = ({ pile, won }: Player): number => pile.size + won.size;

export function fill(stack: Stack, cards: readonly CardIndex[]): void {
  stack.cards.set(cards);
  stack.size = cards.length;
}

export const moveTop = (from: Stack, to: Stack): void => {
  to.cards[to.size++] = from.cards[--from.size];
};

/** Shuffles the cards won into a pile that has run out. */
export function restock({ pile, won }: Player, rng: Rng): void {
  while (won.size > 0) {
    const at = below(rng, won.size);
    pile.cards[pile.size++] = won.cards[at];
    won.cards[at] = won.cards[--won.size];
  }
}

export function blankState(cardsInPlay: number, rng: Rng): TrumpsState {
  const stack = (): Stack => ({ cards: new Int32Array(cardsInPlay), size: 0 });
  const players = [0, 1].map(() => ({ pile: stack(), won: stack() }));
  return { rng: copyRng(rng), players, pot: stack(), leader: 0, environment: null, round: 0, outcome: undefined };
}

const cloneStack = ({ cards, size }: Stack): Stack => ({ cards: cards.slice(), size });

export function cloneState(state: TrumpsState): TrumpsState {
  const players = state.players.map(({ pile, won }) => ({ pile: cloneStack(pile), won: cloneStack(won) }));
  return { ...state, rng: copyRng(state.rng), players, pot: cloneStack(state.pot) };
}
