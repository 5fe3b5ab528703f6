import { InputError } from '../../core/errors.ts';
import { type Game, modeOf } from '../../core/game.ts';
import { ProfileFile } from '../../profile/file.ts';
import { openLevels } from '../../profile/levels.ts';
import { type MatchSummary, NO_OPPONENT } from '../../profile/summary.ts';
import { warn } from '../output.ts';

/** Throws an `InputError` if the mode is a level that the player has yet to open. */
export async function requireOpenLevel(key: string, game: Game, id: string, folder: string | undefined): Promise<void> {
  const mode = modeOf(game, id);
  if (mode.ruleset.seats > 1 || mode === game.modes[0]) return;
  const open = openLevels(await new ProfileFile(folder, warn).read(), key, game);
  const hardest = open[open.length - 1];
  if (!open.includes(mode))
    throw new InputError(
      `${mode.name} is not open yet. Each win opens the next level, and yours to win is ${hardest.name}: --mode ${hardest.id}`,
    );
}

/** What to tell the winner of a level that has another after it. */
export function nextLevel({ modes }: Game, { mode, bot, result }: MatchSummary): string[] {
  const next = modes[modes.findIndex(({ id }) => id === mode) + 1];
  return bot === NO_OPPONENT && result === 'won' && next !== undefined
    ? [`The next level, ${next.name}, is open: --mode ${next.id}`]
    : [];
}
