/** `--rows=PATTERN` times only some rows, and `--build=FOLDER` times another build of the package. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Inputs } from '../commands/inputs.ts';
import { CALLS, COMMANDS, type Rows, STARTS } from '../commands/rows.ts';
import { bareNode, type Run, type Time } from '../commands/timing.ts';
import { ROWS } from '../flags.ts';
import { median, RUNS, report } from '../measure.ts';

/** A row that takes longer than this is run only once. */
const ROW_MILLISECONDS = 700;

const chosen = (rows: Rows): [string, Rows[string]][] => Object.entries(rows).filter(([label]) => ROWS.test(label));

/** Takes the runs in turn, round after round, until there have been enough rounds or the time is spent. */
async function timeAll(runs: readonly Run[], scratch: string, milliseconds: number): Promise<Time[]> {
  const taken = runs.map((): Time[] => []);
  const end = performance.now() + milliseconds;
  for (let round = 0; round < RUNS && performance.now() < end; round++) {
    for (const [at, run] of runs.entries()) taken[at].push(await run(mkdtempSync(join(scratch, 'run-'))));
  }
  return taken.map((times) => ({
    wall: median(times.map(({ wall }) => wall)),
    cpu: median(times.map(({ cpu }) => cpu)),
  }));
}

async function starts(inputs: Inputs, scratch: string): Promise<void> {
  const [labels, runs] = [['node -e 0'], [bareNode]];
  for (const [label, row] of chosen(STARTS)) {
    labels.push(label);
    runs.push(await row(inputs));
  }
  if (runs.length === 1) return;
  const times = await timeAll(runs, scratch, Number.POSITIVE_INFINITY);
  const [bare] = times;
  report([
    ['Milliseconds', 'Clock', 'CPU', 'Clock ÷ Node (check: at most 5)', 'CPU ÷ Node'],
    ...times.map(({ wall, cpu }, at) => [labels[at], wall, cpu, wall / bare.wall, cpu / bare.cpu]),
  ]);
}

async function growth(sizes: readonly Inputs[], scratch: string): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [label, row] of chosen({ ...COMMANDS, ...CALLS })) {
    const [usual, large] = await timeAll(await Promise.all(sizes.map(row)), scratch, ROW_MILLISECONDS);
    rows.push([label, usual.wall, usual.cpu, large.wall, large.cpu, large.cpu / usual.cpu]);
  }
  if (rows.length > 0) report([['Milliseconds', 'Clock', 'CPU', '×10: clock', '×10: CPU', 'CPU ratio'], ...rows]);
}

export default async function commands(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'cardwright-'));
  const sizes = [new Inputs(scratch, 1), new Inputs(scratch, 10)];
  try {
    await starts(sizes[0], scratch);
    await growth(sizes, scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
