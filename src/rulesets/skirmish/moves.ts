import type { Move } from '../../core/ruleset.ts';

export const END_TURN = 0;
export const PLAY = 1;
export const ATTACK_WITH = 2;
export const ACTIVATE = 3;
export const CHOOSE = 4;

/** An attack's second number when its target is the opponent. Otherwise that is 1 more than the target's position. */
export const THE_PLAYER = 0;

export const skirmishMove = (kind: number, first: number, second: number): Move => kind | (second << 3) | (first << 12);
export const kindOf = (move: Move): number => move & 7;
export const firstOf = (move: Move): number => move >> 12;
export const secondOf = (move: Move): number => (move >> 3) & 511;

/** The answers to a choice among that many options. With none, there is still one. */
export const choices = (count: number): Move[] => {
  const moves = [skirmishMove(CHOOSE, 0, 0)];
  for (let option = 1; option < count; option++) moves.push(skirmishMove(CHOOSE, option, 0));
  return moves;
};

/** A move in words. Positions count from 0. */
export type Action =
  | { readonly kind: 'end' }
  | { readonly kind: 'play'; readonly hand: number }
  /** `target` is null for the opponent. */
  | { readonly kind: 'attack'; readonly attacker: number; readonly target: number | null }
  /** `ability` is its place among the card's abilities. */
  | { readonly kind: 'activate'; readonly unit: number; readonly ability: number }
  /** A place in the view's `choice.options`, or in its `draft.offer`. */
  | { readonly kind: 'choose'; readonly option: number };

export function actionOf(move: Move): Action {
  const [first, second] = [firstOf(move), secondOf(move)];
  switch (kindOf(move)) {
    case PLAY:
      return { kind: 'play', hand: first };
    case ATTACK_WITH:
      return { kind: 'attack', attacker: first, target: second === THE_PLAYER ? null : second - 1 };
    case ACTIVATE:
      return { kind: 'activate', unit: first, ability: second };
    case CHOOSE:
      return { kind: 'choose', option: first };
    default:
      return { kind: 'end' };
  }
}
