/** Bun turns the program into executables. It is fetched here alone, so that installing the project stays light. */
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Licence } from '../../src/share/edition.ts';
import pins from './bun.json' with { type: 'json' };
import { unsign } from './mach-o.ts';

const run = promisify(execFile);
const CACHE = resolve(import.meta.dirname, '../../node_modules/.cache/bun', pins.version);

/** As Node names it: `process.platform`, a hyphen, and `process.arch`. */
export type Platform = keyof typeof pins.builds;

export const BUN_LICENCE: Licence = {
  name: 'Bun',
  version: pins.version,
  identifier: 'MIT and LGPL-2.0',
  text:
    'This program runs on Bun, by Oven and its contributors, under the MIT licence. Bun holds JavaScriptCore, under ' +
    'the GNU LGPL 2, and other libraries. Their notices, their sources, and the way to build Bun with a ' +
    `JavaScriptCore of your own are at https://github.com/oven-sh/bun/blob/bun-v${pins.version}/LICENSE.md`,
};

/** The path of Bun for that platform, from its makers' npm package. */
async function fetchBun(platform: Platform): Promise<string> {
  const { name, integrity } = pins.builds[platform];
  const member = `package/bin/${platform.startsWith('win32') ? 'bun.exe' : 'bun'}`;
  const path = join(CACHE, name, member);
  if (existsSync(path)) return path;
  await mkdir(CACHE, { recursive: true });
  const cwd = await mkdtemp(join(CACHE, 'draft-'));
  try {
    // On Windows npm is a batch file, which only a shell can start.
    await run(`npm pack --silent @oven/${name}@${pins.version}`, { cwd, shell: true });
    const archive = `oven-${name}-${pins.version}.tgz`;
    const hash = createHash('sha512').update(await readFile(join(cwd, archive)));
    if (`sha512-${hash.digest('base64')}` !== integrity)
      throw new Error(`${archive} is not the one pinned in bun.json.`);
    await run('tar', ['-xzf', archive, member], { cwd });
    await rm(join(cwd, archive));
    await rename(cwd, join(CACHE, name));
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
  return path;
}

async function bunBuild(cwd: string, args: readonly string[]): Promise<void> {
  const here = `${process.platform}-${process.arch}`;
  if (!(here in pins.builds)) throw new Error(`Packaging runs on ${Object.keys(pins.builds).join(', ')}, not ${here}.`);
  await run(await fetchBun(here as Platform), ['build', ...args], { cwd });
}

/** Joins a module and all that it imports into `name` in the folder. Gives the paths of the files that went in. */
export async function bundle(entry: string, folder: string, name: string): Promise<string[]> {
  await bunBuild(folder, [entry, '--target=bun', '--minify', `--outfile=${name}`, '--metafile=meta.json']);
  const { inputs } = JSON.parse(await readFile(join(folder, 'meta.json'), 'utf8'));
  return Object.keys(inputs).map((path) => resolve(folder, path));
}

/** Gives the executable. It heeds no `.env` or `bunfig.toml` that may lie in a player's Downloads folder. */
export async function compile(entry: string, folder: string, platform: Platform): Promise<Uint8Array> {
  const outfile = join(folder, 'program.exe');
  await bunBuild(folder, [
    entry,
    '--compile',
    `--target=${pins.builds[platform].name}`,
    `--compile-executable-path=${await fetchBun(platform)}`,
    '--no-compile-autoload-dotenv',
    '--no-compile-autoload-bunfig',
    `--outfile=${outfile}`,
  ]);
  const executable = await readFile(outfile).finally(() => rm(outfile));
  if (platform === 'darwin-x64') unsign(executable);
  return executable;
}
