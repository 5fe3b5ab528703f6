import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build } from 'tsdown';
import { expect, onTestFinished, test } from 'vitest';
import { below, makeRng } from '../../src/core/rng.ts';
import { scratch } from '../run-command.ts';
import { type Errand, isFault, playing } from './errands.ts';
import { trading } from './trading-errand.ts';

const KILLS = 100;
const MOST_STEPS = 30;
const MOST_DELAY_MS = 8;

const ERRANDS: Errand[] = [playing('small'), playing('small'), playing('small'), trading(), trading()];

/** Into node_modules, where the bundle finds the packages that it imports. */
async function bundleServer(): Promise<string> {
  const outDir = mkdtempSync(resolve('node_modules/.bare-server-'));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const deps = { alwaysBundle: ['zod/mini'] };
  await build({ config: false, entry: 'test/online/bare-server.ts', outDir, deps, dts: false, logLevel: 'error' });
  return join(outDir, 'bare-server.mjs');
}

async function start(script: string, data: string) {
  const server = fork(script, [data], { execArgv: [], stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  const exited = once(server, 'exit');
  const kill = () => server.kill('SIGKILL') && exited;
  onTestFinished(async () => void (await kill()));
  const [url] = await Promise.race([once(server, 'message'), exited]);
  expect(url).toMatch('http://');
  return { url: url as string, kill };
}

test(`${KILLS} kills at random moments lose no acknowledged move, and lose or copy no trophy`, {
  timeout: 400_000,
}, async () => {
  const [script, data, rng] = [await bundleServer(), scratch(), makeRng('kills')];
  let server = await start(script, data);
  await Promise.all(ERRANDS.map((errand) => errand.begin(server.url)));
  await server.kill();

  for (let kills = 0; kills < KILLS; kills++) {
    server = await start(script, data);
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

  server = await start(script, data);
  await Promise.all(ERRANDS.map((errand) => errand.finish(server.url)));
});
