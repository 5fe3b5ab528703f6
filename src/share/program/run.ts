/** The packaged program: it serves the app that is packed inside it, and opens that in the player's browser. */
import { parseArgs } from 'node:util';
import { unzipSync } from 'fflate';
import open from 'open';
import { PortTakenError } from '../../server/port-taken.ts';
import { DEFAULT_PORT } from '../../server/published.ts';
import { host } from './host.ts';
import { showTrouble } from './trouble.ts';

const USAGE = `Opens Cardwright in your browser. Its one option is --port NUMBER, from 1024 to 65535 (usually ${DEFAULT_PORT}).`;

function openBrowser(url: string): Promise<boolean> {
  return open(url).then(
    () => true,
    () => false,
  );
}

/** The address is always printed, because a browser can fail to start without a word. */
async function invite(url: string, news: string): Promise<void> {
  console.log(`Cardwright ${news} at ${url}\nIf your browser does not open, start it and type that address.`);
  if (!(await openBrowser(url))) console.log('No browser could be started.');
}

function portAsked(): number | undefined {
  try {
    const { port = `${DEFAULT_PORT}` } = parseArgs({ options: { port: { type: 'string' } } }).values;
    return /^\d+$/.test(port) && Number(port) <= 65535 ? Number(port) : undefined;
  } catch {
    return undefined;
  }
}

/** It never moves to a free port, where the browser would show the player an empty profile. */
async function explain(port: number): Promise<void> {
  const paragraphs = [
    `Cardwright needs port ${port} on this computer, and another program is using it or has reserved it. Your progress is safe.`,
    'Close your other programs, or restart the computer. Then open Cardwright again.',
    `If this keeps happening, play Cardwright.html instead, or start this program with --port ${port === 4748 ? 4749 : 4748}. Each of those keeps its own progress.`,
  ];
  console.error(paragraphs.join('\n'));
  await showTrouble(paragraphs, openBrowser);
}

/** `app` is a zip of the app's files. Gives the exit code, once the player has quit. */
export async function run(app: Uint8Array): Promise<number> {
  const port = portAsked();
  if (port === undefined) {
    console.error(USAGE);
    return 2;
  }
  const hosted = await host(new Map(Object.entries(unzipSync(app))), port).catch((error: Error) => error);
  if (hosted instanceof PortTakenError && (await hosted.gamesServed()) !== undefined) {
    await invite(hosted.url, 'is already running');
    return 0;
  }
  if (hosted instanceof Error) {
    await explain(port);
    return 1;
  }
  await invite(hosted.url, 'is running');
  console.log("Leave this window open while you play. To stop, press Quit on the game's first screen.");
  await hosted.stopped;
  console.log('Cardwright has stopped. You can close this window.');
  return 0;
}
