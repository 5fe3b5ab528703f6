import type { Ruleset } from '../core/ruleset.ts';
import type { Stage } from '../core/staging.ts';
import { Armada } from '../rulesets/armada/armada.ts';
import { stageArmada } from '../rulesets/armada/staging.ts';
import { Duel } from '../rulesets/fantasy/duel/duel.ts';
import { stageDuel } from '../rulesets/fantasy/duel/staging.ts';
import { Pantheon } from '../rulesets/pantheon/pantheon.ts';
import { stagePantheon } from '../rulesets/pantheon/staging.ts';
import { Skirmish } from '../rulesets/skirmish/skirmish.ts';
import { stageSkirmish } from '../rulesets/skirmish/staging.ts';

/** Undefined for a ruleset that scenarios cannot play. */
export function stageOf(ruleset: Ruleset): Stage | undefined {
  if (ruleset instanceof Pantheon) return stagePantheon(ruleset);
  if (ruleset instanceof Armada) return stageArmada(ruleset);
  if (ruleset instanceof Duel) return stageDuel(ruleset);
  return ruleset instanceof Skirmish ? stageSkirmish(ruleset) : undefined;
}
