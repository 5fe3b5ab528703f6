import type { FlagshipDesign, Gem, Mercenary } from '../../rulesets/armada/fleet/types.ts';

type Counts = Readonly<Record<string, number>>;

export interface FleetDeck {
  readonly name: string;
  /** Card ids, with repeats. */
  readonly cards: readonly string[];
  /** A gem may be socketed at any level up to the one that it has reached. */
  readonly gems: readonly Gem[];
}

/** What one duel gave. */
export interface Reward {
  /** The match's. */
  readonly seed: string;
  /** `fallen` is a win by the team of a player who was defeated. */
  readonly kind: 'won' | 'fallen' | 'drawn' | 'lost' | 'conceded';
  readonly experience: number;
  /** Before and after. */
  readonly levels: readonly [number, number];
  readonly cards: readonly string[];
  readonly components: Counts;
  readonly mercenary?: Mercenary;
  /** The rung of the ladder, if it was beaten for the first time. */
  readonly rung?: number;
  /** The ids of the modules that it unlocked, and of the medals that it earned or raised. */
  readonly modules: readonly string[];
  readonly medals: readonly string[];
}

/** A seat other than the player's own. */
export interface SeatPlan {
  /** A bot's name, or `person`. */
  readonly bot: string;
  /** A starter deck's name; empty for one at random. */
  readonly deck: string;
}

/** A duel as the player has set it up. */
export interface DuelPlan {
  /** One of `FORMATS`. */
  readonly format: string;
  /** Its id. */
  readonly mode: string;
  readonly ally: SeatPlan;
  /** As many as any format has. */
  readonly enemies: readonly SeatPlan[];
  /** The share code of a flagship for the ally, as it was typed. */
  readonly code: string;
  /** The player's own deck when a friend has a seat. It is as a `SeatPlan`'s. */
  readonly starter: string;
}

export interface Progress {
  readonly experience: number;
  /** By card id: the most copies that a starter deck has ever had, and the copies won besides. */
  readonly given: Counts;
  readonly won: Counts;
  readonly components: Counts;
  /** By gem id: the level that it has reached. */
  readonly gems: Counts;
  readonly mercenaries: readonly Mercenary[];
  readonly decks: readonly FleetDeck[];
  /** Absent until they design one. Read it with `flagshipOf`. */
  readonly flagship?: FlagshipDesign;
  /** For the next duel: a deck's name, and a mercenary's id. */
  readonly deck?: string;
  readonly mercenary?: string;
  /** Absent until they set up a duel. Read it with `planOf`. */
  readonly plan?: DuelPlan;
  /** The highest rung of the ladder that they have beaten. */
  readonly rung: number;
  /** By fact. Resetting statistics leaves them, as medals and unlocks go by them. */
  readonly totals: Counts;
  /** The last duel's. */
  readonly reward?: Reward;
}
