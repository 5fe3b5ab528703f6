import { expose } from 'comlink';
import type { Game } from '../../../core/game.ts';
import type { GameSource } from '../../../core/source.ts';
import { runTask, type Task } from '../../../lab/pool/jobs.ts';
import { compileGame } from '../../../sheets/compile.ts';

let game: Game;

const player = {
  learn(source: GameSource): void {
    game = compileGame(source);
  },
  run: (task: Task): unknown => runTask(game, task),
};

export type Player = typeof player;

expose(player);
