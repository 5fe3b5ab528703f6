/** Where the cards of an army should stand. */
import type { Binding } from '../../../abilities/ability.ts';
import { CLEAVE, POISON, TAUNT, WINDFURY } from '../../../abilities/keywords.ts';
import { HAND, hasKeyword, type Unit } from '../../../abilities/play/unit.ts';
import { isNeighbour } from '../../../abilities/reading/aiming.ts';
import { AHEAD, BEHIND } from '../../../abilities/triggers.ts';
import type { Judge } from './judge.ts';

/** What a point of eagerness is worth for each place further left. */
const HASTE = 0.04;
/** A smaller gain is not worth a move. */
const WORTH_MOVING = 0.5;

const mindsItsPlace = ({ ability: { aim, hears } }: Binding): boolean =>
  isNeighbour(aim.group) || (hears & (AHEAD | BEHIND)) !== 0;

/** Hard hitters should strike first, and cards that live to help others last. */
function eagerness(unit: Unit): number {
  const blow = unit.attack * (hasKeyword(unit, CLEAVE | WINDFURY) ? 2 : 1) + (hasKeyword(unit, POISON) ? 10 : 0);
  return unit.watches !== 0 ? blow / 2 - 10 : hasKeyword(unit, TAUNT) ? blow / 2 : blow;
}

function orderWorth(judge: Judge, board: readonly Unit[]): number {
  let worth = 0;
  for (let at = 0; at < board.length; at++) {
    const unit = board[at];
    worth -= HASTE * at * eagerness(unit);
    if (judge.scope.cards[unit.card].bindings.some(mindsItsPlace)) worth += judge.abilities(unit);
  }
  return worth;
}

export function bestPlace(judge: Judge, board: readonly Unit[], unit: Unit): number {
  let best = 0;
  let highest = -Infinity;
  for (let place = 0; place <= board.length; place++) {
    judge.suppose(unit, place);
    const worth = orderWorth(judge, board) + judge.once(unit);
    judge.withdraw(unit, HAND);
    if (worth > highest) [best, highest] = [place, worth];
  }
  return best;
}

/** The place of a card that should change places with the one to its right; -1 if none should. */
export function bestSwap(judge: Judge, board: Unit[]): number {
  const swap = (at: number): void => {
    [board[at], board[at + 1]] = [board[at + 1], board[at]];
  };
  let best = -1;
  let highest = orderWorth(judge, board) + WORTH_MOVING;
  for (let at = 0; at + 1 < board.length; at++) {
    swap(at);
    const worth = orderWorth(judge, board);
    swap(at);
    if (worth > highest) [best, highest] = [at, worth];
  }
  return best;
}
