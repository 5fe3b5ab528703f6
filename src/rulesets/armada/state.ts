import type { Table } from '../../abilities/play/table.ts';
import type { Unit } from '../../abilities/play/unit.ts';
import type { CardIndex, Outcome, Seats } from '../../core/ruleset.ts';

/** The phase under way, as a place in `PHASES`. Once the queue of abilities is empty, the next step follows. */
export const UPKEEP = 0;
export const DRAWING = 1;
export const MAIN = 2;
export const ATTACKING = 3;
export const ENDING = 4;

export interface ArmadaState {
  table: Table;
  phase: number;
  /** Moves made and attacks begun in this turn, and how many of the moves were changes of facing. */
  actions: number;
  turnings: number;
  /** The attack whose damage waits for its triggers. */
  attacker: Unit;
  defender: Unit;
  /** The seats whose mercenaries have entered play. */
  spent: Seats;
  /** By seat: the starter deck that theirs began as. */
  presets: (number | null)[];
  /** In a sample: the extra cards that its viewer had seen. */
  known: readonly CardIndex[];

  outcome: Outcome | undefined;
}
