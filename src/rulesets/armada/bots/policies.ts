import type { Policies } from '../../../core/ruleset.ts';
import { slippingPolicies } from '../../common/bots.ts';
import { END_TURN, FACE, kindOf } from '../moves.ts';
import type { ArmadaSight } from './sight.ts';

export const ARMADA_POLICIES: Policies<ArmadaSight> = {
  // No bot turns about at random.
  ...slippingPolicies({ easy: 70, medium: 20 }, (slip) => (kindOf(slip) === FACE ? END_TURN : slip)),
  shortlist: (sight, moves) => sight.shortlist(moves),
};
