/** Combats counted by how they went for the first side. Those that `looped` are also among the ties. */
export interface Tally {
  readonly wins: number;
  readonly ties: number;
  readonly losses: number;
  readonly looped: number;
}

export const NO_COMBATS: Tally = { wins: 0, ties: 0, losses: 0, looped: 0 };

export const addTallies = (one: Tally, other: Tally): Tally => ({
  wins: one.wins + other.wins,
  ties: one.ties + other.ties,
  losses: one.losses + other.losses,
  looped: one.looped + other.looped,
});
