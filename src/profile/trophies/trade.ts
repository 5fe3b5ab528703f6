/** A trade as data, from one side. */
import type { Award } from './trophy.ts';

/** So many copies of one trophy. */
export interface Lot {
  readonly collection: string;
  readonly number: number;
  readonly count: number;
}

/** It carries its name, so that it can be shown where its list is missing. */
export interface NamedLot extends Lot {
  readonly name: string;
}

/** What a confirmation agrees to. */
export interface Deal {
  /** It rises whenever an offer changes, so an old confirmation never counts, even if the offers change back. */
  readonly round: number;
  readonly give: readonly NamedLot[];
  readonly get: readonly NamedLot[];
}

/** What the server tells one side. */
export interface TradeView extends Deal {
  readonly code: string;
  /** Of two views, the later has the higher. */
  readonly version: number;
  /** `done` and `cancelled` are final. */
  readonly phase: 'open' | 'done' | 'cancelled';
  /** The other side's name, once they have joined. */
  readonly friend?: string;
  readonly youConfirmed: boolean;
  readonly theyConfirmed: boolean;
}

export interface Gain extends NamedLot, Award {
  /** Whether the player had none before. */
  readonly first: boolean;
}

/** In a trade that was called off, both lists are empty. */
export interface Ending {
  readonly gave: readonly NamedLot[];
  readonly got: readonly Gain[];
  /** Whether the server has nothing more to hear from this side. */
  readonly reported: boolean;
  /** Whether the player has been told. */
  readonly seen: boolean;
}

/** What a profile keeps of a trade. */
export interface TradeRecord {
  /** It alone holds this side. */
  readonly token: string;
  /** When it began, or was abandoned: milliseconds since 1970. */
  readonly at: number;
  readonly friend?: string;
  /** What the player has confirmed. The copies in its `give` are kept here, and not in `Trophies.copies`. */
  readonly pledge?: Deal;
  /** The server had no record of it, and the player gave it up. It is still settled, should it turn up. */
  readonly abandoned?: boolean;
  /** Written in the same change that moves the copies, so that they move once. */
  readonly ending?: Ending;
}
