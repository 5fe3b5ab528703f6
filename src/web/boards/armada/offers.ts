/** What pressing each place would do now, or why it would do nothing. */

import type { Move } from '../../../core/ruleset.ts';
import { type Action, actionOf } from '../../../rulesets/armada/moves.ts';
import { whyGrounded, whyUnplayable, whyUnusable } from '../../../rulesets/armada/play/obstacles.ts';
import { cardAt } from '../../../rulesets/armada/view.ts';
import { byKind, HELD_BACK, type Legal, type Offers } from '../table/offers.ts';
import { FLAGSHIP, heldSpot, type Spot, spotPointedAt } from '../table/spots.ts';
import { isFutile } from './futile.ts';
import { type ArmadaProps, baseSpot, captainSpot, homeOf, type Placed, piecesIn, rulesIn, slotSpot } from './spots.ts';

export const movesOfKind = byKind(actionOf);

/** The ways to play the flagship or a card in the hand: for a ship, one for each slot. */
export function playsOf(moves: readonly Move[], spot: Spot | undefined): Legal<Action, 'play' | 'launch'>[] {
  if (spot === FLAGSHIP) return movesOfKind(moves, 'launch');
  return movesOfKind(moves, 'play').filter(({ hand }) => heldSpot(hand) === spot);
}

export function usesOf({ moves, view }: ArmadaProps, { seat, where, slot }: Placed): Legal<Action, 'activate'>[] {
  const uses = seat === view.active ? movesOfKind(moves, 'activate') : [];
  return uses.filter((use) => use.where === where && use.slot === slot);
}

function offerChoice({ view, moves }: ArmadaProps, offers: Offers): void {
  const { options = [], picked = [] } = view.choice ?? {};
  for (const { spot } of piecesIn(view))
    offers.set(spot, { note: 'It cannot be chosen. Press something that is lit.' });
  for (const pointer of picked) offers.set(spotPointedAt(view, pointer) ?? '', { light: 'picked', note: 'Chosen.' });
  for (const { option, move } of options.length === 0 ? [] : movesOfKind(moves, 'choose')) {
    const pointer = options[option];
    const offer = { light: 'target', note: 'Press to choose it.', move } as const;
    offers.set(spotPointedAt(view, pointer) ?? '', offer);
    if (pointer.zone === 'player') offers.set(baseSpot(pointer.seat), offer);
  }
}

function offerTurn(table: ArmadaProps, lifted: Spot | undefined, offers: Offers): void {
  const { game, view, moves, guide } = table;
  const seat = homeOf(table);
  const rules = rulesIn(table);
  const refuse = (spot: Spot, why: string | undefined): void =>
    void (why && offers.set(spot, { note: guide === undefined ? why : HELD_BACK }));
  for (const placed of piecesIn(view).filter((one) => one.seat === seat)) {
    const { spot, piece, where, slot } = placed;
    const [play] = playsOf(moves, spot);
    if (usesOf(table, placed).length > 0) offers.set(spot, { light: 'ready', note: 'Its ability can be used.' });
    else if (where !== 'hand') refuse(spot, view.active === seat ? whyUnusable(rules, view, piece) : undefined);
    else if (play === undefined) refuse(spot, whyUnplayable(rules, view, seat, slot));
    else {
      const { kind } = cardAt(game, view, piece.card);
      const ready = { light: 'ready', note: 'Ready to play.', move: kind === 'ship' ? undefined : play.move } as const;
      const futile = kind === 'action' && guide === undefined && isFutile(rules, view, play.move);
      offers.set(spot, futile ? { note: 'It would do nothing now.', futile: play.move } : ready);
    }
  }
  if (playsOf(moves, FLAGSHIP).length > 0) offers.set(FLAGSHIP, { light: 'ready', note: 'Ready to launch.' });
  else refuse(FLAGSHIP, whyGrounded(rules, view, seat));
  for (const { seat: enemy, move } of movesOfKind(moves, 'face'))
    offers.set(captainSpot(enemy), { note: 'Press to face them.', move });
  const { light, move: slotless } = offers.get(lifted ?? '') ?? {};
  if (light === undefined || slotless !== undefined) return;
  for (const { slot, move } of playsOf(moves, lifted))
    offers.set(slotSpot(seat, slot), { light: 'target', note: 'Press to put it here.', move });
}

export function offersOf(table: ArmadaProps, lifted: Spot | undefined): Offers {
  const { view, activity } = table;
  const offers: Offers = new Map();
  if (activity === 'choosing' && view.choice !== null) offerChoice(table, offers);
  else if (
    activity === 'choosing' ||
    (activity === 'waiting' && view.viewer !== 'spectator' && table.guide === undefined)
  )
    offerTurn(table, lifted, offers);
  return offers;
}
