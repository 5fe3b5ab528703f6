import type { Browser } from '@playwright/test';
import { median } from 'simple-statistics';
import { visit, withBrowser } from '../browser/launch.ts';
import { CARDS, timeEdits } from '../browser/studio.ts';
import { report } from '../measure.ts';

async function timeAll(chrome: Browser, url: string): Promise<void> {
  const timings = await visit(chrome, url, undefined, timeEdits);
  const edits = [...timings].map(([edit, times]) => [edit, median(times), Math.max(...times)]);
  report([[`Milliseconds to the Studio's preview, ${CARDS} cards`, 'Median (at most 100)', 'Longest'], ...edits]);
}

export default (): Promise<void> => withBrowser(timeAll);
