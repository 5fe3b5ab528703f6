import { cloneTable, type Table } from '../../../abilities/play/table.ts';
import { copyRng, type Rng } from '../../../core/rng.ts';
import type { CardIndex, Move, Outcome, Seat } from '../../../core/ruleset.ts';
import { duelMove, slotOf, statOf } from './view.ts';

/** The numbers and switches that tell one mode from another. */
export interface DuelTerms {
  readonly pool: readonly CardIndex[];
  /** Places in the game's `environments`. */
  readonly environments: readonly number[];
  readonly deckSize: number;
  readonly handSize: number;
  readonly rounds: number;
  /** Whether the match ends as soon as its result is settled. */
  readonly endsEarly: boolean;
  /** Whether both named stats are added up on both cards. Otherwise each card brings only its own. */
  readonly crossed: boolean;
  /** Rounds between changes of environment. */
  readonly environmentLasts: number;
}

/** All bits set, which no move has. */
export const NO_MOVE: Move = -1;

const PLACE_BITS = 5;
const PLACE_MASK = (1 << PLACE_BITS) - 1;
export const LARGEST_DECK = 1 << PLACE_BITS;
/** As many places as fit in a small integer. */
export const LARGEST_HAND = 6;

/** A card is known by its place in the deck as dealt, which never changes. */
export interface Duellist {
  /** The cards, by place. */
  deck: Int32Array;
  /** The places in hand, `PLACE_BITS` each, the one held longest lowest: playing a card then needs no loop. */
  hand: number;
  /**
   * The queue as dealt, then each round's play, as `duelMove(place, stat)`. A played card goes to the back of the
   * queue, so this one list is both queue and history: after `n` rounds the queue's front is entry `n`.
   */
  line: Int32Array;
  points: number;
  /** The move chosen for this round, or `NO_MOVE`. */
  sealed: Move;
}

export interface DuelState {
  rng: Rng;
  first: Duellist;
  second: Duellist;
  environment: number;
  nextEnvironment: number;
  /** The cards as units, in a mode with a stage. */
  table: Table | undefined;
  /** Rounds finished. */
  round: number;
  outcome: Outcome | undefined;
}

export type StagedState = DuelState & { table: Table };

export const isStaged = (state: DuelState): state is StagedState => state.table !== undefined;

export function packHand(places: readonly number[]): number {
  return places.reduce((hand, place, slot) => hand | (place << (slot * PLACE_BITS)), 0);
}

export function blankState({ deckSize, handSize, rounds }: DuelTerms, rng: Rng): DuelState {
  const blank = (): Duellist => ({
    deck: new Int32Array(deckSize),
    hand: 0,
    line: new Int32Array(deckSize - handSize + rounds),
    points: 0,
    sealed: NO_MOVE,
  });
  return {
    rng: copyRng(rng),
    first: blank(),
    second: blank(),
    environment: 0,
    nextEnvironment: 0,
    table: undefined,
    round: 0,
    outcome: undefined,
  };
}

function cloneDuellist({ deck, hand, line, points, sealed }: Duellist): Duellist {
  return { deck: deck.slice(), hand, line: line.slice(), points, sealed };
}

export function cloneState({
  rng,
  first,
  second,
  environment,
  nextEnvironment,
  table,
  round,
  outcome,
}: DuelState): DuelState {
  return {
    rng: copyRng(rng),
    first: cloneDuellist(first),
    second: cloneDuellist(second),
    environment,
    nextEnvironment,
    table: table && cloneTable(table),
    round,
    outcome,
  };
}

export const playerAt = (state: DuelState, seat: Seat): Duellist => (seat === 0 ? state.first : state.second);

/** Unlike `*`, `imul` needs no check for overflow. */
const shiftOf = (slot: number): number => Math.imul(slot, PLACE_BITS);

export const placeInHand = ({ hand }: Duellist, slot: number): number => (hand >> shiftOf(slot)) & PLACE_MASK;

export const sealedPlace = (player: Duellist): number => placeInHand(player, slotOf(player.sealed));

/** Sends the sealed card to the `back` of the line, and takes the card at `front` into the hand's last slot. */
export const cycle = (player: Duellist, front: number, back: number, lastSlot: number): void => {
  const { hand, line, sealed } = player;
  const gap = shiftOf(slotOf(sealed));
  const behind = -1 << gap;
  line[back] = duelMove((hand >> gap) & PLACE_MASK, statOf(sealed));
  player.hand = (hand & ~behind) | ((hand >> PLACE_BITS) & behind) | (slotOf(line[front]) << shiftOf(lastSlot));
  player.sealed = NO_MOVE;
};
