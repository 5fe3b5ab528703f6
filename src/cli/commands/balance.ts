import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { withTeams } from '../../core/setup.ts';
import { balance } from '../../lab/balance/balance.ts';
import type { BalanceOptions } from '../../lab/balance/types.ts';
import { loadGame, loadIllustratedGame } from '../../sheets/load.ts';
import { writeReports } from '../balance-files.ts';
import { balanceText } from '../balance-text.ts';
import type { RulesetFlag } from '../options.ts';
import {
  example,
  gameArgument,
  type JsonFlag,
  modeOption,
  redisOption,
  seedOption,
  teamsOption,
  wholeNumber,
  workersOption,
} from '../options.ts';
import { printJson, say } from '../output.ts';
import { botOption, cardsOption, marginOption, parsePoints } from '../points.ts';
import { withProgress } from '../progress.ts';
import { checkTarget } from '../targets.ts';
import { showWarnings } from '../warnings.ts';

interface Flags extends Omit<BalanceOptions, 'against' | 'bot'>, JsonFlag, RulesetFlag {
  readonly against?: string;
  readonly bots?: string;
  readonly out?: string;
  readonly csv?: string;
  readonly teams?: readonly number[];
}

async function run(
  path: string,
  { json, bots: bot, against: oldPath, out, csv, teams, ruleset, ...options }: Flags,
): Promise<void> {
  if (options.cards !== undefined && /\.html?$/i.test(out ?? ''))
    throw new InputError('The report is about a whole game. Leave out --cards, or write the table with --csv.');
  const illustrated =
    (out ?? csv) === undefined
      ? undefined
      : withTeams(await loadIllustratedGame(path, { ruleset, onWarnings: showWarnings }), teams);
  const game = illustrated ?? withTeams(await loadGame(path, { ruleset, onWarnings: showWarnings }), teams);
  const against = oldPath === undefined ? undefined : withTeams(await loadGame(oldPath, { ruleset }), teams);
  const games = oldPath === undefined ? [path] : [path, oldPath];
  const targets = [
    ...(out === undefined ? [] : [checkTarget(out, ['html', 'csv'], games)]),
    ...(csv === undefined ? [] : [checkTarget(csv, ['csv'], games)]),
  ];
  const result = await withProgress((watching) => balance(game, { ...options, bot, against, ...watching }));
  if (illustrated !== undefined) {
    const { workers, redis } = options;
    await withProgress((watching) => writeReports(targets, illustrated, result, { workers, redis, ...watching }));
  }
  if (json) printJson(result);
  else say([...balanceText(game, result), ...targets.map((target) => `Wrote ${target.path}`)]);
}

export function define(command: Command): void {
  command
    .description('measure how much each card helps its player, and name those too strong or too weak')
    .addArgument(gameArgument())
    .option('--games <count>', 'how many matches to play in all (default: as many as --precision takes)', wholeNumber)
    .option('--precision <points>', 'play until each impact is known to within this (default: 1)', parsePoints)
    .addOption(cardsOption())
    .addOption(marginOption())
    .addOption(botOption())
    .option('--stronger-games <count>', 'matches for the check with the next stronger bot; 0 skips it', wholeNumber)
    .option('--against <old-game>', 'also show what has changed since this version of the game')
    .option('--out <file>', 'write the full report as one .html page, or the card table as .csv')
    .option('--csv <file>', 'write the card table as .csv, for a spreadsheet')
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(redisOption())
    .addOption(modeOption())
    .addOption(teamsOption())
    .addHelpText(
      'after',
      example('balance skirmish --out report.html', 'balance my-game --against my-old-game --bots hard'),
    )
    .action(run);
}
