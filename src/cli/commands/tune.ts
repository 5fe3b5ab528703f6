import type { Command } from 'commander';
import { tune } from '../../lab/tune/tune.ts';
import type { TuneOptions } from '../../lab/tune/types.ts';
import { loadGame } from '../../sheets/load.ts';
import { requireFreeFolder } from '../../sheets/new-files.ts';
import { copyGame, isWorkbook } from '../../sheets/save.ts';
import type { JsonFlag, RulesetFlag } from '../options.ts';
import {
  commaList,
  example,
  gameArgument,
  modeOption,
  redisOption,
  seedOption,
  wholeNumber,
  workersOption,
} from '../options.ts';
import { plain, printJson, say } from '../output.ts';
import { botOption, cardsOption, marginOption } from '../points.ts';
import { withProgress } from '../progress.ts';
import { tuneText } from '../tune-text.ts';
import { showWarnings } from '../warnings.ts';

const LIST_OF_CHANGES = 'changes.txt';

interface Flags extends Omit<TuneOptions, 'bot'>, JsonFlag, RulesetFlag {
  readonly out: string;
  readonly bots?: string;
}

async function run(path: string, { json, out, bots: bot, ruleset, ...options }: Flags): Promise<void> {
  const game = await loadGame(path, { ruleset, onWarnings: showWarnings });
  await requireFreeFolder(out);
  const xlsx = isWorkbook(game.source);
  // Writing is part of the watched work, so that Ctrl-C cannot cut it short.
  const result = await withProgress(async (watching) => {
    const tuning = await tune(game, { ...options, bot, ...watching });
    const list = `${tuneText(game, tuning).map(plain).join('\n')}\n`;
    await copyGame(path, out, { source: tuning.source, xlsx, ruleset, others: new Map([[LIST_OF_CHANGES, list]]) });
    return tuning;
  });
  if (json) printJson({ ...result, source: undefined, dir: out });
  else say([...tuneText(game, result), `The tuned copy is in ${out}, with this list as ${LIST_OF_CHANGES}.`]);
}

export function define(command: Command): void {
  command
    .description('write a copy of a game with few, small changes that make its cards fair')
    .addArgument(gameArgument())
    .requiredOption('--out <dir>', 'a new or empty folder for the copy')
    .option('--lock <a,b>', 'cards and columns to leave alone', (text, earlier: string[] = []) => [
      ...earlier,
      ...commaList(text),
    ])
    .option(
      '--games <count>',
      'end the search after about this many matches (default: 40000 a card, fewer in a slow game)',
      wholeNumber,
    )
    .addOption(cardsOption())
    .addOption(marginOption())
    .addOption(botOption())
    .addOption(seedOption())
    .addOption(workersOption())
    .addOption(redisOption())
    .addOption(modeOption())
    .addHelpText('after', example('tune my-game --out my-tuned-game --lock cost'))
    .action(run);
}
