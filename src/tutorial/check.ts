import type { Game } from '../core/game.ts';
import { type Problem, problemAt } from '../core/source.ts';
import { quote } from '../core/words.ts';
import { decode } from '../sheets/csv.ts';
import { FileError } from '../sheets/limits.ts';
import type { ImageFolder } from '../sheets/pictures.ts';
import { readTutorials } from './read.ts';
import { faultOf } from './rehearse.ts';
import { PARTS, type Tutorial } from './tutorial.ts';

export const TUTORIAL_FILE = 'tutorial.json';

export interface CheckedTutorials {
  /** Only those that play to their end. */
  readonly tutorials: readonly Tutorial[];
  readonly problems: readonly Problem[];
}

/** A badly written file is an error. A tutorial that no longer fits the sheets is only a warning, and is left out. */
export async function tutorialsOf(folder: ImageFolder, game: Game): Promise<CheckedTutorials> {
  const file = folder.find(TUTORIAL_FILE);
  if (file === undefined) return { tutorials: [], problems: [] };
  const problems: Problem[] = [];
  const report = (place: string, message: string, severity: Problem['severity'] = 'error'): void => {
    problems.push(problemAt(severity, message, { name: 'tutorial', file, column: place || null }));
  };
  try {
    const parts = Object.entries(PARTS).find(([ruleset]) => ruleset === game.ruleset)?.[1] ?? [];
    const written = readTutorials(decode(await folder.read(file), 'Save it as plain text.'), parts, report);
    const tutorials = written.filter((tutorial) => {
      const fault = faultOf(game, tutorial);
      if (fault !== undefined) report('', `${quote(tutorial.id)} is not offered, as it fails at ${fault}`, 'warning');
      return fault === undefined;
    });
    return { tutorials, problems };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    report('', error.message);
    return { tutorials: [], problems };
  }
}
