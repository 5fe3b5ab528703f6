import { readFileSync } from 'node:fs';

/** Times `odds(fight, combats)` over the fights in the file that the command line names. */
export function combatsPerSecond(odds, combats) {
  const fights = JSON.parse(readFileSync(process.argv[2], 'utf8'));
  for (const fight of fights) odds(fight, combats / 4); // warm-up
  const start = performance.now();
  for (const fight of fights) odds(fight, combats);
  return Math.round((fights.length * combats * 1000) / (performance.now() - start));
}
