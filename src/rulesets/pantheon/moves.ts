import type { Move } from '../../core/ruleset.ts';

/** A move in words. Positions count from 0. */
export type Action =
  /** Ends the turn, and fights. */
  | { readonly kind: 'fight' }
  | { readonly kind: 'buy'; readonly shop: number }
  | { readonly kind: 'sell'; readonly from: 'army' | 'hand'; readonly index: number }
  /** `place` is where the card will stand, from 0 to the army's size. For a spell it is 0. */
  | { readonly kind: 'play'; readonly hand: number; readonly place: number }
  /** The card at `from` ends up at `to`. */
  | { readonly kind: 'move'; readonly from: number; readonly to: number }
  | { readonly kind: 'reroll' }
  /** Freezes the shop, or thaws it. */
  | { readonly kind: 'freeze' }
  | { readonly kind: 'raise' }
  /** A place in the view's `choice.options`, or else in its `offer.cards`. */
  | { readonly kind: 'choose'; readonly option: number }
  /** A place in the next row of the route. */
  | { readonly kind: 'travel'; readonly stop: number };

export const FIGHT = 0;
export const BUY = 1;
export const SELL = 2;
export const PLAY = 3;
export const MOVE = 4;
export const REROLL = 5;
export const FREEZE = 6;
export const RAISE = 7;
export const CHOOSE = 8;
export const TRAVEL = 9;

/** A sale's second number. */
export const FROM_ARMY = 0;
export const FROM_HAND = 1;

export const runMove = (kind: number, first: number, second: number): Move => kind | (second << 4) | (first << 10);
export const kindOf = (move: Move): number => move & 15;
export const firstOf = (move: Move): number => move >> 10;
export const secondOf = (move: Move): number => (move >> 4) & 63;

export function actionOf(move: Move): Action {
  const [first, second] = [firstOf(move), secondOf(move)];
  switch (kindOf(move)) {
    case BUY:
      return { kind: 'buy', shop: first };
    case SELL:
      return { kind: 'sell', from: second === FROM_HAND ? 'hand' : 'army', index: first };
    case PLAY:
      return { kind: 'play', hand: first, place: second };
    case MOVE:
      return { kind: 'move', from: first, to: second };
    case REROLL:
      return { kind: 'reroll' };
    case FREEZE:
      return { kind: 'freeze' };
    case RAISE:
      return { kind: 'raise' };
    case CHOOSE:
      return { kind: 'choose', option: first };
    case TRAVEL:
      return { kind: 'travel', stop: first };
    default:
      return { kind: 'fight' };
  }
}

/** The move for an action, which may not be a legal one. */
export function moveOf(action: Action): Move {
  switch (action.kind) {
    case 'buy':
      return runMove(BUY, action.shop, 0);
    case 'sell':
      return runMove(SELL, action.index, action.from === 'hand' ? FROM_HAND : FROM_ARMY);
    case 'play':
      return runMove(PLAY, action.hand, action.place);
    case 'move':
      return runMove(MOVE, action.from, action.to);
    case 'choose':
      return runMove(CHOOSE, action.option, 0);
    case 'travel':
      return runMove(TRAVEL, action.stop, 0);
    default:
      return { fight: FIGHT, reroll: REROLL, freeze: FREEZE, raise: RAISE }[action.kind];
  }
}
