/** A flagship is a unit only while it is in play. In hand it is a mark on its base, out of every ability's reach. */
import type { Scope } from '../../../abilities/play/scope.ts';
import type { Side } from '../../../abilities/play/table.ts';
import { NO_CARD, type Unit } from '../../../abilities/play/unit.ts';
import type { FlagshipState } from '../view.ts';
import { baseOf, DOCKED, FLAGSHIP, FLAGSHIP_CARD } from './base.ts';
import { ASSEMBLE, gaugeOf } from './gauges.ts';

/** Undefined for a player who has no flagship. */
export function flagshipState({ player, board }: Side): FlagshipState | undefined {
  const base = baseOf(player);
  if (base[FLAGSHIP_CARD] === NO_CARD) return undefined;
  return base[DOCKED] ? 'hand' : board.some(({ flags }) => flags & FLAGSHIP) ? 'play' : 'destroyed';
}

/** Puts a player's flagship in hand, with its whole count to run. */
export function dock({ catalogue }: Scope, player: Unit): void {
  const base = baseOf(player);
  base[DOCKED] = 1;
  base[ASSEMBLE] = gaugeOf(catalogue.printed[base[FLAGSHIP_CARD]], ASSEMBLE);
}

/** The count that a flagship in hand would have after that many upkeeps. Fewer than none set it back. */
export const countAfter = (player: Unit, turns: number): number =>
  baseOf(player)[DOCKED] ? Math.max(0, Math.min(99, baseOf(player)[ASSEMBLE] - turns)) : baseOf(player)[ASSEMBLE];

export function assembleFlagship(scope: Scope, player: Unit, turns: number): void {
  const left = countAfter(player, turns);
  if (left === baseOf(player)[ASSEMBLE]) return;
  baseOf(player)[ASSEMBLE] = left;
  scope.log?.push({ type: 'assembled', unit: scope.ref(player), left, cause: scope.why() });
}
