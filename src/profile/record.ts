import { rewardDuel } from './fleet/rewards.ts';
import { remember } from './history.ts';
import { countLevel } from './levels.ts';
import type { Profile } from './profile.ts';
import { countMatch } from './statistics.ts';
import type { MatchSummary } from './summary.ts';
import { awardTrophies } from './trophies/award.ts';
import type { Collection } from './trophies/trophy.ts';

/** All that follows from a match, in order. Each is pure. */
const STEPS: readonly ((profile: Profile, match: MatchSummary) => Profile)[] = [
  countMatch,
  countLevel,
  remember,
  rewardDuel,
];

/** Every match that ends, in the browser or the terminal, passes through here exactly once. */
export function recordMatch(profile: Profile, match: MatchSummary, trophies: readonly Collection[] = []): Profile {
  return awardTrophies(
    STEPS.reduce((soFar, step) => step(soFar, match), profile),
    match,
    trophies,
  );
}
