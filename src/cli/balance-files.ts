/** The files that `balance` writes. */
import type { Balance } from '../lab/balance/types.ts';
import { survey } from '../lab/survey/survey.ts';
import type { SurveyOptions } from '../lab/survey/surveyor.ts';
import { commandLine } from '../report/command.ts';
import { reportCsv } from '../report/csv.ts';
import { reportFonts } from '../report/fonts.ts';
import { reportHtml } from '../report/report.ts';
import type { IllustratedGame } from '../sheets/load.ts';
import { replaceFile } from '../sheets/new-files.ts';
import type { Target } from './targets.ts';

/** The command being run, with its seed. */
function thisCommand(seed: string): string {
  // A report is passed around, and where its matches were played may be private and changes nothing in it.
  const words = process.argv
    .slice(2)
    .filter((word, at, all) => !/^--redis(=|$)/.test(word) && all[at - 1] !== '--redis');
  if (!words.some((word) => /^--seed(=|$)/.test(word))) words.splice(1, 0, '--seed', seed);
  return commandLine(words);
}

async function pageOf(game: IllustratedGame, balance: Balance, options: SurveyOptions): Promise<string> {
  const { mode, bot, seed, margin } = balance;
  return reportHtml({
    game,
    pictures: game.pictures,
    balance,
    survey: await survey(game, { ...options, mode, bot, seed, margin }),
    command: thisCommand(seed),
    fontCss: await reportFonts(),
  });
}

/** Writes nothing until everything has been worked out. */
export async function writeReports(
  targets: readonly Target[],
  game: IllustratedGame,
  balance: Balance,
  options: Pick<SurveyOptions, 'workers' | 'redis' | 'signal' | 'onProgress'>,
): Promise<void> {
  const page = targets.some(({ format }) => format === 'html') ? await pageOf(game, balance, options) : '';
  options.signal?.throwIfAborted();
  for (const { path, format } of targets) await replaceFile(path, format === 'html' ? page : reportCsv(game, balance));
}
