import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export interface Served {
  readonly url: string;
  stop(): Promise<unknown>;
}

/** `flags` override the usual ones. `root` is the folder of the built project. */
export async function serveBuilt(games: string[], flags: string[] = [], root: string = '.'): Promise<Served> {
  const data = mkdtempSync(join(tmpdir(), 'cardwright-rooms-'));
  const args = [join(root, 'dist/cli.js'), 'serve', ...games, '--port', '0', '--data', data, ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close').finally(() => rmSync(data, { recursive: true, force: true }));
  const stop = (): Promise<unknown> => {
    child.kill();
    return closed;
  };
  for await (const line of createInterface({ input: child.stdout })) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url !== undefined) return { url, stop };
  }
  throw new Error('The server ended without printing an address. Run "npm run build" first.');
}
