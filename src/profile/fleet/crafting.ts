import { series } from '../../core/words.ts';
import type { Fleet } from '../../rulesets/armada/fleet/fleet.ts';
import type { GemKind } from '../../rulesets/armada/fleet/gems.ts';
import type { Gem } from '../../rulesets/armada/fleet/types.ts';
import type { Profile } from '../profile.ts';
import { added, countOf, type Port, withProgress } from './progress.ts';
import type { Progress } from './types.ts';

/** Why the gem cannot be brought to that level now; undefined if it can. Level 1 crafts it, and each later one upgrades it. */
export function craftRefusal(fleet: Fleet, { gems, components }: Progress, { id, level }: Gem): string | undefined {
  const gem = fleet.gems.get(id);
  if (gem === undefined) return 'This game has no such gem.';
  const reached = countOf(gems, id);
  if (reached >= gem.levels.length) return `${gem.name} is at its highest level.`;
  if (level !== reached + 1) return `The next level of ${gem.name} is ${reached + 1}.`;
  const lacking = Object.entries(gem.levels[reached].recipe)
    .map(([component, count]) => [component, count - countOf(components, component)] as const)
    .filter(([, short]) => short > 0);
  if (lacking.length === 0) return undefined;
  return `You need ${series(lacking.map(([component, short]) => `${short} more ${component}`))}. Duels give components.`;
}

/** The level that crafting would bring a gem to. */
export function nextLevelOf({ gems }: Progress, id: string): Gem {
  return { id, level: countOf(gems, id) + 1 };
}

/** Those that can be crafted or upgraded now. */
export function craftable(fleet: Fleet, progress: Progress): GemKind[] {
  return [...fleet.gems.values()].filter(({ id }) => !craftRefusal(fleet, progress, nextLevelOf(progress, id)));
}

/** The level is named, so a second click, or a second tab, pays nothing twice. Decks keep the level that they socketed. */
export function craftGem(profile: Profile, port: Port, gem: Gem): Profile {
  return withProgress(profile, port, (progress) => {
    const recipe = port.fleet.gems.get(gem.id)?.levels[gem.level - 1]?.recipe;
    if (recipe === undefined || craftRefusal(port.fleet, progress, gem) !== undefined) return undefined;
    return {
      gems: { ...progress.gems, [gem.id]: gem.level },
      components: added(progress.components, Object.entries(recipe), -1),
    };
  });
}
