import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build } from 'tsdown';
import { expect, onTestFinished, test } from 'vitest';
import { below, makeRng } from '../../src/core/rng.ts';
import { CLI, scratch } from '../run-command.ts';
import { type Errand, isFault, playing } from './errands.ts';
import { trading } from './trading-errand.ts';

const KILLS = 100;
/** One kill in so many is of the command itself. The rest are of the same hosting code, without the web app. */
const COMMAND_EVERY = 20;
const MOST_STEPS = 30;
const MOST_DELAY_MS = 8;

const ERRANDS: Errand[] = [playing('small'), playing('small'), playing('small'), trading(), trading()];

/** One file loads far sooner than many. It goes into node_modules, where it finds the database's native package. */
async function bundleServer(): Promise<string> {
  const outDir = mkdtempSync(resolve('node_modules/.bare-server-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const deps = { alwaysBundle: (id: string) => !id.startsWith('libsql'), onlyBundle: false as const };
  const plain = { config: false, dts: false, logLevel: 'error', minify: true, format: 'cjs' } as const;
  await build({ ...plain, entry: 'test/online/bare-server.ts', outDir, deps });
  return join(outDir, 'bare-server.cjs');
}

async function start(args: string[]) {
  const server = spawn(process.execPath, args, { stdio: 'pipe' });
  const exited = once(server, 'close');
  let complaints = '';
  server.stderr.on('data', (text) => (complaints += text));
  onTestFinished(() => void server.kill('SIGKILL'));
  const [printed] = await Promise.race([once(server.stdout, 'data'), exited]);
  expect(`${printed}`, complaints).toMatch('http://');
  async function kill(): Promise<void> {
    server.kill('SIGKILL');
    await exited;
    expect(complaints).not.toMatch(/fault|Error/);
  }
  return { url: JSON.parse(printed).url as string, kill };
}

test(`${KILLS} kills at random moments lose no acknowledged move, and lose or copy no trophy`, {
  timeout: 400_000,
}, async () => {
  const [script, data, rng] = [await bundleServer(), scratch(), makeRng('kills')];
  const [bare, command] = [
    [script, data],
    [CLI, 'serve', 'skirmish', '--port', '0', '--data', data, '--json'],
  ];
  let server = await start(bare);
  await Promise.all(ERRANDS.map((errand) => errand.begin(server.url)));
  await server.kill();

  for (let kills = 0; kills < KILLS; kills++) {
    server = await start(kills % COMMAND_EVERY === COMMAND_EVERY / 2 ? command : bare);
    let [steps, killed] = [below(rng, MOST_STEPS), false];
    let enough = () => {};
    // With no steps to wait for, the kill falls while everyone is still rejoining.
    const waited = steps === 0 ? setTimeout(below(rng, 40)) : new Promise<void>((done) => (enough = done));
    const working = Promise.all(
      ERRANDS.map((errand) =>
        errand
          .carryOn(server.url, () => --steps === 0 && enough())
          .catch((error) => {
            if (!killed || isFault(error)) throw error;
          }),
      ),
    );
    await Promise.race([waited.then(() => setTimeout(below(rng, MOST_DELAY_MS))), working]);
    killed = true;
    await Promise.all([server.kill(), working]);
  }

  server = await start(bare);
  await Promise.all(ERRANDS.map((errand) => errand.finish(server.url)));
});
