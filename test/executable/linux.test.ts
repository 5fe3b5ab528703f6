/** Builds the Linux executable from the built app, unzips it as a player would, and runs it where there is no Node. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'cardwright-executable-'));
const [withBrowser, visits] = [join(folder, 'bin'), join(folder, 'visits')];
const visited = () => (existsSync(visits) ? readFileSync(visits, 'utf8').trim().split('\n') : []);

beforeAll(() => {
  const args = ['--import', 'tsx', 'scripts/package/main.ts', 'linux', '--quick', '--out', folder];
  execFileSync(process.execPath, args);
  execFileSync('unzip', ['-q', 'Cardwright-linux.zip'], { cwd: folder });
  mkdirSync(withBrowser);
  writeFileSync(join(withBrowser, 'xdg-open'), `#!/bin/sh\necho "$1" >> '${visits}'\n`, { mode: 0o755 });
});
beforeEach(() => rmSync(visits, { force: true }));
afterAll(() => rmSync(folder, { recursive: true }));

function start(port, PATH = withBrowser) {
  const child = spawn(join(folder, 'Cardwright'), ['--port', String(port)], { cwd: folder, env: { PATH } });
  onTestFinished(() => void child.kill());
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
  return { said: () => said, exit: once(child, 'close').then(([code]) => code) };
}

const quit = (url, origin) => fetch(`${url}quit`, { method: 'POST', headers: origin && { origin } });

test('it opens the game, a second start opens the first, and only its own page can stop it', async () => {
  const first = start(0);
  await expect.poll(visited).toHaveLength(1);
  const [url] = visited();
  const { origin, hostname, port } = new URL(url);
  expect(hostname).toBe('127.0.0.1');
  const json = async (path) => (await fetch(url + path)).json();
  const page = await (await fetch(url)).text();
  expect(page).toContain('<meta name="edition" content="program"');
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], url));
  expect(script.headers.get('Content-Security-Policy')).toContain("frame-ancestors 'self'");
  expect(script.headers.get('Content-Type')).toBe('text/javascript');
  expect((await json('games.json')).map(({ id }) => id)).toEqual(['fantasy', 'skirmish', 'pantheon', 'armada']);
  expect((await json('games/armada.json')).tutorials).not.toEqual([]);
  expect((await json('licences.json')).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Bun', 'open', 'react']),
  );

  const second = start(port);
  expect(await second.exit).toBe(0);
  expect(second.said()).toContain('already running');
  await expect.poll(visited).toEqual([url, url]);

  const [renamed] = await once(get(url, { headers: { host: 'cards.test' } }), 'response');
  expect(renamed.resume().statusCode).toBe(403);
  for (const other of [undefined, 'null', 'http://127.0.0.1:1']) expect((await quit(url, other)).status).toBe(403);
  expect((await fetch(`${url}quit`, { headers: { origin } })).status).toBe(403);
  expect((await quit(url, origin)).status).toBe(200);
  expect(await first.exit).toBe(0);
});

test('with no browser to start, it gives the address and keeps running', async () => {
  const running = start(0, folder);
  await expect.poll(running.said).toContain('No browser could be started');
  expect((await fetch(/http:\S+/.exec(running.said())[0])).status).toBe(200);
});

test('when another program has its port, it says so in the browser and stops', async () => {
  const other = createServer((_, response) => response.end('Something else'));
  onTestFinished(() => void other.close());
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const refused = start(other.address().port);
  await expect.poll(visited).toHaveLength(1);
  expect(await (await fetch(visited()[0])).text()).toContain(`needs port ${other.address().port}`);
  expect(await refused.exit).toBe(1);
});
