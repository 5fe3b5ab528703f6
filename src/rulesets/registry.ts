import type { RulesetDefinition } from '../core/game.ts';
import { armada } from './armada/definition.ts';
import { fantasy } from './fantasy/definition.ts';
import { pantheon } from './pantheon/definition.ts';
import { skirmish } from './skirmish/definition.ts';

export const RULESETS: ReadonlyMap<string, RulesetDefinition> = new Map(
  [fantasy, skirmish, armada, pantheon].map((definition) => [definition.id, definition]),
);
