/** The entry point of a worker thread. */
import { LRUCache } from 'lru-cache';
import { workerData } from 'piscina';
import type { Game } from '../../core/game.ts';
import { compileGame } from '../../sheets/compile.ts';
import { GAMES_KEPT } from '../limits.ts';
import { runTask, type Task } from './jobs.ts';

/** A thread is started either with the one game that it plays, or with none. */
const game: Game = workerData && compileGame(workerData);

/** Answers once the game is compiled, so that start-up is not timed as play. */
export function ready(): void {}

export default function run(task: Task): unknown {
  return runTask(game, task);
}

const games = new LRUCache<string, Game, string>({
  max: GAMES_KEPT,
  memoMethod: (_hash, _stale, { context }) => compileGame(JSON.parse(context)),
});

/** Plays any game, given its sheets as JSON. */
export function runWithSheets({ hash, sheets, task }: { hash: string; sheets: string; task: Task }): unknown {
  return runTask(games.memo(hash, { context: sheets }), task);
}
