/** What the player may do. Nothing here changes the run. */
import { SPELL } from '../../../abilities/play/unit.ts';
import type { Move } from '../../../core/ruleset.ts';
import {
  BUY,
  CHOOSE,
  FIGHT,
  FREEZE,
  FROM_ARMY,
  FROM_HAND,
  MOVE,
  PLAY,
  RAISE,
  REROLL,
  runMove,
  SELL,
  TRAVEL,
} from '../moves.ts';
import { goldOf, type PantheonState, ROUTING, stopsAhead, tierOf } from '../state.ts';
import { type PantheonTerms, topTier } from '../terms.ts';

/** After this many moves in a turn only the fight is left, so free moves cannot keep a run from ending. */
export const MOST_ACTIONS = 1000;

export const canRaise = (state: PantheonState, terms: PantheonTerms): boolean =>
  tierOf(state) < topTier(terms) && goldOf(state) >= state.raisePrice;

function shopMoves(state: PantheonState, terms: PantheonTerms): Move[] {
  const { board, hand, shop } = state.table.sides[0];
  const gold = goldOf(state);
  const moves = [FIGHT];
  if (state.actions >= MOST_ACTIONS) return moves;
  if (gold >= terms.cardPrice && hand.length < terms.handLimit)
    for (let at = 0; at < shop.length; at++) moves.push(runMove(BUY, at, 0));
  for (let at = 0; at < hand.length; at++) {
    const places = hand[at].flags & SPELL ? 1 : board.length < terms.armyLimit ? board.length + 1 : 0;
    for (let place = 0; place < places; place++) moves.push(runMove(PLAY, at, place));
  }
  if (gold >= terms.rerollPrice) moves.push(REROLL);
  if (canRaise(state, terms)) moves.push(RAISE);
  if (shop.length > 0 || state.frozen) moves.push(FREEZE);
  for (let at = 0; at < board.length; at++) moves.push(runMove(SELL, at, FROM_ARMY));
  for (let at = 0; at < hand.length; at++) moves.push(runMove(SELL, at, FROM_HAND));
  for (let from = 0; from < board.length; from++)
    for (let to = 0; to < board.length; to++) if (to !== from) moves.push(runMove(MOVE, from, to));
  return moves;
}

export function findMoves(state: PantheonState, terms: PantheonTerms): Move[] {
  const options: readonly unknown[] | undefined = state.table.choice?.options ?? state.offer?.cards;
  if (options !== undefined) return options.map((_, option) => runMove(CHOOSE, option, 0));
  return state.step === ROUTING ? stopsAhead(state).map((stop) => runMove(TRAVEL, stop, 0)) : shopMoves(state, terms);
}
