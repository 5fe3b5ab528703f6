/** The entry point of a worker thread. */

import { LRUCache } from 'lru-cache';
import { workerData } from 'piscina';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { compileGame } from '../../sheets/compile.ts';
import { GAMES_KEPT } from '../limits.ts';
import { runTask, type Task } from './jobs.ts';
import type { ThreadData } from './threads.ts';

const { source, ruleset }: ThreadData = workerData;
const own =
  ruleset === undefined ? undefined : await (await import('../../sheets/ruleset-file.ts')).loadRuleset(ruleset);
const game = source && compileGame(source, own);

/** Marks an `InputError`, for `rethrow` to make it one again. */
function marking(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new Error(error.message, { cause: InputError.name }) : error;
  }
}

/** Answers once the game is compiled, so that start-up is not timed as play. */
export function ready(): void {}

export default function run(task: Task): unknown {
  return marking(() => runTask(game as Game, task));
}

interface Sent {
  readonly hash: string;
  /** As JSON. */
  readonly sheets: string;
  /** Whether they are for the thread's own ruleset. */
  readonly ownRules: boolean;
  readonly task: Task;
}

const games = new LRUCache<string, Game, Sent>({
  max: GAMES_KEPT,
  memoMethod: (_hash, _stale, { context }) =>
    compileGame(JSON.parse(context.sheets), context.ownRules ? own : undefined),
});

/** Plays any game, given its sheets as JSON. */
export function runWithSheets(sent: Sent): unknown {
  return marking(() => runTask(games.memo(sent.hash, { context: sent }), sent.task));
}
