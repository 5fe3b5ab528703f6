/** Armada's cards and factions, as the rest of the product knows them. */

import type { Card } from '../../core/cards.ts';
import type { Color, Look } from '../../core/looks/look.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import type { Cells } from './fleet/types.ts';

export const CARD_KINDS = ['ship', 'structure', 'action', 'environment', 'flagship'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

export interface Faction {
  readonly id: string;
  readonly name: string;
  readonly color: Color;
  readonly description: string;
}

/** Every card of an Armada game is one of these. Its `keywords` include those with numbers: `resist 2`. */
export interface ArmadaCard extends Card {
  readonly kind: CardKind;
  /** Ids. None for an artifact. */
  readonly factions: readonly string[];
  /** A flagship's kind here is `ship`. */
  readonly look: Look;
  /** The card of the sheets that this one is a version of, or takes its picture from. Its own place, if it is one. */
  readonly base: CardIndex | null;
  readonly mercenary: boolean;
}

/** What a loadout comes to. The rows are in the form of the `cards` and `abilities` sheets. */
export interface Outfit {
  /**
   * The seat's own cards, whose ids differ from the sheets'. A cell `base` names the card of the sheets that one is a
   * version of. Cells that the rules do not read, such as a tint, reach the screen unchanged.
   */
  readonly cards: readonly Cells[];
  /** Those cards may name these, as well as the abilities of the sheets. */
  readonly abilities: readonly Cells[];
  /** Ids, one for each copy. The mercenary is not among them. */
  readonly deck: readonly string[];
  readonly flagship?: string;
  readonly mercenary?: string;
}
