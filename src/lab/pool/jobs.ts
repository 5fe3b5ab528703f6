import { type Game, modeOf } from '../../core/game.ts';
import type { Ruleset, Setup } from '../../core/ruleset.ts';
import { rulesetFor } from '../../core/setup.ts';
import { compileGame } from '../../sheets/compile.ts';
import { type CellEdit, withCells } from '../../sheets/write.ts';
import { playTrials } from '../balance/trials.ts';
import { tallyCombats } from '../odds/combats.ts';
import { tallyMatches } from '../simulate/tally.ts';
import { observeMatches } from '../survey/observe.ts';

/** The work that a pool can be given. Orders and results are JSON. */
const JOBS = {
  combats: tallyCombats,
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
  /** Cells to change before playing. */
  readonly edits?: readonly CellEdit[];
  /** The teams and loadouts of every match. */
  readonly seating?: Setup;
}

/** By game: the edited version that it last played. */
const variants = new WeakMap<Game, { readonly key: string; readonly game: Game }>();

function edited(game: Game, edits: readonly CellEdit[] = []): Game {
  if (edits.length === 0) return game;
  const key = JSON.stringify(edits);
  let variant = variants.get(game);
  if (variant?.key !== key) variant = { key, game: compileGame(withCells(game.source, edits), game.own) };
  variants.set(game, variant);
  return variant.game;
}

/** By ruleset: the tailored version that it last played. */
const tailored = new WeakMap<Ruleset, { readonly key: string; readonly ruleset: Ruleset }>();

function seatedAs(ruleset: Ruleset, seating: Setup | undefined): Ruleset {
  if (seating === undefined) return ruleset;
  const key = JSON.stringify(seating);
  let version = tailored.get(ruleset);
  if (version?.key !== key) version = { key, ruleset: rulesetFor(ruleset, seating) };
  tailored.set(ruleset, version);
  return version.ruleset;
}

export function runTask<Name extends JobName>(game: Game, task: Task<Name>): ResultOf<Name> {
  const { job, mode, order, edits, seating } = task;
  const work = JOBS[job] as (ruleset: Ruleset, order: OrderOf<Name>) => ResultOf<Name>;
  return work(seatedAs(modeOf(edited(game, edits), mode).ruleset, seating), order);
}
