import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { median } from 'simple-statistics';
import { playRound } from '../../e2e/support/duel.ts';
import { control, isMyMove, press, setPace } from '../../e2e/support/play.ts';
import { storeProfile } from '../../e2e/support/profile.ts';
import { say } from '../../src/cli/output.ts';
import { withBrowser } from '../browser/launch.ts';
import { fullProfile } from '../browser/profile.ts';

import { SLOWDOWN, type Timing, timeTaps } from '../browser/taps.ts';
import { report } from '../measure.ts';

const VISITS = 3;
const WAYS_TO_PLAY = {
  Classic: ['Card Fantasy', 'Play', 'Classic', 'Pick for me', 'Next'],
  Adventure: ['Card Fantasy', 'Play', 'Adventure', 'Pick for me', 'Next'],
  Skirmish: ['Skirmish', 'Play'],
};

async function firstScreenKilobytes(page: Page): Promise<number> {
  const scripts = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const bodies = scripts.filter((url) => url.endsWith('.js')).map(async (url) => (await page.request.get(url)).body());
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/** Milliseconds for each of the expert's moves in one match. */
async function expertMoves(page: Page, buttons: readonly string[]): Promise<number[]> {
  await press(page, ...buttons, 'Expert');
  await setPace(page, 'Instant');
  const lit = page.locator('[data-light=target], [data-aiming=false] [data-light=ready]');
  while (await isMyMove(page)) await ((await lit.count()) > 0 ? lit.first().click() : playRound(page));
  return page.evaluate('probe.thoughts');
}

async function timeAll(chrome: Browser, url: string): Promise<void> {
  const profile = await fullProfile();

  /** Uses the home screen of a browser with the full profile. */
  async function visit<Found>(use: (page: Page) => Promise<Found>): Promise<Found> {
    const page = await chrome.newPage({ viewport: { width: 390, height: 844 } });
    await page.addInitScript({ path: fileURLToPath(new URL('../browser/probe.js', import.meta.url)) });
    await page.goto(url);
    await control(page, 'Settings').waitFor();
    await page.evaluate(storeProfile, profile);
    await page.reload();
    await control(page, 'Skirmish').waitFor();
    return use(page).finally(() => page.close());
  }

  report([
    ['Gzipped script', 'KB', 'At most'],
    ['First screen', await visit(firstScreenKilobytes), 150],
  ]);
  const visits: Map<string, Timing>[] = [];
  while (visits.length < VISITS) visits.push(await visit(timeTaps));
  const middle = (tap: string, column: number): number => median(visits.flatMap((one) => one.get(tap)?.[column] ?? []));
  say('');
  report([
    [
      `Milliseconds, CPU slowed ${SLOWDOWN} times`,
      'Next paint (at most 100)',
      'Result shown',
      'Main thread until then',
    ],
    ...[...visits[0].keys()].map((tap) => [tap, middle(tap, 0), middle(tap, 1), middle(tap, 2)]),
  ]);
  const rows: (string | number)[][] = [];
  for (const [name, buttons] of Object.entries(WAYS_TO_PLAY)) {
    const moves = await visit((page) => expertMoves(page, buttons));
    rows.push([name, median(moves), Math.max(...moves)]);
  }
  say('');
  report([["Milliseconds for the expert's move", 'Median', 'Longest (at most 300)'], ...rows]);
}

export default (): Promise<void> => withBrowser(timeAll);
