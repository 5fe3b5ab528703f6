/** Whole percentages that add up to 100. Whatever happened at all gets at least 1, so that 100 means every time. */
export function percents(counts: readonly number[]): number[] {
  const all = counts.reduce((sum, count) => sum + count, 0);
  const shares = counts.map((count) => (count === 0 ? 0 : Math.max(1, Math.round((100 * count) / all))));
  const largest = shares.indexOf(Math.max(...shares));
  return shares.with(largest, shares[largest] + 100 - shares.reduce((sum, share) => sum + share, 0));
}
