import type { Game } from '../core/game.ts';
import { openGame } from '../sheets/folder.ts';
import { type CheckedTutorials, tutorialsOf } from './check.ts';

export { TUTORIAL_FILE } from './check.ts';

/** As `tutorialsOf`, for a game on disk. */
export async function checkTutorials(nameOrPath: string, game: Game): Promise<CheckedTutorials> {
  return tutorialsOf(openGame(nameOrPath).folder, game);
}
