import type { Catalogue } from '../../abilities/ability.ts';
import type { TableView, UnitPointer, UnitView } from '../../abilities/perspective/view.ts';
import { NOTHING_TO_CHOOSE } from '../../abilities/perspective/view.ts';
import { nameUnit, narrate } from '../../abilities/text/narrate.ts';
import { address, type Company } from '../../core/address.ts';
import type { Move, Viewer } from '../../core/ruleset.ts';
import { capitalise } from '../../core/words.ts';
import { labelActivation, sayCutOff, sayTurn, withBody } from '../common/words.ts';
import { actionOf } from './moves.ts';
import type { SkirmishEvent, SkirmishView } from './view.ts';

function describeEnding(
  { winner, reason, loop }: Extract<SkirmishEvent, { type: 'ended' }>,
  viewer: Viewer,
  seats: Company,
): string {
  if (reason === 'aborted') return sayCutOff('match', loop);
  if (reason === 'decks empty') return 'Both decks are empty: the match is a draw.';
  if (winner === null) return 'Both players fall together: the match is a draw.';
  const loser = address(1 - winner, viewer, seats);
  return capitalise(
    `${loser.does('run')} out of ${reason === 'deck' ? 'cards' : 'health'}: ${address(winner, viewer, seats).does('win')} the match.`,
  );
}

export function describeSkirmishEvent(
  catalogue: Catalogue,
  event: SkirmishEvent,
  viewer: Viewer,
  seats: Company,
): string {
  switch (event.type) {
    case 'turn':
      return sayTurn(event, viewer, seats);
    case 'passed':
      return '';
    case 'drafted':
      return event.card === null ? '' : `You pick ${catalogue.cards[event.card].title}.`;
    case 'ended':
      return describeEnding(event, viewer, seats);
    default:
      return narrate(catalogue, event, viewer, seats);
  }
}

/** `seats` is for a table of more than two, where each attacks the one whom they face. */
export function labelSkirmishMove(
  catalogue: Catalogue,
  view: TableView & Partial<Pick<SkirmishView, 'draft'>>,
  move: Move,
  seats: Company = 2,
): string {
  const { cards } = catalogue;
  const seat = view.viewer === 'spectator' ? view.active : view.viewer;
  const { hand, board } = view.sides[seat];
  const titled = ({ card, stats }: UnitView): string => withBody(cards[card], stats);
  const pointed = (pointer: UnitPointer): string => {
    if (pointer.zone === 'board')
      return `${address(pointer.seat, seat, seats).whose} ${titled(view.sides[pointer.seat].board[pointer.index])}`;
    if (pointer.zone === 'player')
      return pointer.seat === seat ? 'yourself' : nameUnit(catalogue, { ...pointer, serial: 0 }, seat, seats);
    return cards[pointer.card].title;
  };
  const action = actionOf(move);
  switch (action.kind) {
    case 'play':
      return `Play ${titled((hand ?? [])[action.hand])}`;
    case 'attack': {
      const enemy = view.sides.length > 2 ? view.sides[seat].player.record.gap : 1 - seat;
      const { name, whose } = address(enemy, seat, seats);
      const target = action.target === null ? name : `${whose} ${titled(view.sides[enemy].board[action.target])}`;
      return `Attack ${target} with ${titled(board[action.attacker])}`;
    }
    case 'activate':
      return labelActivation(cards[board[action.unit].card], action.ability);
    case 'choose':
      if (view.choice?.options.length === 0) return NOTHING_TO_CHOOSE;
      return view.choice === null
        ? `Pick ${cards[view.draft?.offer[action.option] ?? 0].title}`
        : `Choose ${pointed(view.choice.options[action.option])}`;
    case 'end':
      return 'End your turn';
  }
}
