import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { BUILD } from '../flags.ts';
import { pathOf, yardstickResult } from '../measure.ts';

/** Milliseconds on the clock, and on all the processors together. */
export interface Time {
  readonly wall: number;
  readonly cpu: number;
}

/** One timed run. It is given an empty folder of its own. */
export type Run = (folder: string) => Promise<Time>;

type Attend = (child: ChildProcess, output: Readable) => Promise<unknown>;

const CLI = join(BUILD, 'dist/cli.js');

/** The clock stops when `attend` is done. */
async function timeNode(args: readonly string[], folder: string, attend: Attend): Promise<Time> {
  const started = performance.now();
  const child = spawn(process.execPath, ['--require', pathOf('yardsticks/cpu-time.cjs'), ...args], {
    cwd: folder,
    env: { ...process.env, CARDWRIGHT_DATA: join(folder, 'data') },
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const [output, errors, used] = child.stdio.slice(1) as Readable[];
  const [wall, [code], complaint, cpu] = await Promise.all([
    attend(child, output).then(() => performance.now() - started),
    once(child, 'close'),
    text(errors),
    text(used),
  ]);
  if (code !== 0) throw new Error(`${args.join(' ')} failed.\n${complaint}`);
  return { wall, cpu: Number(cpu) };
}

function typing(input: string): Attend {
  return (child, output) => {
    child.stdin?.end(input);
    output.resume();
    return once(child, 'exit');
  };
}

export const bareNode: Run = (folder) => timeNode(['-e', '0'], folder, typing(''));

export function command(args: readonly string[], input: string = ''): Run {
  return (folder) => timeNode([CLI, ...args], folder, typing(input));
}

/** Until the server has listed its games. */
export function serving(games: readonly string[]): Run {
  return (folder) =>
    timeNode([CLI, 'serve', ...games, '--port=0', '--json'], folder, async (child, output) => {
      for await (const line of createInterface(output)) {
        const url = /"url": "(.*)"/.exec(line)?.[1];
        if (url === undefined) continue;
        const answer = await fetch(new URL('games.json', url)).finally(() => child.kill());
        if (!answer.ok) throw new Error(`The server answered ${answer.status}.`);
        break;
      }
      output.resume();
    });
}

export function call(name: string, input: string): Run {
  return (folder) => yardstickResult('library-call', join(BUILD, 'dist/index.js'), name, input, folder);
}
