import type { Move, Seat } from '../../core/ruleset.ts';

export const END_TURN = 0;
export const PLAY = 1;
export const LAUNCH = 2;
export const ACTIVATE = 3;
export const CHOOSE = 4;
export const FACE = 5;

/** An activation's first number is a ship's slot, this plus a structure's, or `THE_ENVIRONMENT`. */
export const FIRST_STRUCTURE = 16;
export const THE_ENVIRONMENT = 32;

export const armadaMove = (kind: number, first: number, second: number): Move => kind | (second << 3) | (first << 7);
export const kindOf = (move: Move): number => move & 7;
export const firstOf = (move: Move): number => move >> 7;
export const secondOf = (move: Move): number => (move >> 3) & 15;

/** A move in words. Places count from 0. */
export type Action =
  /** Ends the main phase: the ships attack the enemy whom the player faces. */
  | { readonly kind: 'end' }
  /** A ship has one move for each empty slot. For any other card, `slot` is 0. */
  | { readonly kind: 'play'; readonly hand: number; readonly slot: number }
  /** Plays the flagship. */
  | { readonly kind: 'launch'; readonly slot: number }
  /** `ability` is its place among the card's abilities. */
  | {
      readonly kind: 'activate';
      readonly where: 'ship' | 'structure' | 'environment';
      readonly slot: number;
      readonly ability: number;
    }
  /** Turns to another enemy. It costs nothing, and the main phase goes on. */
  | { readonly kind: 'face'; readonly seat: Seat }
  /** A place in the view's `choice.options`. */
  | { readonly kind: 'choose'; readonly option: number };

export function actionOf(move: Move): Action {
  const [first, second] = [firstOf(move), secondOf(move)];
  switch (kindOf(move)) {
    case PLAY:
      return { kind: 'play', hand: first, slot: second };
    case LAUNCH:
      return { kind: 'launch', slot: second };
    case ACTIVATE: {
      const where = first === THE_ENVIRONMENT ? 'environment' : first >= FIRST_STRUCTURE ? 'structure' : 'ship';
      return { kind: 'activate', where, slot: first % FIRST_STRUCTURE, ability: second };
    }
    case FACE:
      return { kind: 'face', seat: first };
    case CHOOSE:
      return { kind: 'choose', option: first };
    default:
      return { kind: 'end' };
  }
}
