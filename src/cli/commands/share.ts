import type { Command } from 'commander';
import { checkTarget } from '../../report/targets.ts';
import { share } from '../../share/share.ts';
import { loadGame } from '../../sheets/load.ts';
import { replaceFile } from '../../sheets/new-files.ts';
import { example, type JsonFlag } from '../options.ts';
import { printJson, say, warn } from '../output.ts';
import { showWarnings } from '../warnings.ts';

interface Flags extends JsonFlag {
  readonly out: string;
}

async function run(games: string[], { out, json }: Flags): Promise<void> {
  for (const game of games) await loadGame(game, { onWarnings: showWarnings });
  checkTarget(out, ['html'], games);
  const page = await share(games, { report: (message) => warn(message.split('\n')) });
  await replaceFile(out, page);
  const bytes = Buffer.byteLength(page);
  if (json) printJson({ path: out, bytes });
  else say(`Wrote ${out} (${(bytes / 1e6).toFixed(1)} MB). Send it to a friend: a double click plays it, offline.`);
}

export function define(command: Command): void {
  command
    .description('write a game as one HTML file that plays offline')
    .argument('<games...>', "a bundled game's id, a folder of sheets, or a workbook; several go in one file")
    .requiredOption('--out <file>', 'the .html file to write')
    .addHelpText('after', example('share my-game --out my-game.html'))
    .action(run);
}
