/** How often an ability is likely to act in one turn and its fight. */
import type { Binding } from '../../../abilities/ability.ts';
import { REBORN, SHIELD } from '../../../abilities/keywords.ts';
import { hasKeyword, type Unit } from '../../../abilities/play/unit.ts';
import {
  BOUGHT,
  DIES,
  LOSES_SHIELD,
  MERGED,
  MOMENTS,
  PLAYED,
  REROLL,
  SHOP_UPGRADED,
  SOLD,
  SUMMONED,
  TURN_END,
  TURN_START,
} from '../../../abilities/triggers.ts';

/** By moment: how often it comes in a turn's shopping. */
const IN_SHOP: ReadonlyMap<number, number> = new Map([
  [TURN_START, 1],
  [TURN_END, 1],
  [PLAYED, 2],
  [SUMMONED, 2],
  [BOUGHT, 2],
  [SOLD, 1.7],
  [REROLL, 2],
  [MERGED, 0.2],
  [SHOP_UPGRADED, 0.3],
]);

export const SHOP_RATES: readonly number[] = MOMENTS.map((_, moment) => IN_SHOP.get(moment) ?? 0);

export const summonsOthers = ({ ability }: Binding): boolean =>
  SHOP_RATES[ability.moment] === 0 && ability.aim.brings && ability.aim.players;

/** How often a moment comes to one unit in a fight. `summons` is how many of its abilities bring others there. */
export function fightRate(moment: number, unit: Unit, summons: number): number {
  const lives = hasKeyword(unit, REBORN) ? 2 : 1;
  if (moment === SUMMONED) return 1.5 * summons + lives - 1;
  if (moment === LOSES_SHIELD) return hasKeyword(unit, SHIELD) ? 0.9 : 0.1;
  if (moment === DIES) return 0.6 * (lives + summons);
  return SHOP_RATES[moment] > 0 ? 0 : MOMENTS[moment].frequency;
}
