import type { BotName } from '../../bots/bots.ts';
import type { Seed } from '../../core/rng.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { type Runner, runnerFor } from '../runner.ts';

/** A run of consecutively numbered matches. */
export interface Batch {
  readonly first: number;
  readonly count: number;
}

export interface TallyOrder extends Batch {
  readonly bots: readonly BotName[];
  readonly seed: Seed;
}

/** Whole-number sums, so that batches add up to the same tally in any order. */
export interface Tally {
  games: number;
  /** By seat. */
  wins: number[];
  draws: number;
  aborted: number;
  turns: number;
}

export function emptyTally(seats: number): Tally {
  return { games: 0, wins: Array.from({ length: seats }, () => 0), draws: 0, aborted: 0, turns: 0 };
}

export function addTally(total: Tally, part: Tally): void {
  total.games += part.games;
  total.draws += part.draws;
  total.aborted += part.aborted;
  total.turns += part.turns;
  for (const [seat, wins] of part.wins.entries()) total.wins[seat] += wins;
}

function playInto(tally: Tally, runner: Runner, match: number): void {
  runner.deal(match);
  const { winners, drawn, aborted } = runner.finish();
  for (let seat = 0; seat < tally.wins.length; seat++) tally.wins[seat] += (winners >> seat) & 1;
  tally.draws += +drawn;
  tally.aborted += +(aborted !== undefined);
  tally.turns += runner.ruleset.turns(runner.state);
  tally.games++;
}

export function tallyMatches(ruleset: Ruleset, { bots, seed, first, count }: TallyOrder): Tally {
  const runner = runnerFor(ruleset, bots, seed);
  const tally = emptyTally(ruleset.seats);
  for (let match = first; match < first + count; match++) playInto(tally, runner, match);
  return tally;
}
