import { branchRng, makeRng, type Rng } from '../../../core/rng.ts';
import type { PantheonState } from '../state.ts';

/** What a branch of a run's dice is for. */
export const FOR_SHOP = 0;
export const FOR_CARDS = 1;
export const FOR_RELICS = 2;
export const FOR_FIGHT = 3;

const branch = makeRng('');

/** This turn's stream for the `nth` use of one purpose. It holds only until the next call. */
export const diceFor = ({ dice, table }: PantheonState, purpose: number, nth: number): Rng =>
  branchRng(dice, (table.turn << 20) | (nth << 2) | purpose, branch);
