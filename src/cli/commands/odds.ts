import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/words.ts';
import { proportionInterval } from '../../lab/intervals.ts';
import { type Odds, type OddsOptions, odds } from '../../lab/odds/odds.ts';
import type { WrittenFight } from '../../lab/odds/read.ts';
import { decode } from '../../sheets/csv.ts';
import { readRegularFile } from '../../sheets/folder.ts';
import { parseJson } from '../../sheets/json.ts';
import { FileError } from '../../sheets/limits.ts';
import { loadGame } from '../../sheets/load.ts';
import { example, type JsonFlag, seedOption, wholeNumber, workersOption } from '../options.ts';
import { percent, printJson, say, seedLine } from '../output.ts';
import { withProgress } from '../progress.ts';
import { table } from '../table.ts';
import { showWarnings } from '../warnings.ts';

interface Flags extends OddsOptions, JsonFlag {
  readonly game: string;
}

/** What the file holds, which `odds` checks. */
async function readFile(path: string): Promise<WrittenFight[]> {
  try {
    return parseJson(decode(await readRegularFile(() => path), 'Save it as UTF-8.')) as WrittenFight[];
  } catch (error) {
    throw error instanceof FileError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

function report(found: readonly Odds[]): string[] {
  if (found.length === 0) return ['There are no fights in this file.'];
  const [{ runs, seed }] = found;
  const { low, high } = proportionInterval(runs / 2, runs);
  const rows = found.map(({ name, win, tie, loss }) => [name, ...[win, tie, loss].map((share) => percent(share, 1))]);
  const looping = found.filter(({ aborted }) => aborted > 0);
  return [
    ...table([['Fight', 'A wins', 'Tie', 'B wins'], ...rows], (column) => column > 0),
    '',
    ...looping.map(({ name, aborted }) => `${name}: ${counted(aborted, 'combat')} would not end and counted as tied.`),
    `Each was fought ${counted(runs, 'time')}. You can be 95% sure that a rate is within ${(50 * (high - low)).toFixed(2)} points of the truth.`,
    seedLine(seed),
  ];
}

async function run(path: string, { json, game: gamePath, ...options }: Flags): Promise<void> {
  const fights = await readFile(path);
  const game = await loadGame(gamePath, { onWarnings: showWarnings });
  const found = await withProgress((watching) => odds(game, fights, { ...options, ...watching }));
  if (json) printJson(found);
  else say(report(found));
}

export function define(command: Command): void {
  command
    .description('show how often one Pantheon army beats another')
    .argument('<fights>', 'a JSON file such as [{"a": [{"attack": 2, "health": 3}], "b": ["a card\'s id"]}]')
    .option('--runs <count>', 'how many times to play each fight (default: 100000)', wholeNumber)
    .option('--game <game>', 'the game whose cards the fights name', 'pantheon')
    .addOption(seedOption())
    .addOption(workersOption())
    .addHelpText('after', example('odds fights.json --runs 1000000'))
    .action(run);
}
