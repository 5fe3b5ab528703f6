import type { RulesetDefinition } from '../core/game.ts';
import { fantasy } from './fantasy/definition.ts';

export const RULESETS: ReadonlyMap<string, RulesetDefinition> = new Map(
  [fantasy].map((definition) => [definition.id, definition]),
);
