import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './run-command.ts';

const SETTINGS = [
  'package.json',
  'biome.json',
  '.gitignore',
  '.dependency-cruiser.mjs',
  'tsconfig.json',
  'tsconfig.rules.json',
  'scripts',
];

/** Runs one of the project's own checks on a project that holds only these files. */
function complaints(script, files) {
  const cwd = scratch();
  for (const file of SETTINGS) cpSync(file, join(cwd, file), { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  for (const [path, code] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), `${code}\n`);
  }
  const { status, stdout, stderr } = spawnSync(`npm run ${script}`, { cwd, shell: true, encoding: 'utf8' });
  expect(status).not.toBe(0);
  return stdout + stderr;
}

test("the layer check refuses a later layer's code or types, a folder of no layer, and Node in the rules", () => {
  const output = complaints('layers', {
    'src/lab/late.ts': 'export const late = 1;\nexport type Late = 1;',
    'src/core/early.ts': "export { late } from '../lab/late.ts';",
    'src/bots/typed.ts': "export type { Late } from '../lab/late.ts';",
    'src/misc/stray.ts': "export { late } from '../lab/late.ts';",
    'src/rulesets/files.ts': "export { readFileSync } from 'node:fs';",
  });
  for (const rule of ['layer-order-core', 'layer-order-bots', 'folder-without-a-layer', 'rules-use-no-node-api']) {
    expect(output).toContain(rule);
  }
});

test('the type check refuses the globals of Node and the DOM in the rules', () => {
  const output = complaints('typecheck', {
    'src/core/node.ts': 'export const value = process.pid;',
    'src/abilities/page.ts': 'export const value = document.title;',
    'src/rulesets/clock.ts': 'export const value = performance.now();',
  });
  for (const name of ['process', 'document', 'performance']) expect(output).toContain(`Cannot find name '${name}'`);
});

test('the linter refuses the clock and Math.random in the rules', () => {
  const output = complaints('lint', {
    'src/core/clock.ts': 'export const value = Date.now();',
    'src/rulesets/game/dice.ts': 'export const value = Math.random();',
  });
  expect(output).toContain('Rules may not read the clock');
  expect(output).toContain('never from Math.random');
});
