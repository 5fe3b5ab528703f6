/** The entry point of a worker thread. */
import { workerData } from 'piscina';
import { compileGame } from '../sheets/compile.ts';
import { runTask, type Task } from './jobs.ts';

const game = compileGame(workerData);

/** Answers once the game is compiled, so that start-up is not timed as play. */
export function ready(): void {}

export default function run(task: Task): unknown {
  return runTask(game, task);
}
