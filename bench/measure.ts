import { execFile, execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { say } from '../src/cli/output.ts';
import { table } from '../src/cli/table.ts';
import type { Simulation } from '../src/index.ts';

export const RUNS = 5;
export const SEED = 'bench';

export type Measure = () => Promise<number>;

export function pathOf(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url));
}

function node(args: readonly string[]): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(process.execPath, args);
}

const commandLine = (args: readonly string[]): string[] => [
  pathOf('../dist/cli.js'),
  ...args,
  `--seed=${SEED}`,
  '--json',
];

export function installPeers(): void {
  execFileSync(process.execPath, [pathOf('../scripts/install.mjs')], { cwd: pathOf('.'), stdio: 'inherit' });
}

/** The JSON that a script in yardsticks/ prints, from a process of its own. */
export async function yardstickResult<Result>(name: string, ...args: string[]): Promise<Result> {
  return JSON.parse((await node([pathOf(`yardsticks/${name}.mjs`), ...args])).stdout);
}

/** The number that a script in yardsticks/ prints. */
export function yardstick(name: string, ...args: string[]): Measure {
  return () => yardstickResult(name, ...args);
}

/** What the built command prints with `--json`, on the benchmark's seed. */
export async function commandResult<Result>(...args: string[]): Promise<Result> {
  return JSON.parse((await node(commandLine(args))).stdout);
}

export interface Workload {
  readonly game: string;
  readonly mode?: string;
  readonly bots: string;
  readonly games: number;
  readonly workers: number;
}

function simulateCommand({ game, ...flags }: Workload): string[] {
  const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
  return ['simulate', game, ...args];
}

/** Games a second, as the built `simulate` command reports them. */
export function simulated(workload: Workload): Measure {
  return async () => {
    const { games, seconds } = await commandResult<Simulation>(...simulateCommand(workload));
    return games / seconds;
  };
}

/** Megabytes that the built `simulate` command holds at its peak. */
export function peakMemory(workload: Workload): Measure {
  const probe = new URL('yardsticks/peak-memory.mjs', import.meta.url).href;
  return async () => Number((await node(['--import', probe, ...commandLine(simulateCommand(workload))])).stderr) / 1024;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Takes the measures in turn, round after round, so that a slow spell of the machine falls on them all alike. */
export async function medians<Name extends string>(
  measures: Record<Name, Measure>,
  runs: number = RUNS,
): Promise<Record<Name, number>> {
  const series = Object.entries<Measure>(measures).map(([name, measure]) => ({ name, measure, taken: [] as number[] }));
  for (let run = 0; run < runs; run++) {
    for (const { measure, taken } of series) taken.push(await measure());
  }
  const middles = series.map(({ name, taken }) => [name, median(taken)]);
  return Object.fromEntries(middles);
}

/** Prints a table whose first row is its header. Numbers get three significant digits. */
export function report(rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) => row.map((cell) => cell.toLocaleString('en-US', { maximumSignificantDigits: 3 })));
  say(table(cells, (column) => column > 0));
}
