import type { Rng } from '../core/rng.ts';
import type { CardIndex, Move, Seat, Viewer } from '../core/ruleset.ts';

/**
 * Adds a sentence to the story of a match. A function words it for each viewer, and gives '' to keep it from one.
 * Give `played` when the sentence is about playing that card, for the contract and the balance report.
 */
export type Tell = (sentence: string | ((viewer: Viewer) => string), played?: CardIndex) => void;

export interface Dealer {
  /** The match's own random numbers. Keep it in the state, and use no others. */
  readonly rng: Rng;
  /**
   * A shuffled deck for a seat, to be drawn from its end: of `cards`, or else of every copy of every card. Call it for
   * each seat, as it is how `balance` slips in the card that it is measuring.
   */
  deck(seat: Seat, cards?: readonly CardIndex[]): CardIndex[];
  /** In place of `deck`, where all share one pack: shuffles it, and deals each seat a hand of that size. */
  deal(size: number, cards?: readonly CardIndex[]): { hands: CardIndex[][]; rest: CardIndex[] };
}

/** Picks one of `moves`, knowing only its seat's view. */
export type Bot<View> = (view: View, moves: readonly Move[], rng: Rng) => Move;

/** A game's turn structure. `State` is plain data that these functions change in place; `View` is JSON. */
export interface Rules<State, View> {
  /** From 1 to 8. */
  readonly seats: number;
  start(dealer: Dealer, tell: Tell): State;
  /** Who must move, in a match that is not over: several, if moves are simultaneous. A game for one needs none. */
  waiting?(state: State): readonly Seat[];
  /** A waiting seat's legal moves: at least one, each a whole number that means what you like. */
  moves(state: State, seat: Seat): readonly Move[];
  /** Makes a legal move, and plays on until someone must move again. */
  apply(state: State, seat: Seat, move: Move, tell: Tell): void;
  /** Undefined until the match is over. A lone player who loses leaves `[]`. */
  winners(state: State): readonly Seat[] | 'draw' | undefined;
  /** What one viewer may know. Build it from copies, and leave every secret out. */
  view(state: State, viewer: Viewer): View;
  /** A state that gives this view, with its secrets drawn from `rng`, which it may keep. Bots think in such states. */
  sample(view: View, rng: Rng): State;
  /** A few words for a legal move. In the terminal, typing its start makes the move. */
  label(view: View, move: Move): string;

  /** The lines that the terminal shows above the moves. */
  show?(view: View): readonly string[];
  /** The lines that it shows at the start, and on `help`. */
  readonly help?: readonly string[];
  /** How far a seat is ahead, or behind if below 0. It makes the bots quicker and, if it is any good, stronger. */
  lead?(state: State, seat: Seat): number;
  /**
   * How good a legal move looks, judged only by what the seat can see. With it, the bots play their best-rated move
   * and try none, which is many times quicker.
   */
  rate?(state: State, seat: Seat, move: Move): number;
  /** Turns begun so far. By default, each move is one. */
  turns?(state: State): number;
  /** By default, a deep copy. Bots clone a great deal. */
  clone?(state: State): State;
  /** Any that you leave out look ahead by trying moves. */
  readonly bots?: { readonly easy?: Bot<View>; readonly medium?: Bot<View>; readonly hard?: Bot<View> };
}
