import { counted } from '../../../core/words.ts';
import type { Content } from '../content.ts';
import type { Action } from '../moves.ts';
import type { PantheonView } from '../view.ts';
import { MOST_ACTIONS } from './options.ts';

function inShop({ terms, catalogue }: Content, view: PantheonView, action: Action): string | undefined {
  const { prices, gold, hand, army, shop } = view;
  const short = (what: string, price: number): string | undefined =>
    gold < price ? `${what} costs ${price} gold, and you have ${gold}.` : undefined;
  switch (action.kind) {
    case 'buy':
      if (hand.length >= terms.handLimit) return `Your hand is full: it holds ${counted(terms.handLimit, 'card')}.`;
      return short('A card', prices.card);
    case 'play':
      return army.length >= terms.armyLimit && catalogue.cards[hand[action.hand].card].type !== 'spell'
        ? `Your army is full: it holds ${terms.armyLimit}. Sell a card to make room.`
        : undefined;
    case 'move':
      return action.from === action.to ? 'It is already there.' : undefined;
    case 'reroll':
      return short('A reroll', prices.reroll);
    case 'raise':
      return prices.raise === null ? 'The shop is at its top tier.' : short(`Tier ${view.tier + 1}`, prices.raise);
    case 'freeze':
      return shop.length === 0 && !view.frozen ? 'The shop is empty.' : undefined;
    default:
      return undefined;
  }
}

/** Why an action is not legal now, for a player to read; undefined if it is. Any places that it names must exist. */
export function obstacleTo(content: Content, view: PantheonView, action: Action): string | undefined {
  if (view.phase === 'over') return 'The run is over.';
  if (view.phase === 'fight') return 'Wait for the fight to end.';
  if (view.choice !== null || view.offer !== null)
    return action.kind === 'choose' ? undefined : 'Make your choice first.';
  if (action.kind === 'choose') return 'There is nothing to choose now.';
  if (view.phase === 'route') {
    if (action.kind !== 'travel') return 'Choose your next fight first.';
    const { route, path } = view;
    return route[path.length - 1][path[path.length - 1]].next.includes(action.stop)
      ? undefined
      : 'No road leads there from here.';
  }
  if (action.kind === 'travel') return 'Fight first.';
  if (action.kind !== 'fight' && view.record.actions >= MOST_ACTIONS)
    return 'The shop has closed for this turn: it is time to fight.';
  return inShop(content, view, action);
}
