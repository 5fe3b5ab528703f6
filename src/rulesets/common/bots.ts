/** What the bots of the games with abilities share. */

import type { Scope } from '../../abilities/play/scope.ts';
import { NOBODY, type Unit } from '../../abilities/play/unit.ts';
import { appraise } from '../../abilities/worth/appraise.ts';
import { ARRIVAL } from '../../abilities/worth/score.ts';
import { below, pick, type Rng } from '../../core/rng.ts';
import type { Move, Policies } from '../../core/ruleset.ts';

/** How far a card's rating moves with the gap between what its ability does now and what it usually does. */
export const WEIGHT_OF_TIMING = 0.5;

/** What a unit's abilities for those moments would be worth to its owner now. */
export const ownAbilities = (scope: Scope, moments: number, unit: Unit, foe: Unit): number =>
  (unit.moments & moments) === 0 ? 0 : appraise(scope, scope.cardOf(unit).bindings, moments, unit, unit, foe);

export const worthOnArrival = (scope: Scope, unit: Unit): number => ownAbilities(scope, ARRIVAL, unit, NOBODY);

/** Rates with blank cards in an opponent's hand, as a bot may not know what is there. */
export function withHandHidden(hand: Unit[], rate: () => number): number {
  const held = hand.slice();
  hand.fill(NOBODY);
  const rating = rate();
  for (let at = 0; at < held.length; at++) hand[at] = held[at];
  return rating;
}

interface Rater {
  /** The best-rated move. With `foresight`, it looks further ahead. */
  best(moves: readonly Move[], foresight: boolean): Move;
}

/**
 * `hard` plays its best with foresight. `easy` and `medium` have none, and play a random move that often, in percent;
 * `amend` may put another move in a random one's place.
 */
export function slippingPolicies(
  slips: { readonly easy: number; readonly medium: number },
  amend: (slip: Move) => Move = (slip) => slip,
): Policies<Rater> {
  const slipping =
    (percent: number) =>
    (sight: Rater, moves: readonly Move[], rng: Rng): Move =>
      below(rng, 100) < percent ? amend(pick(rng, moves)) : sight.best(moves, false);
  return {
    easy: slipping(slips.easy),
    medium: slipping(slips.medium),
    hard: (sight, moves) => sight.best(moves, true),
  };
}
