import type { Table } from '../../abilities/play/table.ts';
import { defenseLeft } from '../../abilities/play/unit.ts';
import type { Rng } from '../../core/rng.ts';
import type { CardIndex, Outcome, Result } from '../../core/ruleset.ts';
import type { Forces, Offer } from './view.ts';

/** What happens next, once the queue of abilities is empty and nothing is on offer. */
export const ROUTING = 0;
export const SHOPPING = 1;
export const FIGHTING = 2;
export const RESTING = 3;

/** The place in the table's `marks` of the run's mythologies, as bits. */
export const MYTHOLOGIES = 0;
/** And of a 1 that only the run's own table has, and no combat's. */
export const AT_HOME = 1;

export interface Stop {
  readonly encounter: number;
  readonly next: readonly number[];
}

/** A row of stops for each depth. */
export type Route = readonly (readonly Stop[])[];

/**
 * The table's first side is the player's, whose health is their lives, resource their gold and cost their shop's tier.
 * Its second side stays empty, so that nothing done in the shop reaches the enemy.
 */
export interface PantheonState {
  table: Table;
  /** Never advanced: each roll, offer and fight has its own branch, so that one choice does not reshuffle the rest. */
  dice: Rng;
  /** Neither of these is ever changed in place, so clones share them. */
  route: Route;
  enemy: Forces;
  path: number[];
  results: Result[];
  step: number;
  /** Moves made, and branches of the dice used for shops and for offers, this turn. */
  actions: number;
  rolls: number;
  offers: number;
  raisePrice: number;
  frozen: boolean;
  /** The gold left when the turn was ended, which the next turn takes away. */
  unspent: number;
  offer: Offer | undefined;
  /** For a trial: a free card, and the tier at which it is due. */
  gift: { readonly card: CardIndex; readonly tier: number } | undefined;
  outcome: Outcome | undefined;
}

export const NO_ENEMY: Forces = { board: [], aside: [] };

export const livesOf = ({ table }: PantheonState): number => Math.max(0, defenseLeft(table.sides[0].player));
export const goldOf = ({ table }: PantheonState): number => table.sides[0].player.resource;
export const tierOf = ({ table }: PantheonState): number => table.sides[0].player.cost;

/** The stop that the player stands at, once they have set out. */
export const stopOf = ({ route, path }: PantheonState): Stop => route[path.length - 1][path[path.length - 1]];

/** The places in the next row that the player can go to. */
export const stopsAhead = (state: PantheonState): readonly number[] =>
  state.path.length === 0 ? [0] : stopOf(state).next;
