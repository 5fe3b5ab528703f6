import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, test } from 'vitest';
import { lastingKeys, rig } from './support.ts';

const ENDLESS = ['simulate', 'fantasy', '--games', '2e9'];
const LONG = ['simulate', 'fantasy', '--games', '2e6', '--seed', '7', '--workers', '1', '--json'];

async function farm(context, ...settings) {
  const made = rig(context);
  const redis = await made.redis('--appendonly', 'no', ...settings);
  const { client } = redis;
  async function worker(...flags) {
    const started = made.cardwright('worker', '--redis', redis.url, '--workers', '1', ...flags);
    await started.says(/taking batches/);
    return started;
  }
  const jobs = async () => (await client.keys('cardwright:lab:*')).filter((key) => /-\d+$/.test(key));
  const calls = async (command) =>
    Number(new RegExp(`cmdstat_${command}:calls=(\\d+)`).exec(await client.info('commandstats'))?.[1] ?? 0);
  const submit = (...args) => made.cardwright(...args, '--redis', redis.url);
  const underWay = () => context.expect.poll(() => calls('publish')).toBeGreaterThan(5);
  return { ...made, redis, worker, jobs, calls, submit, underWay };
}

/** What a command printed as JSON, without what is bound to differ. */
async function resultOf({ ended }) {
  const { status, stdout, stderr } = await ended;
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout, (key, value) => (key === 'seconds' || key === 'dir' ? undefined : value));
}

let playedHere: Promise<unknown> | undefined;
const longResult = (cardwright) => (playedHere ??= resultOf(cardwright(...LONG)));

describe.concurrent('batches through Redis', () => {
  test('with no worker left, or no Redis, a run gives up and says why', async (context) => {
    const { expect } = context;
    const lose = async (part) => {
      const { redis, worker, submit, underWay } = await farm(context);
      const hand = await worker();
      const run = submit(...ENDLESS);
      await underWay();
      await (part === 'redis' ? redis.kill() : hand.kill('SIGTERM'));
      return { ...(await run.ended), hand: await hand.kill('SIGTERM') };
    };
    const [redis, worker] = await Promise.all(['redis', 'worker'].map(lose));
    expect(redis).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Cannot use Redis at [^\n]*\n$/) });
    expect(redis.hand).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Lost Redis at [^\n]*\n$/) });
    expect(worker).toMatchObject({ status: 1, stderr: expect.stringMatching(/^No worker is connected/) });
    expect(worker.hand).toMatchObject({ status: 0, stderr: '' });
  });

  test("a ruleset of one's own is played only by a worker that was started with it", async (context) => {
    const { expect } = context;
    const { cardwright, worker, submit } = await farm(context);
    const flag = ['--ruleset', 'examples/spire/ruleset.mjs'];
    const command = ['simulate', 'examples/spire', ...flag, '--games', '10', '--seed', '7', '--workers', '1', '--json'];
    const bare = await worker();
    expect(await submit(...command).ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('started without it'),
    });
    await bare.kill('SIGTERM');
    await worker(...flag);
    expect(await resultOf(submit(...command))).toEqual(await resultOf(cardwright(...command)));
  });

  test('simulate, balance and tune give what a local run gives', async (context) => {
    const { expect } = context;
    const { cardwright, worker, submit, folder, redis, stops } = await farm(context);
    const [monitor, fetched] = [await redis.client.monitor(), []];
    stops.push(() => monitor.disconnect());
    monitor.on('monitor', (_, [command, key]) => command === 'get' && key.includes(':sheets:') && fetched.push(key));
    await worker();
    const commands = (at) => [
      ['simulate', 'armada', '--teams', '1,1,2,2', '--games', '20', '--bots', 'easy'],
      ['balance', 'fantasy', '--games', '3000', '--against', 'fantasy', '--out', join(folder, `${at}.html`)],
      ['tune', 'fantasy', '--games', '20000', '--margin', '8', '--out', join(folder, at)],
    ];
    const flags = ['--seed', '7', '--workers', '1', '--json'];
    const results = [];
    for (const [at, command] of commands('far').entries()) {
      results.push(await resultOf(submit(...command, ...flags)));
      expect(results[at]).toEqual(await resultOf(cardwright(...commands('near')[at], ...flags)));
    }
    expect(results[2].changes).not.toEqual([]);
    const page = (at) =>
      readFileSync(join(folder, `${at}.html`), 'utf8')
        .replaceAll(`${at}.html`, '')
        .replace(/[\d.]+ seconds?/g, '');
    expect(page('far') === page('near')).toBe(true);
    expect(fetched, 'once for each game').toHaveLength(2);
  });

  test('the batches that a killed worker held are played by another, and counted once', async (context) => {
    const { expect } = context;
    const { cardwright, redis, worker, submit, underWay } = await farm(context);
    const { client } = redis;
    const [doomed] = await Promise.all([worker(), worker()]);
    const run = submit(...LONG);
    await underWay();
    // A worker holds two jobs at most, so with three in hand each holds one.
    await expect.poll(async () => (await client.keys('*:lock')).length, { interval: 5 }).toBeGreaterThan(2);
    await doomed.kill();
    expect(await resultOf(run)).toEqual(await longResult(cardwright));
  });

  test('a simulation outlives a Redis that restarts with nothing in it', async (context) => {
    const { expect } = context;
    const { cardwright, redis, worker, submit, underWay, calls } = await farm(context);
    await worker();
    const run = submit(...LONG);
    await underWay();
    await redis.kill();
    await redis.start();
    expect(await resultOf(run)).toEqual(await longResult(cardwright));
    expect(await calls('publish')).toBeGreaterThan(0);
  });

  test('Ctrl-C and killed processes leave no job, and no key for ever', async (context) => {
    const { expect } = context;
    const { redis, worker, submit, jobs, underWay } = await farm(context);
    await worker();
    const run = submit(...ENDLESS);
    await underWay();
    expect(await run.kill('SIGINT')).toMatchObject({ status: 130, stdout: '' });
    await expect.poll(jobs).toEqual([]);

    const orphaned = submit(...ENDLESS);
    await expect.poll(jobs).not.toEqual([]);
    await orphaned.kill();
    await expect.poll(jobs).toEqual([]);
    await expect.poll(() => lastingKeys(redis.client)).toEqual([]);
  });

  test('a worker of another build is refused', async (context) => {
    const { expect } = context;
    const { folder, redis, submit, launch } = await farm(context);
    cpSync('dist', join(folder, 'dist'), { recursive: true, filter: (path) => !path.endsWith('web') });
    cpSync('package.json', join(folder, 'package.json'));
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
    writeFileSync(join(folder, 'dist/lab-thread.js'), '// Other code.', { flag: 'a' });
    const args = [join(folder, 'dist/cli.js'), 'worker', '--redis', redis.url, '--workers', '1'];
    const version = await launch(process.execPath, args).says(/\S+\+\w+/);
    const { status, stderr } = await submit('simulate', 'fantasy').ended;
    expect(status).toBe(1);
    expect(stderr).toContain(`the workers at ${redis.shown} run ${version}`);
  });

  test('no worker, a wrong password and no Redis are each named, and no password is', async (context) => {
    const { expect } = context;
    const { cardwright, redis, submit } = await farm(context);
    const refusal = async ({ ended }) => {
      const { status, stdout, stderr } = await ended;
      expect(status).toBe(1);
      expect(stdout + stderr).not.toContain('sw0rd');
      return stderr;
    };
    expect(await refusal(submit('simulate', 'fantasy', '--json'))).toBe(
      `No worker is connected to ${redis.shown}. Start one with: cardwright worker --redis ${redis.shown}\n`,
    );
    const mistyped = redis.url.replace('fish', 'fist');
    expect(await refusal(cardwright('worker', '--redis', mistyped))).toContain('needs the right password');
    await redis.kill();
    expect(await refusal(submit('balance', 'fantasy'))).toContain('ECONNREFUSED');
  });
});
