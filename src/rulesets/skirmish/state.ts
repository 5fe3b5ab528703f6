import type { Table } from '../../abilities/play/table.ts';
import type { Unit } from '../../abilities/play/unit.ts';
import type { CardIndex, Move, Outcome, Trial } from '../../core/ruleset.ts';

/** What happens next, once the queue of abilities is empty. */
export const DRAFTING = 0;
export const DRAWING = 1;
export const ACTING = 2;
export const STRIKING = 3;
export const ENDING = 4;
export const PASSING = 5;

export interface Draft {
  /** `OFFERED` cards for each pick, all drawn before the first, so that neither player's pace affects the other. */
  offers: CardIndex[];
  picked: CardIndex[];
}

export interface SkirmishState {
  table: Table;
  phase: number;
  playsLeft: number;
  /** Moves made this turn. */
  actions: number;
  /** What its crowded moments have cost so far, in moves listed and in cards looked at by abilities. */
  effort: number;
  /** The attack whose damage waits for its triggers. */
  attacker: Unit;
  defender: Unit;
  /** By seat, in a game with a draft. */
  drafts: Draft[];
  /** By seat, in a game with a `decks` sheet. */
  presets: number[];
  /** Kept until a draft has ended and hands are dealt. */
  trial: Trial | undefined;
  /** The active player's moves, kept from when the turn last looked for any. */
  moves: readonly Move[] | undefined;
  outcome: Outcome | undefined;
}
