/** A card's measured impact and its standard error. */
export interface Reading {
  readonly impact: number;
  readonly error: number;
}

export interface Culprit {
  /** Its place among the readings. */
  readonly at: number;
  /** How far it is beyond the margin, once the worse cards are mended. */
  readonly excess: number;
  /** Its impact, then. */
  readonly impact: number;
  /** How much mending it will raise every other card. */
  readonly lift: number;
}

/** A mended card is aimed this far out, as a share of the margin: a small change, with room left for noise. */
export const AIM = 0.5;

/**
 * The cards that are out of line in their own right, worst first. Impact is relative to the other cards, so one
 * outlier pushes them all the other way. Each card is therefore judged as if those before it were already mended,
 * and must be beyond the margin by `doubt` both so and as measured. The readings may be of only some of the `dealt`.
 */
export function findCulprits(
  readings: readonly Reading[],
  margin: number,
  doubt: (at: number) => number,
  dealt: number = readings.length,
): Culprit[] {
  const order = [...readings.keys()].sort((a, b) => readings[a].impact - readings[b].impact);
  const culprits: Culprit[] = [];
  let shift = 0;
  for (let low = 0, high = order.length - 1; low <= high; ) {
    const side = readings[order[high]].impact + readings[order[low]].impact + 2 * shift >= 0 ? 1 : -1;
    const at = side > 0 ? order[high--] : order[low++];
    const { impact } = readings[at];
    const excess = side * (impact + shift) - margin;
    if (Math.min(excess, side * impact - margin) <= doubt(at)) continue;
    const lift = (side * (excess + (1 - AIM) * margin)) / Math.max(1, dealt - 1);
    culprits.push({ at, excess, impact: impact + shift, lift });
    shift += lift;
  }
  return culprits;
}
