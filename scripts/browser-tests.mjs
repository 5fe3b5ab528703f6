// Runs the Playwright tests, with CHROMIUM_PATH naming a browser. Without one it fails: they are never skipped.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import which from 'which';

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');

function succeeds(command, args, env = {}) {
  return spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;
}

function onPath(...names) {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

function fromDebian() {
  if (process.getuid?.() !== 0 || onPath('apt-get') === undefined) return undefined;
  succeeds('apt-get', ['update', '-qq']);
  succeeds('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium'], { DEBIAN_FRONTEND: 'noninteractive' });
  return onPath('chromium');
}

function fromPlaywright() {
  const path = chromium.executablePath();
  return existsSync(path) || succeeds(process.execPath, [playwright, 'install', 'chromium']) ? path : undefined;
}

const chosen = process.env.CHROMIUM_PATH;
const browser = chosen
  ? onPath(chosen)
  : (onPath('chromium', 'chromium-browser', 'google-chrome', 'chrome') ?? fromDebian() ?? fromPlaywright());

if (browser === undefined) {
  const fault = chosen ? `CHROMIUM_PATH is "${chosen}", which is not a program.` : 'No browser could be installed.';
  console.error(`${fault} The browser tests need Chromium or Chrome: set CHROMIUM_PATH to its program.`);
  process.exitCode = 1;
} else if (!succeeds(process.execPath, [playwright, 'test', ...process.argv.slice(2)], { CHROMIUM_PATH: browser })) {
  process.exitCode = 1;
}
