/** Turns the legal moves into what each place on the table does when it is pressed. */

import { capitalise } from '../../../core/words.ts';
import { type Action, actionOf } from '../../../rulesets/skirmish/moves.ts';
import { whyIdle, whyOutOfReach, whyUnplayable } from '../../../rulesets/skirmish/play/obstacles.ts';
import { byKind, HELD_BACK, type Offers } from '../table/offers.ts';
import { heldSpot, monsterSpot, type Spot, spotPointedAt, zoneSpot } from '../table/spots.ts';
import { rulesOf, type SkirmishProps } from './spots.ts';

export const movesOfKind = byKind(actionOf);

function choiceOffers({ view, moves }: SkirmishProps): Offers {
  const offers: Offers = new Map();
  const { options = [], picked = [] } = view.choice ?? {};
  for (const { option, move } of movesOfKind(moves, 'choose')) {
    const spot = options[option] && spotPointedAt(view, options[option]);
    if (spot !== undefined) offers.set(spot, { light: 'target', note: 'Choose this.', move });
  }
  for (const pointer of picked) {
    const spot = spotPointedAt(view, pointer);
    if (spot !== undefined) offers.set(spot, { light: 'picked', note: 'Already chosen.' });
  }
  return offers;
}

/** `lifted` is the monster or card that the player has picked up. */
export function offersOf(props: SkirmishProps, lifted: Spot | undefined): Offers {
  const { game, view, seat, moves } = props;
  if (moves.length === 0 || view.choice !== null) return choiceOffers(props);
  const rules = rulesOf(game);
  const offers: Offers = new Map();
  const { hand, board } = view.sides[seat];
  const plays = movesOfKind(moves, 'play');
  const attacks = movesOfKind(moves, 'attack');
  const users = new Set(movesOfKind(moves, 'activate').map(({ unit }) => unit));
  const forced = movesOfKind(moves, 'end').length === 0;

  for (const slot of (hand ?? []).keys()) {
    const move = plays.find((play) => play.hand === slot)?.move;
    const note = move === undefined ? whyUnplayable(rules, view, seat, slot) : 'Ready to play.';
    offers.set(heldSpot(slot), { light: move === undefined ? undefined : 'ready', note, move });
  }
  for (const [position, { serial }] of board.entries()) {
    const spot = monsterSpot(serial);
    const aims = attacks.filter(({ attacker }) => attacker === position);
    if (users.has(position)) offers.set(spot, { light: 'ready', note: 'Its ability is ready.' });
    else if (aims.length === 0) offers.set(spot, { note: whyIdle(view, seat, position, forced && plays.length > 0) });
    else {
      const certain = aims.length === 1 && (forced || aims[0].target === null);
      offers.set(spot, { light: 'ready', note: 'Ready to attack.', move: certain ? aims[0].move : undefined });
    }
    if (spot !== lifted || aims.length === 0) continue;
    const enemies = view.sides[1 - seat].board;
    for (const target of [null, ...enemies.keys()]) {
      const move = aims.find((aim) => aim.target === target)?.move;
      offers.set(
        target === null ? zoneSpot('player', 1 - seat) : monsterSpot(enemies[target].serial),
        move === undefined
          ? { note: whyOutOfReach(rules, view, seat, target) }
          : { light: 'target', note: 'Attack this.', move },
      );
    }
  }
  if (props.guide) for (const [spot, { light }] of offers) if (!light) offers.set(spot, { note: HELD_BACK });
  return offers;
}

/** What to do now, when nothing has been picked up. */
export function promptOf({ view, moves, activity, seat, names }: SkirmishProps): string {
  if (activity === 'waiting') {
    const awaited = view.choice?.seat ?? view.active;
    return awaited === view.viewer ? '' : `${names[awaited]} is thinking…`;
  }
  if (activity !== 'choosing') return '';
  if (view.choice?.seat === seat) {
    const { count, picked, options } = view.choice;
    if (options.length === 0) return 'There is nothing to choose';
    const noun = options.every(({ zone }) => zone === 'board' || zone === 'player') ? 'target' : 'card';
    return count === 1 ? `Choose a ${noun}` : `Choose ${noun} ${picked.length + 1} of ${count}`;
  }
  const can = (kind: Action['kind']): boolean => movesOfKind(moves, kind).length > 0;
  if (!can('end')) return can('play') ? 'Play a card from your hand' : 'Attack with a lit monster';
  const deeds = [can('play') && 'play a lit card', (can('attack') || can('activate')) && 'use a lit monster'];
  return capitalise(deeds.filter(Boolean).join(' or ') || 'nothing left: end your turn');
}
