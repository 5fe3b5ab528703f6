/** Cues that several boards share. */
import type { TableEvent } from '../../abilities/perspective/events.ts';
import type { Seat } from '../../core/ruleset.ts';
import type { Cue } from './cues.ts';

const TABLE_CUES: Readonly<Record<string, Cue | undefined>> = {
  played: 'card',
  summoned: 'card',
  damaged: 'hit',
  died: 'death',
  triggered: 'ability',
} satisfies Partial<Record<TableEvent['type'], Cue>>;

/** For what abilities do, in any ruleset. */
export function tableCue({ type }: { readonly type: string }): Cue | undefined {
  return TABLE_CUES[type];
}

export function pointCue(winner: Seat | null, viewer: Seat): Cue {
  if (winner === null) return 'tie';
  return winner === viewer ? 'pointWon' : 'pointLost';
}
