import { fileURLToPath } from 'node:url';
import type { Browser } from '@playwright/test';
import { median } from 'simple-statistics';
import { withBrowser } from '../browser/launch.ts';
import { CARDS, timeEdits } from '../browser/studio.ts';
import { report } from '../measure.ts';

async function timeAll(chrome: Browser, url: string): Promise<void> {
  const page = await chrome.newPage({ baseURL: url });
  await page.addInitScript({ path: fileURLToPath(new URL('../browser/probe.js', import.meta.url)) });
  await page.goto('/');
  const edits = [...(await timeEdits(page))].map(([edit, times]) => [edit, median(times), Math.max(...times)]);
  report([[`Milliseconds to the Studio's preview, ${CARDS} cards`, 'Median (at most 100)', 'Longest'], ...edits]);
}

export default (): Promise<void> => withBrowser(timeAll);
