import { type Game, modeOf } from '../core/game.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { observeMatches } from './survey/observe.ts';
import { tallyMatches } from './tally.ts';
import { playTrials } from './trials.ts';

/** The work that a pool can be given. Orders and results are JSON. */
const JOBS = {
  observe: observeMatches,
  tally: tallyMatches,
  trials: playTrials,
};

export type JobName = keyof typeof JOBS;
export type OrderOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type ResultOf<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Task<Name extends JobName = JobName> {
  readonly job: Name;
  readonly mode: string;
  readonly order: OrderOf<Name>;
}

export function runTask<Name extends JobName>(game: Game, { job, mode, order }: Task<Name>): ResultOf<Name> {
  const work = JOBS[job] as (ruleset: Ruleset, order: OrderOf<Name>) => ResultOf<Name>;
  return work(modeOf(game, mode).ruleset, order);
}
