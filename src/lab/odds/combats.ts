import { branchRng, copyRng, makeRng, type Seed } from '../../core/rng.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { type Army, stageFight } from '../../rulesets/pantheon/combat/fights.ts';
import { addTallies, NO_COMBATS, type Tally } from '../../rulesets/pantheon/combat/tally.ts';
import type { Pantheon } from '../../rulesets/pantheon/pantheon.ts';
import type { Batch } from '../simulate/tally.ts';

/** Combats are shared out in blocks of this many, each with a random stream of its own. */
export const BLOCK = 500;

/** `first` and `count` are in blocks; `runs` is the number of combats in all of them. */
export interface CombatOrder extends Batch {
  readonly armies: readonly [Army, Army];
  readonly runs: number;
  readonly seed: Seed;
}

export function tallyCombats(ruleset: Ruleset, { armies, runs, seed, first, count }: CombatOrder): Tally {
  const arena = stageFight((ruleset as Pantheon).content.catalogue, ...armies);
  const root = makeRng(seed);
  const rng = copyRng(root);
  let total = NO_COMBATS;
  for (let block = first; block < first + count; block++)
    total = addTallies(total, arena.tally(branchRng(root, block, rng), Math.min(BLOCK, runs - block * BLOCK)));
  return total;
}
