import type { SkirmishEvent } from '../../../rulesets/skirmish/view.ts';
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
