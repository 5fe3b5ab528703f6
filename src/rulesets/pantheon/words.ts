import type { CompiledCard } from '../../abilities/ability.ts';
import type { UnitPointer } from '../../abilities/perspective/view.ts';
import { LARGEST } from '../../abilities/play/unit.ts';
import { narrate } from '../../abilities/text/narrate.ts';
import type { Move } from '../../core/ruleset.ts';
import { counted, series } from '../../core/words.ts';
import { sayLoop, withBody } from '../common/words.ts';
import type { Content } from './content.ts';
import { actionOf } from './moves.ts';
import type { PantheonEvent, PantheonView, PieceView, RunEvent, StopView } from './view.ts';

/** What merging has done for a card. Each occasion sets its abilities off twice, and both count against a limit. */
export function sayMerged({ bindings }: Pick<CompiledCard, 'bindings'>): string {
  if (bindings.length === 0) return 'Three copies in one.';
  const all = bindings.map(({ ability }) => ability.modifiers);
  if (all.every(({ oncePerTurn, limit }) => oncePerTurn || limit === 1))
    return 'Its abilities are limited, so they happen no more often than before.';
  const doubling = all.some(({ every }) => every > 1)
    ? 'Each occasion counts twice for its abilities'
    : 'Its abilities happen twice';
  const limited = all.some(({ oncePerTurn, limit }) => oncePerTurn || limit < LARGEST);
  return `${doubling}${limited ? ', but their limits are not raised' : ''}.`;
}

/** `Ghoul Pack`, `The Maw (boss)` */
export const nameStop = ({ name, kind }: Pick<StopView, 'name' | 'kind'>): string =>
  kind === 'fight' ? name : `${name} (${kind})`;

function describeEnding({ reason, loop }: Extract<RunEvent, { type: 'ended' }>): string {
  if (reason === 'won') return 'The last boss falls: you win the run.';
  if (reason === 'lives') return 'You have no lives left: the run is lost.';
  if (reason === 'time') return 'The last boss has outlasted your every try: the run is lost.';
  return `The run is cut short: ${sayLoop(loop)}.`;
}

export function describeRunEvent({ catalogue, encounters }: Content, event: PantheonEvent): string {
  if ('unit' in event) return narrate(catalogue, event, 0);
  const title = 'card' in event ? catalogue.cards[event.card].title : '';
  switch (event.type) {
    case 'travelled':
      return `Fight ${event.depth}: ${nameStop(encounters[event.encounter])}.`;
    case 'turn':
      return `The shop opens, and you have ${event.gold} gold.`;
    case 'rerolled':
      return 'You reroll the shop.';
    case 'frozen':
      return event.frozen ? 'You freeze the shop: its cards stay for the next turn.' : 'You thaw the shop.';
    case 'raised':
      return `You raise the shop to tier ${event.tier}.`;
    case 'bought':
      return `You buy ${title} for ${event.gold} gold.`;
    case 'sold':
      return `You sell ${title} for ${event.gold} gold.`;
    case 'moved':
      return `You move ${title} to place ${event.to + 1}.`;
    case 'merged':
      return `Three copies of ${title} merge into one, in your hand.`;
    case 'offered':
      return `You may take ${series(
        event.cards.map((card) => catalogue.cards[card].title),
        'or',
      )}.`;
    case 'taken':
      return `You take ${title}.`;
    case 'passed':
      return '';
    case 'fight':
      return `The fight with ${encounters[event.encounter].name} begins.`;
    case 'fought': {
      const left = `${counted(event.lives, 'life', 'lives')} left`;
      if (event.result === 'won') return 'You win the fight.';
      return event.result === 'lost'
        ? `You lose the fight, and have ${left}.`
        : `The fight is a tie. You have ${left}.`;
    }
    case 'ended':
      return describeEnding(event);
  }
}

export function labelRunMove({ catalogue: { cards } }: Content, view: PantheonView, move: Move): string {
  const { army, hand, shop, prices, path } = view;
  const titled = ({ card, stats, merged }: PieceView): string =>
    `${merged ? 'merged ' : ''}${withBody(cards[card], stats)}`;
  const pointed = ({ zone, index, card }: UnitPointer): string => {
    if (zone === 'board') return `${titled(army[index])} in place ${index + 1}`;
    if (zone === 'shop') return `${titled(shop[index])} in the shop`;
    return zone === 'player' ? 'yourself' : `${cards[card].title}${zone === 'hand' ? ' in your hand' : ''}`;
  };
  const action = actionOf(move);
  switch (action.kind) {
    case 'buy':
      return `Buy ${titled(shop[action.shop])}`;
    case 'sell':
      return `Sell ${titled(view[action.from][action.index])} from your ${action.from}`;
    case 'play': {
      const piece = hand[action.hand];
      return `Play ${titled(piece)}${cards[piece.card].type === 'spell' ? '' : ` in place ${action.place + 1}`}`;
    }
    case 'move':
      return `Move ${titled(army[action.from])} to place ${action.to + 1}`;
    case 'reroll':
      return `Reroll the shop for ${prices.reroll} gold`;
    case 'freeze':
      return view.frozen ? 'Thaw the shop' : 'Freeze the shop';
    case 'raise':
      return `Raise the shop to tier ${view.tier + 1} for ${prices.raise} gold`;
    case 'choose':
      return view.choice === null
        ? `Take ${cards[view.offer?.cards[action.option] ?? 0].title}`
        : `Choose ${pointed(view.choice.options[action.option])}`;
    case 'travel':
      return `Go to ${nameStop(view.route[path.length][action.stop])}`;
    case 'fight':
      return 'Fight';
  }
}
