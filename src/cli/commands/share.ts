import { type Command, Option } from 'commander';
import { InputError } from '../../core/errors.ts';
import { type ShareOptions, share } from '../../share/share.ts';
import { writeSite } from '../../share/site/site.ts';
import { loadGame } from '../../sheets/load.ts';
import { replaceFile } from '../../sheets/new-files.ts';
import { example, type JsonFlag } from '../options.ts';
import { printJson, say, warn } from '../output.ts';
import { checkTarget } from '../targets.ts';
import { showWarnings } from '../warnings.ts';

interface Flags extends JsonFlag {
  readonly out?: string;
  readonly site?: string;
}

const OPTIONS: ShareOptions = { report: (message) => warn(message.split('\n')) };

async function writeFile(games: string[], path: string): Promise<{ path: string; bytes: number }> {
  checkTarget(path, ['html'], games);
  const page = await share(games, OPTIONS);
  await replaceFile(path, page);
  return { path, bytes: Buffer.byteLength(page) };
}

async function run(games: string[], { out, site, json }: Flags): Promise<void> {
  const path = out ?? site;
  if (!path)
    throw new InputError('Say where to write: --out my-game.html for one file, or --site FOLDER for a web site.');
  for (const game of games) await loadGame(game, { onWarnings: showWarnings });
  const written = site ? await writeSite(games, path, OPTIONS) : await writeFile(games, path);
  const next = site
    ? 'Upload the folder to any web host with HTTPS. Players can install it, and play offline.'
    : 'Send it to a friend: a double click plays it, offline.';
  if (json) printJson(written);
  else say(`Wrote ${path} (${(written.bytes / 1e6).toFixed(1)} MB). ${next}`);
}

export function define(command: Command): void {
  command
    .description('write a game as one HTML file, or as a web site, that plays offline')
    .argument('<games...>', "a bundled game's id, a folder of sheets, or a workbook; several go together")
    .option('--out <file>', 'the .html file to write')
    .addOption(
      new Option(
        '--site <folder>',
        'the folder for an installable web site; an earlier one there is replaced',
      ).conflicts('out'),
    )
    .addHelpText('after', example('share my-game --out my-game.html', 'share my-game --site my-site'))
    .action(run);
}
