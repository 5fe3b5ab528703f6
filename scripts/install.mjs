// Installs the packages of the current folder, unless those in its lock file are already there.
// It runs on a fresh clone, so it may import nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const wanted = packagesIn('package-lock.json');
// An optional package, such as another platform's binary, may rightly be absent.
const missing = Object.entries(wanted).some(([path, { optional }]) => path !== '' && !optional && !installed[path]);
const outdated = Object.entries(installed).some(([path, { version }]) => wanted[path]?.version !== version);

if (missing || outdated) {
  console.error('Installing packages. This is needed only once.');
  // On Windows npm is a batch file, which only a shell can start.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
}
