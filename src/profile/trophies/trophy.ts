/** Trophies as data. The fields are spelt as in `trophies.json`. */
import type { Result } from '../../core/ruleset.ts';

/** The id of the collection that all games share. */
export const SHARED = 'cardwright';

export const TOTALS = ['cards_played', 'rounds_won', 'turns'] as const;
export const KINDS = ['game', 'mode', 'bot', 'card'] as const;

/** Both ends are included. */
export interface Range {
  readonly min?: number;
  readonly max?: number;
}

export interface Deed {
  /** What the player is asked to do. */
  readonly text: string;
  /** These three say which matches are looked at. Any one name in a list will do. */
  readonly game?: readonly string[];
  readonly mode?: readonly string[];
  readonly bot?: readonly string[];
  /** These six say what such a match must be like. Every card in a list is needed. */
  readonly result?: readonly Result[];
  readonly margin?: Range;
  readonly turns?: Range;
  /** By the name of a fact that the ruleset counts. */
  readonly facts?: Readonly<Record<string, Range>>;
  readonly played?: readonly string[];
  readonly deck?: readonly string[];
  /** The goal. It counts matches, unless one of the next five says otherwise. */
  readonly count: number;
  readonly in_a_row?: boolean;
  readonly total?: (typeof TOTALS)[number];
  /** The name of a fact to add up. */
  readonly sum?: string;
  readonly different?: (typeof KINDS)[number];
  /** Tutorial ids, or `any`. */
  readonly tutorial?: readonly string[];
}

/** It has a `model` or a `sprite`, and a `drop_rate` or a `deed`. */
export interface Trophy {
  readonly name: string;
  readonly number: number;
  readonly desc: string;
  readonly stats: Readonly<Record<string, string>>;
  readonly model?: string;
  readonly sprite?: string;
  readonly drop_rate?: number;
  readonly deed?: Deed;
}

/** Each numbers its trophies from 1, so a trophy is known by its collection's id and its number. */
export interface Collection<Item extends Trophy = Trophy> {
  /** `SHARED`, or the key of the game that brings it. */
  readonly id: string;
  readonly title: string;
  /** In order of number. */
  readonly trophies: readonly Item[];
}

/** One copy given to the player, as a profile stores it. */
export interface Award {
  readonly collection: string;
  readonly number: number;
  /** How many the player then had. */
  readonly copies: number;
}

export interface Unlock<Item extends Trophy = Trophy> extends Award {
  readonly trophy: Item;
  readonly first: boolean;
}

/** What a match gave. */
export interface Haul {
  /** The match's. */
  readonly seed: string;
  readonly awards: readonly Award[];
  /** Whether the player has been through the unlock screen. */
  readonly announced: boolean;
}

export interface TrophyStats {
  readonly total: number;
  /** Duplicates count once. */
  readonly unlocked: number;
}
