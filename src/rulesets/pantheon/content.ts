/** What a game's sheets hold besides its abilities. */
import type { Catalogue } from '../../abilities/ability.ts';
import type { Color, Scenery } from '../../core/looks/look.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import type { PantheonTerms } from './terms.ts';
import type { EncounterKind } from './view.ts';

export interface Mythology {
  /** The tribe of its cards. */
  readonly id: string;
  readonly name: string;
  readonly flavor: string;
  readonly color: Color | undefined;
  readonly scenery: Scenery | undefined;
}

/** A card's part in a run. */
export interface Listing {
  readonly relic: boolean;
  readonly tier: number;
  /** As bits, by place in `mythologies`. 0 for a card of every run. */
  readonly mythologies: number;
  /** How often it is offered, against others. 0 for never. */
  readonly copies: number;
}

export interface Foe {
  readonly card: CardIndex;
  readonly attack: number;
  readonly defense: number;
}

export interface Encounter {
  readonly id: string;
  readonly name: string;
  readonly kind: EncounterKind;
  readonly art: string;
  readonly flavor: string;
  /** The first and last depth at which it may stand. */
  readonly from: number;
  readonly to: number;
  readonly board: readonly Foe[];
  /** In percent, for each depth past `from`. */
  readonly growth: number;
  readonly relics: readonly CardIndex[];
}

export interface Level {
  readonly id: string;
  readonly name: string;
  /** In percent. */
  readonly enemyStats: number;
  readonly lives: number;
  /** Every enemy has these. */
  readonly relics: readonly CardIndex[];
}

export interface Content {
  /** Its cards are those of the `cards` sheet, and then the relics. */
  readonly catalogue: Catalogue;
  readonly terms: PantheonTerms;
  /** By card. */
  readonly listings: readonly Listing[];
  readonly mythologies: readonly Mythology[];
  readonly encounters: readonly Encounter[];
}

/** Whether a run with these mythologies, as bits, has the card. */
export const belongsTo = ({ mythologies }: Listing, drawn: number): boolean =>
  mythologies === 0 || (mythologies & drawn) !== 0;

export const standsAt = ({ from, to }: Encounter, depth: number): boolean => from <= depth && depth <= to;
