import { below, pick, type Rng } from '../../../core/rng.ts';
import type { Move, Policies } from '../../../core/ruleset.ts';
import { END_TURN, FACE, kindOf } from '../moves.ts';
import type { ArmadaSight } from './sight.ts';

/** A bot that plays a random move that often, in percent, and otherwise its best. It never turns about at random. */
const erring =
  (slips: number, foresight: boolean) =>
  (sight: ArmadaSight, moves: readonly Move[], rng: Rng): Move => {
    const slip = below(rng, 100) < slips ? pick(rng, moves) : undefined;
    return slip === undefined ? sight.best(moves, foresight) : kindOf(slip) === FACE ? END_TURN : slip;
  };

export const ARMADA_POLICIES: Policies<ArmadaSight> = {
  easy: erring(70, false),
  medium: erring(20, false),
  hard: (sight, moves) => sight.best(moves, true),
  shortlist: (sight, moves) => sight.shortlist(moves),
};
