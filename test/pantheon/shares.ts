/** Plays seeded runs, and says how their wins fall among the mythologies and their losses along the route. */
import type { BotName } from '../../src/bots/bots.ts';
import { runnerFor } from '../../src/lab/runner.ts';
import type { Pantheon } from '../../src/rulesets/pantheon/pantheon.ts';
import type { PantheonState } from '../../src/rulesets/pantheon/state.ts';

export interface Shares {
  readonly winRate: number;
  readonly aborted: number;
  /** By mythology: its share of the wins. A win goes to the one with most cards in the last army, or is split on a tie. */
  readonly wins: readonly number[];
  /** By depth: the share of the runs that got there whose last fight there was lost. */
  readonly losses: readonly number[];
}

export function measureShares(ruleset: Pantheon, bot: BotName, runs: number, seed: string): Shares {
  const { mythologies, listings, terms } = ruleset.content;
  const runner = runnerFor(ruleset, [bot], seed);
  const state = runner.state as PantheonState;
  const wins = mythologies.map(() => 0);
  const depths = Array.from({ length: terms.fights }, () => ({ reached: 0, lost: 0 }));
  let [won, aborted] = [0, 0];
  for (let run = 0; run < runs; run++) {
    runner.deal(run);
    const outcome = runner.finish();
    if (outcome.aborted !== undefined) aborted++;
    for (const [depth, result] of state.results.entries()) {
      depths[depth].reached++;
      if (result === 'lost') depths[depth].lost++;
    }
    if (outcome.winners === 0) continue;
    won++;
    const { board } = state.table.sides[0];
    const cards = mythologies.map((_, at) => board.filter(({ card }) => (listings[card].mythologies >> at) & 1).length);
    const main = cards.flatMap((count, at) => (count === Math.max(...cards) ? at : []));
    for (const at of main) wins[at] += 1 / main.length;
  }
  return {
    winRate: won / runs,
    aborted,
    wins: wins.map((count) => count / Math.max(1, won)),
    losses: depths.map(({ reached, lost }) => lost / Math.max(1, reached)),
  };
}
