/** Why a card that the moves leave out cannot be used, for a player to read. */

import type { Seat } from '../../../core/ruleset.ts';
import { counted } from '../../../core/words.ts';
import { sayRequirements } from '../../common/words.ts';
import type { Skirmish } from '../skirmish.ts';
import type { SkirmishView } from '../view.ts';

const COST = 2;

export function whyUnplayable({ terms, catalogue }: Skirmish, view: SkirmishView, seat: Seat, slot: number): string {
  const { hand, board, resource } = view.sides[seat];
  const { card, stats } = (hand ?? [])[slot];
  const { type } = catalogue.cards[card];
  if (terms.maxMana > 0 && stats[COST] > resource) return `It costs ${stats[COST]} mana, and you have ${resource}.`;
  if (type === 'monster' && board.length >= terms.boardLimit)
    return `Your side is full: it holds ${counted(terms.boardLimit, 'monster')}.`;
  if (view.playsLeft <= 0) return 'You can play no more cards this turn.';
  return sayRequirements(catalogue.cards[card]);
}

/** `mustPlay` says whether the player has yet to make a compulsory play. */
export function whyIdle(view: SkirmishView, seat: Seat, position: number, mustPlay: boolean): string {
  const { stunned, stats } = view.sides[seat].board[position];
  if (stunned) return 'It is stunned, and cannot attack this turn.';
  if (!view.awake[seat][position]) return 'It has just arrived, and can attack on your next turn.';
  if (view.attacksLeft[seat][position] === 0) return 'It has already attacked this turn.';
  return mustPlay && stats[0] > 0 ? 'Play a card first. Then it can attack.' : 'With no attack, it could do nothing.';
}

/** Why a monster that can attack cannot attack this opposing one, or, for null, the opponent. */
export function whyOutOfReach({ terms }: Skirmish, view: SkirmishView, seat: Seat, target: number | null): string {
  const { board } = view.sides[1 - seat];
  const taunts = board.map(({ keywords }) => keywords.includes('taunt'));
  if (taunts.includes(true) && (target === null || !taunts[target])) return 'Attack a monster with Taunt first.';
  if (target === null && board.length > 0 && !terms.attackPastMonsters) return 'Destroy their monsters first.';
  return 'That attack could do nothing.';
}
