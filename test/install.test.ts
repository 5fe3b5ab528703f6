import { execSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './run-command.ts';

test('packages are installed when missing or when the lock file changes, and not otherwise', () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'part'));
  writeFileSync(join(cwd, 'package.json'), '{}');
  function lock(version) {
    writeFileSync(join(cwd, 'part/package.json'), JSON.stringify({ name: 'part', version }));
    execSync('npm pack --silent ./part', { cwd });
    const flags = '--silent --offline --package-lock-only --no-omit-lockfile-registry-resolved';
    execSync(`npm install ${flags} ./part-${version}.tgz`, { cwd });
  }
  function install() {
    const { stderr } = spawnSync(process.execPath, [resolve('scripts/install.mjs')], { cwd, encoding: 'utf8' });
    const { version } = JSON.parse(readFileSync(join(cwd, 'node_modules/part/package.json'), 'utf8'));
    return [stderr.includes('Installing'), version];
  }
  lock('1.0.0');
  expect(install()).toEqual([true, '1.0.0']);
  expect(install()).toEqual([false, '1.0.0']);
  lock('2.0.0');
  expect(install()).toEqual([true, '2.0.0']);
});
