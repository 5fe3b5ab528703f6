import type { Seat } from '../../core/ruleset.ts';
import { damage } from './damage.ts';
import type { Scope } from './scope.ts';
import { playerOf } from './table.ts';
import { DOOMED, defenseLeft, NOBODY, type Unit } from './unit.ts';

/** What a draw from an empty deck may do. */
export const EMPTY_DECK_RULES = ['nothing', 'fatigue', 'loss'] as const;
export type EmptyDeckRule = (typeof EMPTY_DECK_RULES)[number];

const MOST_FATIGUE_AT_ONCE = 100;

/** A player never attacks, so their `strikes` counts their draws from an empty deck. */
export function overdraw(rule: EmptyDeckRule, scope: Scope, seat: Seat, cards: number): void {
  if (rule === 'nothing') return;
  const player = playerOf(scope.table, seat);
  scope.tell('exhausted', player);
  if (rule === 'loss') player.flags |= DOOMED;
  else
    for (let card = Math.min(cards, MOST_FATIGUE_AT_ONCE); card > 0; card--)
      damage(scope, NOBODY, player, ++player.strikes);
}

export const isBeaten = (player: Unit): boolean => defenseLeft(player) <= 0 || (player.flags & DOOMED) !== 0;
