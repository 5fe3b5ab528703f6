import type { TableEvent } from '../../abilities/perspective/events.ts';
import type { TableView, UnitPointer, UnitRecord, UnitView } from '../../abilities/perspective/view.ts';
import type { CardIndex, Outcome, Result } from '../../core/ruleset.ts';

/** What one side brings to a combat. A table's `Side` will do, and so will the records in a view. */
export interface Forces {
  readonly board: readonly UnitRecord[];
  readonly player?: UnitRecord;
  readonly aside?: readonly UnitRecord[];
  readonly hand?: readonly UnitRecord[];
  readonly shop?: readonly UnitRecord[];
}

export const ENCOUNTER_KINDS = ['fight', 'elite', 'boss'] as const;
export type EncounterKind = (typeof ENCOUNTER_KINDS)[number];

/** What the player is doing. `fight` is seen only in the frames between a `fight` event and its `fought`. */
export type Phase = 'route' | 'shop' | 'fight' | 'spoils' | 'over';

/** A card of the run or of a fight. Its `stats` are attack, defense and tier. */
export interface PieceView extends UnitView {
  /** Whether it was made from three copies, so that its abilities happen twice. */
  readonly merged: boolean;
}

/** One fight on the route. */
export interface StopView {
  /** A place in the ruleset's `content.encounters`. */
  readonly encounter: number;
  readonly name: string;
  readonly kind: EncounterKind;
  /** The places in the next row that it leads to. */
  readonly next: readonly number[];
}

/** Cards to take one of: after a merge, or the relics of a beaten elite or boss. */
export interface Offer {
  readonly kind: 'card' | 'relic';
  readonly cards: readonly CardIndex[];
}

/** An ability's question. */
export interface QuestionView {
  /** The card that asks, and what its ability does. */
  readonly card: CardIndex;
  readonly text: string;
  /** `zone` is `board` for the army, and `gone` for a new card that is on offer. */
  readonly options: readonly UnitPointer[];
}

/** A run has no secrets but its future rolls, so every viewer gets the same view. */
export interface PantheonView {
  readonly phase: Phase;
  /** Shop turns begun. */
  readonly turn: number;
  readonly lives: number;
  readonly mostLives: number;
  readonly gold: number;
  readonly tier: number;
  /** `raise` is null at the top tier. */
  readonly prices: {
    readonly card: number;
    readonly reroll: number;
    readonly raise: number | null;
    readonly sale: number;
  };
  readonly frozen: boolean;
  /** The tribes that this run's shop sells, besides neutral cards. */
  readonly mythologies: readonly string[];

  /** In a fight, `army` and `enemy` are the boards as they stand there. Events call them seats 0 and 1. */
  readonly army: readonly PieceView[];
  /** Before a fight, the one that is coming. Empty while the route is being chosen. */
  readonly enemy: readonly PieceView[];
  readonly hand: readonly PieceView[];
  readonly shop: readonly PieceView[];
  readonly relics: readonly CardIndex[];
  readonly enemyRelics: readonly CardIndex[];

  /** While either is set, the only moves are `choose`. `choice` comes first. */
  readonly choice: QuestionView | null;
  readonly offer: Offer | null;

  /** A row of stops for each depth. The last row holds only the last boss. */
  readonly route: readonly (readonly StopView[])[];
  /** The place chosen in each row so far. Its length is the depth. */
  readonly path: readonly number[];
  /** By row: how its latest fight went. */
  readonly results: readonly Result[];
  /** Null until the run is over. */
  readonly outcome: Outcome | null;

  /** The engine's own record, for `sample`. */
  readonly record: {
    readonly table: TableView;
    readonly marks: readonly number[];
    readonly step: number;
    readonly actions: number;
    readonly rolls: number;
    readonly offers: number;
    readonly unspent: number;
    readonly enemy: Forces;
  };
}

/** `time`: the last boss outlasted every attempt. */
export type Ending = 'won' | 'lives' | 'time' | 'aborted';

export type RunEvent =
  | { readonly type: 'travelled'; readonly depth: number; readonly encounter: number }
  /** The turn's gold has been paid and its shop filled. */
  | { readonly type: 'turn'; readonly turn: number; readonly gold: number }
  | { readonly type: 'rerolled' }
  | { readonly type: 'frozen'; readonly frozen: boolean }
  | { readonly type: 'raised'; readonly tier: number }
  /** `from` is the place that it left. */
  | { readonly type: 'bought' | 'sold'; readonly card: CardIndex; readonly from: number; readonly gold: number }
  | { readonly type: 'moved'; readonly card: CardIndex; readonly from: number; readonly to: number }
  /** The merged card is now the last in the hand. */
  | { readonly type: 'merged'; readonly card: CardIndex }
  | ({ readonly type: 'offered' } & Offer)
  | { readonly type: 'taken'; readonly kind: Offer['kind']; readonly card: CardIndex }
  /** The turn is about to end. */
  | { readonly type: 'passed' }
  /** From this event's frame up to that of `fought`, views show the fight's boards. */
  | { readonly type: 'fight'; readonly encounter: number }
  /** `army` is the cards that went into it, and `lives` those left after it. */
  | {
      readonly type: 'fought';
      readonly encounter: number;
      readonly kind: EncounterKind;
      readonly result: Result;
      readonly army: readonly CardIndex[];
      readonly lives: number;
      /** By seat: the boards as the fight ended. */
      readonly survivors: readonly (readonly PieceView[])[];
    }
  /** `loop` holds the ids of the abilities in a loop that was cut off. */
  | { readonly type: 'ended'; readonly reason: Ending; readonly loop: readonly string[] };

export type PantheonEvent = TableEvent | RunEvent;
