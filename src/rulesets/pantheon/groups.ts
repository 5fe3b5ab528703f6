import type { Content, Level } from './content.ts';
import type { PantheonView } from './view.ts';

/** For a player's statistics: a run's level, the depth that it reached, and the mythology with most cards in its army. */
export function groupsOfRun(
  { listings, mythologies }: Content,
  level: Level,
  { army, path }: PantheonView,
): Record<string, string[]> {
  const sizes = mythologies.map((_, at) => army.filter(({ card }) => (listings[card].mythologies >> at) & 1).length);
  const most = Math.max(1, ...sizes);
  return {
    level: [level.id],
    depth: [String(path.length)],
    mythology: mythologies.filter((_, at) => sizes[at] === most).map(({ id }) => id),
  };
}
