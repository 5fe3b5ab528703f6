/** How many matches each step of tuning gets. As in a measurement, no rule reads a clock. */

/** The matches for each card that a full search takes at a margin of 1, and the fewest that can mend one. */
const GAMES_A_CARD = 36;
const FEWEST_GAMES_A_CARD = 13.5;
/** A few cards get the matches of this many. */
const FEWEST_CARDS = 30;
/** A narrower margin than this is met less closely, rather than for fewer cards. */
const USUAL_MARGIN = 0.03;
/** Mending a card takes about this many measurements of it. */
const READINGS = 7;
const VERIFYING_SHARE = 1 / 4;

export interface Allowance {
  /** The search starts nothing new after this many matches. */
  readonly budget: number;
  /** How many cards it can take on. With more, a first measurement picks the worst. */
  readonly patients: number;
  /** The most matches for that measurement, and for the last one. */
  readonly screening: number;
  readonly verifying: number;
  /** The most matches of all three steps. */
  readonly inAll: number;
  /** The most pairs in one measurement of one card, in a search of that many. */
  pairsEach(patients: number): number;
}

/** `limit` is the most matches that the game's speed allows a measurement, and `asked` the designer's own budget. */
export function allowanceFor(cards: number, margin: number, limit: number, asked?: number): Allowance {
  const full = Math.round((GAMES_A_CARD * Math.max(FEWEST_CARDS, cards)) / margin ** 2);
  const budget = asked ?? Math.min(full, limit);
  const screening = Math.max(limit, budget);
  const patients = Math.max(1, Math.floor((screening * Math.max(margin, USUAL_MARGIN) ** 2) / FEWEST_GAMES_A_CARD));
  const verifying = Math.ceil(VERIFYING_SHARE * Math.max(budget, Math.min(full, limit)));
  return {
    budget,
    patients,
    screening,
    verifying,
    inAll: (cards > patients ? screening : 0) + budget + verifying,
    pairsEach: (count) => (budget < full ? Math.floor(budget / count / READINGS / 2) : Number.POSITIVE_INFINITY),
  };
}
