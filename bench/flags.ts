import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rows: { type: 'string' }, build: { type: 'string' } },
});

export const SECTIONS_NAMED: readonly string[] = positionals;
/** For `commands`: which rows to time, and the folder of the built package to time them on. */
export const ROWS = new RegExp(values.rows ?? '');
export const BUILD = resolve(values.build ?? '.');
