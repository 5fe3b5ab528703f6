import type { Catalogue } from '../../abilities/ability.ts';
import type { UnitPointer } from '../../abilities/perspective/view.ts';
import { NOTHING_TO_CHOOSE } from '../../abilities/perspective/view.ts';
import { nameUnit, narrate } from '../../abilities/text/narrate.ts';
import { address, type Company } from '../../core/address.ts';
import type { Move, Seat, Viewer } from '../../core/ruleset.ts';
import { capitalise, series } from '../../core/words.ts';
import { labelActivation, sayCutOff, sayTurn, withBody } from '../common/words.ts';
import { actionOf } from './moves.ts';
import type { ArmadaEvent, ArmadaView, PieceView } from './view.ts';

function describeEnding(
  { winners, loop }: Extract<ArmadaEvent, { type: 'ended' }>,
  viewer: Viewer,
  seats: Company,
): string {
  if (loop !== null) return sayCutOff('duel', loop);
  if (winners.length === 0) return 'Nobody is left: the duel is a draw.';
  if (winners.length === 1) return capitalise(`${address(winners[0], viewer, seats).does('win')} the duel.`);
  return capitalise(`${series(winners.map((seat) => address(seat, viewer, seats).name))} win the duel.`);
}

export function describeArmadaEvent(catalogue: Catalogue, event: ArmadaEvent, viewer: Viewer, seats: Company): string {
  const player = (seat: Seat): ReturnType<typeof address> => address(seat, viewer, seats);
  switch (event.type) {
    case 'turn':
      return sayTurn(event, viewer, seats);
    case 'passed':
      return '';
    case 'faced':
      return capitalise(`${player(event.seat).does('turn')} to face ${player(event.enemy).name}.`);
    case 'retaliated':
      return capitalise(`${nameUnit(catalogue, event.unit, viewer, seats)} retaliates.`);
    case 'mercenary':
      return capitalise(`${player(event.seat).whose} mercenary has joined the battle, for this duel only.`);
    case 'defeated': {
      const { whose, does } = player(event.seat);
      const cause = event.reason === 'deck' ? `${does('run')} out of cards, and ` : '';
      return capitalise(`${cause}${whose} base explodes.`);
    }
    case 'ended':
      return describeEnding(event, viewer, seats);
    default:
      return narrate(catalogue, event, viewer, seats);
  }
}

export function labelArmadaMove(catalogue: Catalogue, view: ArmadaView, move: Move): string {
  const { cards } = catalogue;
  const seat = view.viewer === 'spectator' ? view.active : view.viewer;
  const seats = view.bases.length;
  const { hand, ships, structures, flagship, facing } = view.bases[seat];
  const pointed = (pointer: UnitPointer): string => {
    if (pointer.zone === 'gone' || pointer.index === null) return cards[pointer.card].title;
    if (pointer.zone !== 'board') return nameUnit(catalogue, { ...pointer, serial: 0 }, seat, seats);
    const { card, stats, serial } = view.sides[pointer.seat].board[pointer.index];
    const slot = view.bases[pointer.seat].ships.findIndex((ship) => ship?.serial === serial);
    return `${address(pointer.seat, seat, seats).whose} ${withBody(cards[card], stats)} in slot ${slot + 1}`;
  };
  const action = actionOf(move);
  switch (action.kind) {
    case 'play': {
      const { card, stats } = (hand ?? [])[action.hand];
      return `Play ${withBody(cards[card], stats)}${cards[card].type === 'monster' ? ` in slot ${action.slot + 1}` : ''}`;
    }
    case 'launch':
      return `Launch ${withBody(cards[flagship?.card ?? 0])} in slot ${action.slot + 1}`;
    case 'activate': {
      const piece = { ship: ships[action.slot], structure: structures[action.slot], environment: view.environment };
      return labelActivation(cards[(piece[action.where] as PieceView).card], action.ability);
    }
    case 'face':
      return `Face ${address(action.seat, seat, seats).name}`;
    case 'choose': {
      const option = view.choice?.options[action.option];
      return option === undefined ? NOTHING_TO_CHOOSE : `Choose ${pointed(option)}`;
    }
    case 'end':
      return ships.some((ship) => ship?.ready)
        ? `Attack ${address(facing, seat, seats).name}, and end your turn`
        : 'End your turn';
  }
}
