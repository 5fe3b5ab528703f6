import type { Command } from 'commander';
import { BOT_NAMES, parseBotName } from '../../bots/bots.ts';
import { type Game, modeOf } from '../../core/game.ts';
import { series } from '../../core/words.ts';
import type { Interval } from '../../lab/intervals.ts';
import { type SimulateOptions, type Simulation, simulate } from '../../lab/simulate/simulate.ts';
import { matchCount } from '../../report/figures.ts';
import { loadGame } from '../../sheets/load.ts';
import type { RulesetFlag } from '../options.ts';
import {
  commaList,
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
import { percent, printJson, say, seedLine } from '../output.ts';
import { withProgress } from '../progress.ts';
import { table } from '../table.ts';
import { showWarnings } from '../warnings.ts';

type Flags = SimulateOptions & JsonFlag & RulesetFlag;

/** `expert` thinks for thousands of times as long as the others, so the usual number would take it hours. */
const EXPERT_GAMES = 100;

function report(game: Game, result: Simulation, teams?: readonly number[]): string[] {
  const { games, wins, draws, aborted, intervals, seconds, bots } = result;
  const places = games >= 10_000 ? 2 : 1;
  const row = (what: string, count: number, { low, high }: Interval): string[] => [
    what,
    percent(count / games, places),
    `(between ${percent(low, places)} and ${percent(high, places)})`,
  ];
  const rows = wins.map((won, seat) =>
    row(`Seat ${seat + 1} (${teams ? `team ${teams[seat]}, ` : ''}${bots[seat]}) wins`, won, intervals.wins[seat]),
  );
  const speed = `${seconds.toFixed(2)} seconds (${Math.round(games / seconds).toLocaleString('en-US')} a second)`;
  return [
    `${game.title}, ${modeOf(game, result.mode).name}: ${matchCount(games)} in ${speed}`,
    '',
    ...table([...rows, row('Draws', draws, intervals.draws)], (column) => column === 1),
    '',
    'You can be 95% sure that each true rate lies in its range. More matches narrow it.',
    ...(aborted > 0 ? [`${matchCount(aborted)} would not end and counted as drawn.`] : []),
    `A match lasts ${result.meanTurns.toFixed(1)} turns on average.`,
    seedLine(result.seed),
  ];
}

async function run(path: string, { json, ruleset, ...options }: Flags): Promise<void> {
  const game = await loadGame(path, { ruleset, onWarnings: showWarnings });
  const games = options.games ?? (options.bots?.map(parseBotName).includes('expert') ? EXPERT_GAMES : undefined);
  const result = await withProgress((watching) => simulate(game, { ...options, games, ...watching }));
  if (json) printJson(result);
  else say(report(game, result, options.teams));
}

export function define(command: Command): void {
  command
    .description('play many matches between bots, and show who wins how often')
    .addArgument(gameArgument())
    .option(
      '--games <count>',
      `how many matches to play (default: 100000; fewer with --ruleset; ${EXPERT_GAMES} with expert)`,
      wholeNumber,
    )
    .option(
      '--bots <a,b>',
      `a bot for each seat, or one for all: ${series(BOT_NAMES, 'or')} (default: medium)`,
      commaList,
    )
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(redisOption())
    .addOption(modeOption())
    .addOption(teamsOption())
    .addHelpText('after', example('simulate fantasy --games 1000000 --bots hard,medium'))
    .action(run);
}
