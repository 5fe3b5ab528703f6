import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { median } from 'simple-statistics';
import { playRound } from '../../e2e/support/duel.ts';
import { control, isMyMove, press, setPace } from '../../e2e/support/play.ts';
import { say } from '../../src/cli/output.ts';
import { visit, withBrowser } from '../browser/launch.ts';
import { report } from '../measure.ts';

const WAYS_TO_PLAY = {
  Classic: ['Card Fantasy', 'Play', 'Classic', 'Pick for me', 'Next'],
  Adventure: ['Card Fantasy', 'Play', 'Adventure', 'Pick for me', 'Next'],
  Skirmish: ['Skirmish', 'Play'],
};

async function firstScreenKilobytes(page: Page): Promise<number> {
  await control(page, 'Skirmish').waitFor();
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
  report([
    ['Gzipped script', 'KB', 'At most'],
    ['First screen', await visit(chrome, url, undefined, firstScreenKilobytes), 150],
  ]);
  const rows: (string | number)[][] = [];
  for (const [name, buttons] of Object.entries(WAYS_TO_PLAY)) {
    const moves = await visit(chrome, url, undefined, (page) => expertMoves(page, buttons));
    rows.push([name, median(moves), Math.max(...moves)]);
  }
  say('');
  report([["Milliseconds for the expert's move", 'Median', 'Longest (at most 300)'], ...rows]);
}

export default (): Promise<void> => withBrowser(timeAll);
