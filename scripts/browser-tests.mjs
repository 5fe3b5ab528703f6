// Runs the Playwright tests, with CHROMIUM_PATH naming a browser. Without one it fails: they are never skipped.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { fromDebian, onPath, succeeds } from './programs.mjs';

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');

function fromPlaywright() {
  const path = chromium.executablePath();
  return existsSync(path) || succeeds(process.execPath, [playwright, 'install', 'chromium']) ? path : undefined;
}

/** Chromium without its windows, which runs the tests about a fifth faster. */
const SHELL = 'chromium-headless-shell';

const chosen = process.env.CHROMIUM_PATH;
const browser = chosen
  ? onPath(chosen)
  : (onPath(SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'chrome') ?? fromDebian(SHELL) ?? fromPlaywright());

if (browser === undefined) {
  const fault = chosen ? `CHROMIUM_PATH is "${chosen}", which is not a program.` : 'No browser could be installed.';
  console.error(`${fault} The browser tests need Chromium or Chrome: set CHROMIUM_PATH to its program.`);
  process.exitCode = 1;
} else if (!succeeds(process.execPath, [playwright, 'test', ...process.argv.slice(2)], { CHROMIUM_PATH: browser })) {
  process.exitCode = 1;
}
