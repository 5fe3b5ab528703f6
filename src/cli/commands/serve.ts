import type { Command } from 'commander';
import open from 'open';
import { InputError } from '../../core/errors.ts';
import { series } from '../../core/words.ts';
import { keepHeapSmall } from '../../server/heap.ts';
import { DEFAULT_HOST, DEFAULT_PORT, USUAL_URL } from '../../server/published.ts';
import { alreadyServing } from '../../server/running.ts';
import { type Serving, serve } from '../../server/serve.ts';
import { type DataFlag, dataOption, example, type JsonFlag, redisOption, wholeNumber } from '../options.ts';
import { printJson, say, warn } from '../output.ts';
import { closeOnSignal } from '../signals.ts';

interface Flags extends JsonFlag, DataFlag {
  readonly port?: number;
  readonly host?: string;
  readonly publicUrl?: string;
  readonly redis?: string;
  readonly trustRedis?: boolean;
  readonly open?: boolean;
}

interface Started extends Partial<Pick<Serving, 'addresses'>> {
  readonly url: string;
  readonly news: readonly string[];
}

const USUAL_HOSTS = [undefined, DEFAULT_HOST, 'localhost'];
const OWN_PROFILE = [
  `A browser keeps a separate profile for each address. Any but ${USUAL_URL} starts with an empty one.`,
  'To bring yours along, use Export and Import in Settings.',
];

function welcome(serving: Serving): Started {
  const { url, addresses } = serving;
  const friends = addresses.length === 0 ? [] : [`Friends can join you at ${series(addresses, 'or')}`];
  closeOnSignal(serving.close);
  const usage = 'Open that address in your browser. Press Ctrl-C here to stop.';
  return { url, addresses, news: [`Cardwright is running at ${url}`, usage, ...friends] };
}

async function run(games: string[], { json, open: openBrowser, ...address }: Flags): Promise<void> {
  keepHeapSmall();
  const { url, addresses, news } = await serve({
    ...address,
    games,
    report: (message) => warn(message.split('\n')),
  }).then(welcome, async (error): Promise<Started> => {
    const url = await alreadyServing(error, games);
    if ((address.publicUrl ?? address.redis) !== undefined || !USUAL_HOSTS.includes(address.host))
      throw new InputError(`Cardwright is already running at ${url}. Stop it with Ctrl-C, then try again.`);
    return { url, news: [`Cardwright is already running at ${url}`, 'Open that address in your browser.'] };
  });
  if (json) printJson({ url, addresses });
  else say(news);
  if (url !== USUAL_URL || !USUAL_HOSTS.includes(address.host)) (json ? warn : say)(OWN_PROFILE);
  if (openBrowser) await open(url).catch(() => warn('No browser could be started, so open the address yourself.'));
}

export function define(command: Command): void {
  command
    .description('serve the app and its online rooms, and reload a game whenever its sheets are saved')
    .argument('[games...]', "bundled games' ids, folders of sheets, or workbooks (default: every bundled game)")
    .option('--port <port>', `0 takes a free one (default: ${DEFAULT_PORT})`, wholeNumber)
    .option(
      '--host <host>',
      'the address to listen on (default: 127.0.0.1, this computer only; 0.0.0.0 lets friends in)',
    )
    .option('--public-url <url>', 'the address at which a proxy serves it, such as https://cards.example.com')
    .addOption(dataOption('online rooms'))
    .addOption(redisOption('share rooms with other servers through this Redis'))
    .option('--trust-redis', 'use that Redis even if its settings are hidden, or could lose a move')
    .option('--open', 'open the app in your browser')
    .addHelpText('after', example('serve my-game --open'))
    .action(run);
}
