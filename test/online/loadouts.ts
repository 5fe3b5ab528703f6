import { firstFlagship } from '../../src/rulesets/armada/fleet/editor.ts';
import type { Loadout } from '../../src/rulesets/armada/fleet/types.ts';
import { fleet } from '../armada-games.ts';

export const flagshipNamed = (name: string) => ({ ...firstFlagship(fleet, { level: 1 }), name });

/** One that a newcomer might bring. */
export const loadoutOf = (starter: number): Loadout => ({
  deck: fleet.starters[starter].cards,
  flagship: flagshipNamed(`Ship ${starter}`),
});
