import type { Move } from '../../../core/ruleset.ts';
import type { Lighting } from './pieces/Piece.tsx';
import type { Spot } from './spots.ts';

/** What pressing a place would do now, or why it would do nothing. */
export interface Offer extends Lighting {
  /** Without one, pressing a lit place picks it up. */
  readonly move?: Move;
  /** A legal move that is not lit, and is made only when confirmed. */
  readonly futile?: Move;
}

export type Offers = Map<Spot, Offer>;

/** A tutorial holds back moves that the rules allow, so the rules' reasons would be untrue. */
export const HELD_BACK = 'Not in this step.';

export type Legal<Action, Kind> = Extract<Action, { kind: Kind }> & { readonly move: Move };

/** Makes a ruleset's way to pick out the moves of one kind, each with what it says. */
export function byKind<Action extends { readonly kind: string }>(
  actionOf: (move: Move) => Action,
): <Kind extends Action['kind']>(moves: readonly Move[], kind: Kind) => Legal<Action, Kind>[] {
  return <Kind>(moves: readonly Move[], kind: Kind) =>
    moves.map((move) => ({ ...actionOf(move), move })).filter((legal) => legal.kind === kind) as Legal<Action, Kind>[];
}
