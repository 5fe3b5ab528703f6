import type { Browser } from '@playwright/test';
import { copyGame, measureAll } from '../../e2e/support/studio.ts';
import type { Balance } from '../../src/index.ts';
import { withBrowser } from '../browser/launch.ts';
import { commandResult, medians, report, SEED } from '../measure.ts';

/** Each game at a precision that takes some seconds: its id, its title, the choice in the Studio, and its points. */
const WORKLOADS = [
  ['skirmish', 'Skirmish', 'Quick', 3],
  ['armada', 'Armada', 'A glance', 10],
  ['pantheon', 'Pantheon', 'A glance', 10],
] as const;

/** The browser is timed from the press to the last verdict, workers' start-up included; the command only while it plays. */
async function compare(chrome: Browser, url: string): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [id, title, choice, points] of WORKLOADS) {
    async function browser(): Promise<number> {
      const page = await chrome.newPage({ baseURL: url });
      await copyGame(page, title);
      await measureAll(page, choice, SEED);
      const started = performance.now();
      // Looking for a button by its role would itself keep the page busy.
      await page.locator('.balance-progress').waitFor({ state: 'detached', timeout: 0 });
      const seconds = (performance.now() - started) / 1000;
      await page.close();
      return seconds;
    }
    const command = async (): Promise<number> =>
      (await commandResult<Balance>('balance', id, `--precision=${points}`, '--stronger-games=0')).seconds;
    const seconds = await medians({ browser, command }, 1);
    rows.push([`${title}, to ${points} points`, seconds.browser, seconds.command, seconds.command / seconds.browser]);
  }
  report([['Seconds to balance, one run each', 'Studio', 'Command', "Studio's speed (at least 0.5)"], ...rows]);
}

export default (): Promise<void> => withBrowser(compare);
