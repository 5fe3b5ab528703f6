import type { TableEvent, UnitRef } from '../../abilities/perspective/events.ts';
import type { TableView, UnitPointer, UnitView } from '../../abilities/perspective/view.ts';
import type { Game } from '../../core/game.ts';
import type { Color, Pip } from '../../core/looks/look.ts';
import type { CardIndex, Outcome, Seat } from '../../core/ruleset.ts';
import type { ArmadaCard } from './card.ts';
import type { Cells } from './fleet/types.ts';

/** A card in play or in the viewer's hand. `stats` is attack, the defense that is left, and cost. */
export interface PieceView extends UnitView {
  readonly resist: number;
  /** What is left of its shield, and what that refills to. */
  readonly shield: number;
  readonly fullShield: number;
  readonly retaliation: number;
  readonly repair: number;
  /** In hand: upkeeps until it can be played. */
  readonly assemble: number;
  /** In hand: what it costs now. */
  readonly price: readonly Pip[];
  /** For a ship in play: whether it will attack in its owner's next attack phase. */
  readonly ready: boolean;
}

export type FlagshipState = 'hand' | 'play' | 'destroyed';

export interface FlagshipView {
  readonly card: CardIndex;
  readonly state: FlagshipState;
  /** In hand: upkeeps until it can be played. */
  readonly assemble: number;
}

/** One player. Their counts of cards and their scrapyard (`discard`) are in the view's `sides`. */
export interface BaseView {
  readonly team: number;
  readonly defeated: boolean;
  readonly health: number;
  readonly fullHealth: number;
  readonly retaliation: number;
  readonly repair: number;
  readonly resist: number;
  readonly mitigation: number;
  /** The colour that the base makes. */
  readonly color: Color;
  /** The colours that it holds, in the order of the factions. The base's own is there even at 0. */
  readonly energy: readonly { readonly color: Color; readonly amount: number }[];
  /** The enemy whose slots oppose theirs when they attack. */
  readonly facing: Seat;
  /** By slot. Slot `n` opposes slot `n`. */
  readonly ships: readonly (PieceView | null)[];
  /** From the first slot, with no gaps. */
  readonly structures: readonly PieceView[];
  /** Null unless the viewer owns it. */
  readonly hand: readonly PieceView[] | null;
  /** Null if they have none. */
  readonly flagship: FlagshipView | null;
  /** Whether their mercenary has entered play, and so has left their collection. */
  readonly mercenarySpent: boolean;
  /** The starter deck that theirs is, or began as: a place in the ruleset's `presets`. */
  readonly preset: number | null;
}

/** A card that a loadout has brought, and that the viewer has seen. */
export interface ExtraCard {
  readonly index: CardIndex;
  readonly card: ArmadaCard;
  /** The rows that it was made from. */
  readonly cells: Cells;
  readonly abilities: readonly Cells[];
}

export const PHASES = ['upkeep', 'draw', 'main', 'attack', 'end'] as const;

export interface ArmadaView extends TableView {
  readonly phase: (typeof PHASES)[number];
  /** By seat. */
  readonly bases: readonly BaseView[];
  /** `seat` played it. */
  readonly environment: (PieceView & { readonly seat: Seat }) | null;
  readonly extras: readonly ExtraCard[];
  /** The attacker and its target, while an attack is under way. */
  readonly attack: readonly (UnitPointer | null)[];
  /** The engine's own record of how far the turn has got, for `sample`. */
  readonly progress: readonly number[];
  /** Null until the match is over. */
  readonly outcome: Outcome | null;
}

/** Any card that a view or its event names. */
export function cardAt(
  { cards }: Pick<Game, 'cards'>,
  { extras }: Pick<ArmadaView, 'extras'>,
  index: CardIndex,
): ArmadaCard {
  return extras.find((extra) => extra.index === index)?.card ?? (cards[index] as ArmadaCard);
}

/**
 * Of the table's events, Armada also logs `absorbed`, `moved`, `shuffled`, `assembled` and `rebuilt`. A structure or an
 * environment is in the zone `aside`, and has `died` when it is destroyed or replaced.
 */
export type ArmadaEvent =
  | TableEvent
  /** The seat's upkeep begins. */
  | { readonly type: 'turn'; readonly seat: Seat; readonly turn: number }
  | { readonly type: 'faced'; readonly seat: Seat; readonly enemy: Seat }
  /** The seat's main phase is over, and its ships will now attack. */
  | { readonly type: 'passed'; readonly seat: Seat }
  /** `unit` strikes back at `target`, which has just hit it. The damage follows. */
  | { readonly type: 'retaliated'; readonly unit: UnitRef; readonly target: UnitRef }
  /** The seat's mercenary has entered play, by any route. It comes once. */
  | { readonly type: 'mercenary'; readonly seat: Seat }
  /** The base explodes. Its cards have left play. Bases that fall together are all `defeated` in the view of each. */
  | { readonly type: 'defeated'; readonly seat: Seat; readonly reason: 'health' | 'deck' }
  /** No `winners` is a draw. `loop` is null unless the match was cut off: then, the ids of the abilities that looped. */
  | { readonly type: 'ended'; readonly winners: readonly Seat[]; readonly loop: readonly string[] | null };
