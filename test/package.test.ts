import { execFileSync, execSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, serving } from './run-command.ts';

const PROGRAM = `
import { loadGame, simulate } from 'cardwright';
const result = await simulate(await loadGame('fantasy'), { games: 1000, workers: 2 });
// @ts-expect-error The types are real ones.
const wrong: string = result.games;
console.log(wrong);
const spire = await loadGame('spire', { ruleset: 'spire/ruleset.mjs' });
console.log((await simulate(spire, { games: 10, workers: 2 })).games);
`;

test('packed and installed elsewhere, it serves, simulates and has types', async () => {
  const cwd = scratch();
  const node = (...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const packed = execSync(`npm pack --ignore-scripts --silent --pack-destination "${cwd}"`, { encoding: 'utf8' });
  writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
  execSync(`npm install --prefer-offline --no-audit --silent ./${packed.trim().split('\n').at(-1)}`, { cwd });

  const simulated = execSync('npm exec --no -- cardwright simulate fantasy --games 1000 --workers 2 --json', { cwd });
  expect(JSON.parse(simulated).games).toBe(1000);

  const url = await serving(join(cwd, 'node_modules/cardwright/dist/cli.js'), ['serve', '--port', '0'], { cwd });
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).status).toBe(200);

  writeFileSync(join(cwd, 'program.ts'), PROGRAM);
  cpSync(join(cwd, 'node_modules/cardwright/examples/spire'), join(cwd, 'spire'), { recursive: true });
  const strictly = ['--strict', '--module', 'nodenext', '--checkJs', '--outDir', 'built'];
  node(resolve('node_modules/typescript/bin/tsc'), 'program.ts', 'spire/ruleset.mjs', ...strictly);
  expect(node('built/program.js')).toMatch(/1000.*\n.*10/);
});

test.each(['package-lock.json', 'bench/package-lock.json'])('%s names no registry', (file) => {
  expect(readFileSync(file, 'utf8')).not.toContain('"resolved"');
});
