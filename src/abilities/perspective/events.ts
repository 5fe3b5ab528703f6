import type { Color } from '../../core/looks/look.ts';
import type { CardIndex, Seat, Viewer } from '../../core/ruleset.ts';
import type { ZONE_NAMES } from '../play/unit.ts';

/** A card or player at the moment of an event. */
export interface UnitRef {
  readonly seat: Seat;
  readonly zone: (typeof ZONE_NAMES)[number];
  /** Null for a player, and for a card that the viewer may not see. */
  readonly card: CardIndex | null;
  /** Its number on the board; 0 if it has never been there. */
  readonly serial: number;
}

/** The ability that made an event happen, and the card it is on. */
export interface Cause {
  /** Null for a death, whose cause is its killer. */
  readonly ability: string | null;
  readonly unit: UnitRef;
}

/**
 * A `created` card is now in a hand, and a `burned` one did not fit there. An `exhausted` player had to draw from an
 * empty deck. A card that will be `reborn` keeps its place and its serial, with no defense, from when it has `died`.
 */
export type PlainHappening =
  | 'played'
  | 'summoned'
  | 'died'
  | 'reborn'
  | 'moved'
  | 'rebuilt'
  | 'shielded'
  | 'stunned'
  | 'silenced'
  | 'stolen'
  | 'drawn'
  | 'created'
  | 'discarded'
  | 'devoured'
  | 'burned'
  | 'exhausted';

type Happening =
  /** An ability starts. `by` is the card that set it off. */
  | { readonly type: 'triggered'; readonly text: string; readonly by: UnitRef }
  | { readonly type: PlainHappening }
  | { readonly type: 'returned'; readonly from: UnitRef }
  | { readonly type: 'transformed'; readonly from: UnitRef }
  | { readonly type: 'attacks'; readonly target: UnitRef }
  | { readonly type: 'damaged'; readonly amount: number; readonly source: UnitRef | null }
  | { readonly type: 'healed'; readonly amount: number }
  /** `color` is there in a game whose energy has colours. */
  | { readonly type: 'gained'; readonly amount: number; readonly color?: Color }
  /** So much of a hit was stopped. Any damage follows. */
  | { readonly type: 'absorbed'; readonly amount: number; readonly by: 'resist' | 'shield' | 'mitigation' }
  /** It has gone into its owner's deck. */
  | { readonly type: 'shuffled' }
  /** The player's flagship is now `left` upkeeps from ready. */
  | { readonly type: 'assembled'; readonly left: number }
  /** Stats or keywords changed. `text` finishes a sentence about the unit: `gets +1/+1`. */
  | { readonly type: 'changed'; readonly text: string };

/** Something that happened to `unit`. `cause` is null when the rules did it, and not an ability. */
export type TableEvent = Happening & { readonly unit: UnitRef; readonly cause: Cause | null };

function hiddenFrom({ zone, seat }: UnitRef, viewer: Viewer): boolean {
  return zone === 'deck' || (zone === 'hand' && seat !== viewer);
}

/** A hidden card's arrival is seen, face down. A change to one is not: it would tell what a filter matched. */
export function redactTableEvent(event: TableEvent, viewer: Viewer): TableEvent | undefined {
  if (!hiddenFrom(event.unit, viewer)) return event;
  if (event.type === 'returned') return event;
  if (event.type === 'drawn' || event.type === 'created' || event.type === 'shuffled')
    return { ...event, unit: { ...event.unit, card: null } };
  return undefined;
}
