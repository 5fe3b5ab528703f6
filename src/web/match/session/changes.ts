/** The changes that a live match can undergo. Each makes one in `retraced`, and gives the match to save. */
import type { Fate, Replay } from '../../../core/replay.ts';
import type { Move, Seat } from '../../../core/ruleset.ts';
import type { Retraced } from '../../../match/retrace.ts';
import type { SavedMatch } from '../../../profile/latest.ts';

/** What a defeated person has chosen to do, unless it is to play on in an ally's seat. */
export function chosenIn({ fates }: Replay): Exclude<Fate, Seat> | undefined {
  const fate = fates?.at(-1)?.fate;
  return typeof fate === 'number' ? undefined : fate;
}

export function afterMove({ match }: Retraced, { replay }: SavedMatch, seat: Seat, move: Move): SavedMatch {
  match.play(seat, move);
  return {
    replay: { ...replay, moves: [...replay.moves, [seat, move]] },
    state: match.outcome ? 'finished' : 'playing',
  };
}

/** Undefined unless that fate is open to the person. */
export function afterFate(retraced: Retraced, { replay, state }: SavedMatch, fate: Fate): SavedMatch | undefined {
  const [successors, chosen] = [retraced.successors(), chosenIn(replay)];
  const open = typeof fate === 'number' ? successors?.includes(fate) : successors !== undefined;
  if (!open || chosen === fate || chosen === 'leave') return undefined;
  if (typeof fate === 'number') retraced.takeOver(fate);
  return { state, replay: { ...replay, fates: [...(replay.fates ?? []), { after: replay.moves.length, fate }] } };
}
