/** Why a card that the moves leave out cannot be used, for a player to read. */

import { ACTIVATED } from '../../../abilities/triggers.ts';
import type { Pip } from '../../../core/looks/look.ts';
import type { CardIndex, Seat } from '../../../core/ruleset.ts';
import { counted } from '../../../core/words.ts';
import { sayRequirements } from '../../common/words.ts';
import type { Armada } from '../armada.ts';
import { type ArmadaView, type BaseView, cardAt, type PieceView } from '../view.ts';

function shortage(price: readonly Pip[], { energy }: BaseView): string | undefined {
  const sum = (parts: readonly { readonly amount: number }[]): number =>
    parts.reduce((all, { amount }) => all + amount, 0);
  const held = (color: string): number => sum(energy.filter((own) => own.color === color));
  const lacked = price.find(({ color, amount }) => color !== 'any' && held(color) < amount);
  if (lacked !== undefined)
    return `It needs ${lacked.amount} ${lacked.color} energy, and you have ${held(lacked.color)}.`;
  return sum(price) > sum(energy) ? `It costs ${sum(price)} energy in all, and you have ${sum(energy)}.` : undefined;
}

function whyHeld(
  game: Armada,
  view: ArmadaView,
  seat: Seat,
  card: CardIndex,
  assemble: number,
  price: readonly Pip[],
): string {
  const base = view.bases[seat];
  const { kind } = cardAt(game.content, view, card);
  if (assemble > 0) return `It is being assembled, and will be ready in ${counted(assemble, 'turn')}.`;
  if (view.active !== seat) return 'It is not your turn.';
  if (view.choice !== null) return 'Make your choice first.';
  if ((kind === 'ship' || kind === 'flagship') && !base.ships.includes(null)) return 'All your ship slots are taken.';
  if (kind === 'structure' && base.structures.length >= game.terms.structureSlots)
    return 'All your structure slots are taken.';
  return shortage(price, base) ?? sayRequirements(game.catalogue.cards[card]);
}

/** For the card at that place in the seat's hand. */
export function whyUnplayable(game: Armada, view: ArmadaView, seat: Seat, place: number): string {
  const { card, assemble, price } = (view.bases[seat].hand ?? [])[place];
  return whyHeld(game, view, seat, card, assemble, price);
}

export function whyGrounded(game: Armada, view: ArmadaView, seat: Seat): string {
  const { flagship } = view.bases[seat];
  if (flagship === null) return 'You have no flagship.';
  if (flagship.state !== 'hand') return flagship.state === 'play' ? 'It is already in play.' : 'It has been destroyed.';
  const { price = [] } = cardAt(game.content, view, flagship.card).look;
  return whyHeld(game, view, seat, flagship.card, flagship.assemble, price);
}

/** For a card in play of the active player's; undefined if it has no ability to activate. */
export function whyUnusable(
  { catalogue }: Armada,
  view: ArmadaView,
  { card, record, silenced }: PieceView,
): string | undefined {
  const binding = catalogue.cards[card].bindings.find(({ ability }) => ability.moment === ACTIVATED);
  if (binding === undefined) return undefined;
  const { charge, limit } = binding.ability.modifiers;
  const [uses = 0, lastTurn] = record.uses?.slice(2 * binding.slot) ?? [];
  if (silenced) return 'It has been silenced.';
  if (uses >= limit) return 'Its ability is used up.';
  if (lastTurn === view.turn) return 'It has already been used this turn.';
  const player = { ...view.sides[view.active].player.record, id: 0, killer: 0 };
  return charge?.canBePaid(player) === false
    ? `Its ability costs ${charge.text}.`
    : 'Its ability would do nothing now.';
}
