import type { Pantheon } from '../pantheon.ts';
import type { PantheonState } from '../state.ts';
import type { Judge } from './judge.ts';

/** Bots read everything in the state but its dice and its gift. */
export interface PantheonSight {
  readonly game: Pantheon;
  readonly state: PantheonState;
  readonly judge: Judge;
}

/** How well a bot plays. */
export interface Style {
  /** How much abilities count beside stats. */
  readonly insight: number;
  /** What a card gains, as a share of its worth, from being of the army's main mythology. */
  readonly loyalty: number;
  /** Whether it looks for second and third copies. */
  readonly collects: boolean;
  /** Whether it thinks about the army's order, and tries an elite's fight before it goes there. */
  readonly plans: boolean;
  /** The share of the route after which it wants the top tier. */
  readonly pace: number;
}

export const EASY: Style = { insight: 0.2, loyalty: 0, collects: false, plans: false, pace: 1 };
export const MEDIUM: Style = { insight: 0.4, loyalty: 0, collects: true, plans: false, pace: 1 };
export const HARD: Style = { insight: 0.8, loyalty: 0.25, collects: true, plans: true, pace: 0.8 };
