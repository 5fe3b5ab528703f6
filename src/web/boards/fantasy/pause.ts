import type { Seat } from '../../../core/ruleset.ts';
import type { DuelEvent } from '../../../rulesets/fantasy/duel/view.ts';
import type { Cue } from '../../sound/cues.ts';
import { pointCue, tableCue } from '../../sound/event-cues.ts';

const PAUSES: Partial<Record<DuelEvent['type'], number>> = {
  revealed: 850,
  triggered: 900,
  changed: 700,
  gained: 900,
  contest: 850,
  ended: 900,
};
const PASSIVE_PAUSE = 1400;
const SUM_PAUSE = 1200;

export function pause(event: DuelEvent): number {
  if (event.type === 'changed' && event.cause === null) return PASSIVE_PAUSE;
  return event.type === 'contest' && event.parts !== null ? SUM_PAUSE : (PAUSES[event.type] ?? 0);
}

export function cue(event: DuelEvent, viewer: Seat): Cue | undefined {
  if (event.type === 'sealed') return event.seat === viewer ? 'card' : undefined;
  if (event.type === 'contest') return pointCue(event.winner, viewer);
  return event.type === 'revealed' ? 'reveal' : tableCue(event);
}
