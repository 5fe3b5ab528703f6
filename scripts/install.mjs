// Installs the packages of the current folder, unless those in its lock file are already there.
// It runs on a fresh clone, so it may import nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** An optional package, such as another platform's binary, may rightly be absent. */
function isInstalled([folder, { version, optional = false }]) {
  const manifest = `${folder}/package.json`;
  return folder === '' || (existsSync(manifest) ? readJson(manifest).version === version : optional);
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.error('Installing packages. This is needed only once.');
  // On Windows npm is a batch file, which only a shell can start.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
}
