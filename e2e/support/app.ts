import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import Papa from 'papaparse';
import { type Served, serveBuilt } from './serve.ts';

export { expect };

/** By sheet name: its rows. */
export type Sheets = Record<string, (string | number)[][]>;

interface Fixtures {
  skipUnlocks: boolean;
  /** Writes a designer's game, serves it, and gives its address. Later calls save over the same sheets. */
  design(sheets: Sheets): Promise<string>;
}

export async function writeSheets(folder: string, sheets: Sheets): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, rows] of Object.entries(sheets)) await writeFile(join(folder, `${name}.csv`), Papa.unparse(rows));
}

/** Runs in the page. Each match's seed is the next number of a count that outlives reloads, so a test's deals repeat. */
function countSeeds(): void {
  crypto.getRandomValues = (words) => {
    const count = Number(localStorage.getItem('seeds') ?? 0) + 1;
    localStorage.setItem('seeds', String(count));
    return words.fill(count);
  };
}

/** Runs in the page. */
function startUnpainted(): void {
  if (self === top) addEventListener('DOMContentLoaded', () => (document.body.style.opacity = '0'));
}

/**
 * `page.goto('/')` opens the built app with the bundled games. An error in the page fails the test. Unless the run is
 * `--headed`, call `paint` before taking a picture.
 */
export const test = base.extend<Fixtures, { bundled: Served }>({
  bundled: [
    async ({ browserName: _ }, use) => {
      const served = await serveBuilt([]);
      await use(served);
      await served.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ bundled }, use) => use(bundled.url),
  skipUnlocks: [true, { option: true }],
  page: async ({ page, skipUnlocks, headless }, use) => {
    await page.context().addInitScript(countSeeds);
    if (headless) await page.context().addInitScript(startUnpainted);
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    // Any win opens the unlock screen over its result.
    const unlock = page.locator('dialog:has(.unlock)');
    if (skipUnlocks) await page.addLocatorHandler(unlock, () => page.keyboard.press('Escape'));
    await use(page);
    expect(errors).toEqual([]);
  },
  design: async ({ page: _ }, use, { outputDir }) => {
    const folder = join(outputDir, 'my-game');
    let served: Served | undefined;
    await use(async (sheets) => {
      await writeSheets(folder, sheets);
      served ??= await serveBuilt([folder]);
      return served.url;
    });
    await served?.stop();
  },
});
