import type { Seat } from '../../../core/ruleset.ts';
import type { SkirmishEvent } from '../../../rulesets/skirmish/view.ts';
import type { Cue } from '../../sound/cues.ts';
import { tableCue } from '../../sound/event-cues.ts';
import { pausing } from '../table/effects/chain.ts';

export const pause = pausing<SkirmishEvent>({
  drafted: 0,
  turn: 550,
  drawn: 300,
  played: 650,
  triggered: 850,
  attacks: 320,
  ended: 1300,
});

export const cue = (event: SkirmishEvent, viewer: Seat): Cue | undefined =>
  event.type === 'turn' && event.seat === viewer ? 'yourTurn' : tableCue(event);
