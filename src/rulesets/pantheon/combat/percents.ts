/** Whole percentages that add up to 100. Whatever happened at all gets at least 1, so that 100 means every time. */
export function percents(counts: readonly number[]): number[] {
  const all = counts.reduce((sum, count) => sum + count, 0);
  const exact = counts.map((count) => (100 * count) / all);
  const shares = exact.map((share) => (share === 0 ? 0 : Math.max(1, Math.round(share))));
  for (let spare = 100 - shares.reduce((sum, share) => sum + share, 0); spare !== 0; spare -= Math.sign(spare)) {
    // The share that rounding has moved furthest the other way takes up the difference.
    const step = Math.sign(spare);
    const slack = shares.map((share, at) => (share > 0 && share + step > 0 ? step * (exact[at] - share) : -Infinity));
    shares[slack.indexOf(Math.max(...slack))] += step;
  }
  return shares;
}
