import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { CLI } from '../run-command.ts';

const PASSWORD = 'sw0rd/fish';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** What one test starts, all of which ends with it. Tests that run side by side must each pass their own context. */
export function rig({ onTestFinished }) {
  const folder = mkdtempSync(join(tmpdir(), 'cardwright-'));
  const stops = [];
  onTestFinished(async () => {
    for (const stop of stops.reverse()) await stop();
    rmSync(folder, { recursive: true, force: true });
  });

  function launch(program, args) {
    const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (printed[name] += text));
    const ended = once(child, 'close').then(([status]) => ({ status, ...printed }));
    const kill = (signal = 'SIGKILL') => {
      child.kill(signal);
      return ended;
    };
    stops.push(kill);
    const says = (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => {
          const found = pattern.exec(printed.stdout + printed.stderr);
          if (found !== null) resolve(found[0]);
        };
        for (const name of ['stdout', 'stderr']) child[name].on('data', look);
        look();
        ended.then(() => reject(new Error(`It ended without saying ${pattern}: ${JSON.stringify(printed)}`)));
      });
    return { child, ended, kill, says };
  }

  /** A redis-server on a free loopback port, set as docs/hosting.md asks unless `settings` says otherwise. */
  async function redis(...settings) {
    const port = await freePort();
    const durable = ['--appendonly', 'yes', '--appendfsync', 'always', '--save', ''];
    const args = ['--bind', '127.0.0.1', '--port', port, '--dir', folder, '--requirepass', PASSWORD, ...durable];
    let server: ReturnType<typeof launch>;
    const start = async () => {
      server = launch('redis-server', [...args, ...settings]);
      await server.says(/Ready to accept/);
    };
    await start();
    const client = new Redis({ host: '127.0.0.1', port, password: PASSWORD, protocol: 2, retryStrategy: () => 50 });
    client.on('error', () => {});
    stops.push(() => client.disconnect());
    return {
      url: `redis://:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
      shown: `redis://127.0.0.1:${port}`,
      client,
      start,
      kill: () => server.kill(),
      signal: (signal) => server.child.kill(signal),
    };
  }

  return { folder, redis, stops, launch, cardwright: (...args) => launch(process.execPath, [CLI, ...args]) };
}

/** The keys that would stay for ever. */
export async function lastingKeys(client) {
  const keys = await client.keys('*');
  const lives = await Promise.all(keys.map((key) => client.ttl(key)));
  return keys.filter((_, at) => lives[at] === -1);
}
