/** `npm run bench` runs every file in sections/, and `npm run bench -- NAME…` only those named. */
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { parse } from 'node:path';
import { say, warn } from '../src/cli/output.ts';
import { capitalise, unknown } from '../src/core/words.ts';
import { SECTIONS_NAMED } from './flags.ts';
import { RUNS } from './measure.ts';

const sections = readdirSync(new URL('sections', import.meta.url)).map((file) => parse(file).name);
const named = SECTIONS_NAMED;
const stranger = named.find((name) => !sections.includes(name));
if (stranger !== undefined) {
  warn(capitalise(unknown('section', stranger, sections)));
  process.exit(1);
}

say(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}.`);
say(`Each figure is the median of up to ${RUNS} interleaved runs, each in a process of its own.`);
for (const name of named.length > 0 ? named : sections) {
  say(['', `== ${name} ==`]);
  const section: { default(): Promise<void> } = await import(`./sections/${name}.ts`);
  await section.default();
}
