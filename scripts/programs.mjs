// Finds, installs and runs the programs that tests need.
import { spawnSync } from 'node:child_process';
import which from 'which';

export function succeeds(command, args, env = {}) {
  return spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;
}

export function onPath(...names) {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

/** Installs the package that has the program's name, if this is Debian and the user is root. */
export function fromDebian(name) {
  if (process.getuid?.() !== 0 || onPath('apt-get') === undefined) return undefined;
  succeeds('apt-get', ['update', '-qq']);
  succeeds('apt-get', ['install', '-qq', '--no-install-recommends', name], { DEBIAN_FRONTEND: 'noninteractive' });
  return onPath(name);
}
