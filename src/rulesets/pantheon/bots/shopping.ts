/** A bot's turn in the shop, one move at a time. */
import { SPELL } from '../../../abilities/play/unit.ts';
import type { Move } from '../../../core/ruleset.ts';
import { BUY, FIGHT, FREEZE, FROM_ARMY, FROM_HAND, MOVE, PLAY, RAISE, REROLL, runMove, SELL } from '../moves.ts';
import { COPIES_TO_MERGE } from '../play/merging.ts';
import { canRaise } from '../play/options.ts';
import { goldOf, tierOf } from '../state.ts';
import { topTier } from '../terms.ts';
import { Army } from './army.ts';
import { bestPlace, bestSwap } from './order.ts';
import type { PantheonSight, Style } from './style.ts';

/** A bot fights after this many moves in a turn, however much is free. */
const PATIENCE = 60;
/** With gold to look further, a card must gain this much for each tier of the shop. */
const FUSSINESS = 2.5;
/** Second copies that a bot keeps in its hand. */
const MOST_KEPT = 2;

/** Plays, or sells, a card from the hand. Undefined if all should stay there. */
function useHand({ judge }: PantheonSight, army: Army, style: Style): Move | undefined {
  const { board, hand } = army.side;
  for (let at = 0; at < hand.length; at++) {
    const unit = hand[at];
    if (unit.flags & SPELL) {
      if (board.length > 0) return runMove(PLAY, at, 0);
    } else if (!army.full) return runMove(PLAY, at, style.plans ? bestPlace(judge, board, unit) : board.length);
    else if (army.gain(unit) > 0) return runMove(SELL, army.weakest, FROM_ARMY);
    else if (army.copies(unit) < 2 || hand.length > MOST_KEPT) return runMove(SELL, at, FROM_HAND);
  }
  return undefined;
}

function wantsToRaise({ game, state }: PantheonSight, { pace }: Style): boolean {
  const { terms } = game.content;
  const { table, path } = state;
  if (!canRaise(state, terms) || path.length === terms.fights) return false;
  const due = (topTier(terms) - 1) * (table.turn / (pace * terms.fights));
  const spare = goldOf(state) - state.raisePrice;
  // Gold that could buy nothing more may as well raise the tier.
  const free = Math.floor(spare / terms.cardPrice) === Math.floor(goldOf(state) / terms.cardPrice);
  return free || (table.sides[0].board.length > 0 && tierOf(state) < due + 0.5);
}

/** Buys, raises, rerolls or freezes. Undefined once there is nothing more to do with the gold. */
function spend(sight: PantheonSight, army: Army, style: Style): Move | undefined {
  const { state, game } = sight;
  const { cardPrice, rerollPrice, salePrice, handLimit } = game.content.terms;
  const { shop, hand } = army.side;
  const gold = goldOf(state);
  const canBuy = gold >= cardPrice && hand.length < handLimit;
  const third = shop.findIndex((unit) => army.copies(unit) === COPIES_TO_MERGE - 1);
  if (third >= 0 && canBuy) return runMove(BUY, third, 0);
  if (wantsToRaise(sight, style)) return RAISE;
  const bySelling = army.full && style.plans && gold < cardPrice && gold + salePrice >= cardPrice;
  if (canBuy || bySelling) {
    let best = -1;
    let highest = gold >= cardPrice + rerollPrice && army.full ? FUSSINESS * tierOf(state) : 0;
    for (let at = 0; at < shop.length; at++) {
      const gain = bySelling && shop[at].flags & SPELL ? 0 : army.gain(shop[at]);
      if (gain > highest) [best, highest] = [at, gain];
    }
    if (best >= 0) return canBuy ? runMove(BUY, best, 0) : runMove(SELL, army.weakest, FROM_ARMY);
  }
  if (third >= 0) return state.frozen ? undefined : FREEZE;
  return gold >= rerollPrice ? REROLL : undefined;
}

export function shopMove(sight: PantheonSight, style: Style): Move {
  if (sight.state.actions >= PATIENCE) return FIGHT;
  const army = new Army(sight, style);
  const move = useHand(sight, army, style) ?? spend(sight, army, style);
  if (move !== undefined) return move;
  const swap = style.plans ? bestSwap(sight.judge, army.side.board) : -1;
  return swap < 0 ? FIGHT : runMove(MOVE, swap, swap + 1);
}
