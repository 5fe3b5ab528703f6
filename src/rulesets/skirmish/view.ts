import type { TableEvent } from '../../abilities/perspective/events.ts';
import type { TableView, UnitPointer } from '../../abilities/perspective/view.ts';
import type { CardIndex, Outcome, Seat } from '../../core/ruleset.ts';

export interface DraftView {
  /** The viewer's cards to pick from now; empty once they have finished, and for a spectator. */
  readonly offer: readonly CardIndex[];
  readonly picked: readonly CardIndex[];
  /** By seat: picks made. */
  readonly counts: readonly number[];
  readonly size: number;
}

export interface SkirmishView extends TableView {
  readonly phase: number;
  readonly playsLeft: number;
  readonly actions: number;
  /** By seat and position: whether the card has been on the board long enough to attack. */
  readonly awake: readonly (readonly boolean[])[];
  /** By seat and position: attacks left this turn. 0 for a card that is not awake, is stunned, or is not the mover's. */
  readonly attacksLeft: readonly (readonly number[])[];
  /** By seat: the mana that their latest turn began with. */
  readonly mana: readonly number[];
  /** The attacker and its target, while an attack's triggers resolve. */
  readonly attack: readonly (UnitPointer | null)[];
  /** Null unless the players are drafting. */
  readonly draft: DraftView | null;
  /** By seat: places in the ruleset's `presets`. Empty if it has none. */
  readonly presets: readonly number[];
  /** Null until the match is over. */
  readonly outcome: Outcome | null;
}

export type Ending = 'health' | 'deck' | 'decks empty' | 'aborted';

export type SkirmishEvent =
  | TableEvent
  | { readonly type: 'turn'; readonly seat: Seat; readonly turn: number }
  /** The seat's turn is about to end, by its move or for want of one. */
  | { readonly type: 'passed'; readonly seat: Seat }
  /** Only its own seat learns the card. */
  | { readonly type: 'drafted'; readonly seat: Seat; readonly card: CardIndex | null }
  /** `loop` holds the ids of the abilities in a loop that was cut off. */
  | { readonly type: 'ended'; readonly winner: Seat | null; readonly reason: Ending; readonly loop: readonly string[] };
