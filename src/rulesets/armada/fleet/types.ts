/** What a player brings to a duel. It is all JSON, and names cards, modules and gems by their ids in the sheets. */

/** A row of the `modules` sheet, with its X. */
export interface Fitting {
  readonly id: string;
  readonly rank: number;
}

export interface FlagshipDesign {
  readonly name: string;
  readonly attack: number;
  readonly defense: number;
  /** Its abilities. */
  readonly modules: readonly Fitting[];
  /** The ids of up to two factions, whose energy pays for it. With none, it takes its deck's main colour. */
  readonly colors: readonly string[];
  /** All its energy, which the colours then share. */
  readonly cost: number;
  /** The id of the card whose picture it has; empty for one drawn from its name. */
  readonly picture: string;
  /** A hue in degrees, from 0 to 359; null for the picture's own colours. */
  readonly tint: number | null;
  readonly flip: boolean;
}

/** A row of the `medals` sheet, and how many of its steps have been reached. */
export interface Medal {
  readonly id: string;
  readonly rank: number;
}

/** A row of the `gems` sheet, at a level from 1. */
export interface Gem {
  readonly id: string;
  readonly level: number;
}

/** A strengthened ship. `attack` and `defense` are added to its card's. */
export interface Mercenary {
  /** Unique in a collection. */
  readonly id: string;
  readonly card: string;
  readonly name: string;
  readonly attack: number;
  readonly defense: number;
  readonly modules: readonly Fitting[];
}

/** One row of a sheet: its cells by column. */
export type Cells = Readonly<Record<string, string>>;

/** Rows to add to a game's sheets. */
export interface ExtraRows {
  readonly cards: readonly Cells[];
  readonly abilities: readonly Cells[];
}

export interface Loadout {
  /** Card ids, with repeats. */
  readonly deck: readonly string[];
  /** The level whose budget and cap it keeps to; by default, the top one. */
  readonly level?: number;
  readonly flagship?: FlagshipDesign;
  readonly medals?: readonly Medal[];
  readonly gems?: readonly Gem[];
  readonly mercenary?: Mercenary;
  /** Generated cards that the deck may name. Only the computer has any. */
  readonly extra?: ExtraRows;
  /** For an opponent of the ladder: its place there, from 1. */
  readonly rung?: number;
}
