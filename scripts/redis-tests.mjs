// Builds the command and runs test/redis, whose tests each start a redis-server. Without one it fails: they are never
// skipped. Debian's package also sets up a service, so it is installed only when --install asks for it.
import { existsSync } from 'node:fs';
import * as tsdown from 'tsdown';
import { fromDebian, onPath, succeeds } from './programs.mjs';

const args = process.argv.slice(2);
const found = onPath('redis-server') ?? (args.includes('--install') ? fromDebian('redis-server') : undefined);

if (found === undefined) {
  console.error('These tests need redis-server on PATH. On Debian or Ubuntu: apt-get install redis-server');
  process.exitCode = 1;
} else {
  if (existsSync('dist/web')) await tsdown.build({ logLevel: 'error', dts: false, clean: false });
  else await import('./compile.mjs');
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'test/redis/vitest.config.ts'];
  if (!succeeds(process.execPath, [...vitest, ...args.filter((arg) => arg !== '--install')])) process.exitCode = 1;
}
