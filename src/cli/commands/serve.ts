import type { Command } from 'commander';
import open from 'open';
import { DEFAULT_HOST, DEFAULT_PORT, USUAL_URL } from '../../server/published.ts';
import { alreadyServing } from '../../server/running.ts';
import { serve } from '../../server/serve.ts';
import { example, type JsonFlag, wholeNumber } from '../options.ts';
import { printJson, say, warn } from '../output.ts';

interface Flags extends JsonFlag {
  readonly port?: number;
  readonly host?: string;
  readonly open?: boolean;
}

const USUAL_HOSTS = [undefined, DEFAULT_HOST, 'localhost'];
const OWN_PROFILE = [
  `A browser keeps a separate profile for each address. Any but ${USUAL_URL} starts with an empty one.`,
  'To bring yours along, use Export and Import in Settings.',
];

async function run(games: string[], { json, open: openBrowser, ...address }: Flags): Promise<void> {
  const { url, news } = await serve({ ...address, games, report: (message) => warn(message.split('\n')) }).then(
    ({ url }) => ({
      url,
      news: [`Cardwright is running at ${url}`, 'Open that address in your browser. Press Ctrl-C here to stop.'],
    }),
    async (error) => {
      const url = await alreadyServing(error, games);
      return { url, news: [`Cardwright is already running at ${url}`, 'Open that address in your browser.'] };
    },
  );
  if (json) printJson({ url });
  else say(news);
  if (url !== USUAL_URL || !USUAL_HOSTS.includes(address.host)) (json ? warn : say)(OWN_PROFILE);
  if (openBrowser) await open(url).catch(() => warn('No browser could be started, so open the address yourself.'));
}

export function define(command: Command): void {
  command
    .description('serve the app, and reload a game whenever its sheets are saved')
    .argument('[games...]', "bundled games' ids, folders of sheets, or workbooks (default: every bundled game)")
    .option('--port <port>', `0 takes a free one (default: ${DEFAULT_PORT})`, wholeNumber)
    .option('--host <host>', 'the address to listen on (default: 127.0.0.1, this computer only)')
    .option('--data <dir>', 'as for play, but left untouched: the app keeps your profile in the browser')
    .option('--open', 'open the app in your browser')
    .addHelpText('after', example('serve my-game --open'))
    .action(run);
}
