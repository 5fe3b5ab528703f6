import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { writeSheets } from '../../e2e/support/app.ts';
import { downloaded, openFolder } from '../../e2e/support/project.ts';
import { serveBuilt } from '../../e2e/support/serve.ts';
import config from '../../playwright.config.ts';
import { loadGame } from '../../src/sheets/load.ts';
import { type Measure, medians, report } from '../measure.ts';

const CARDS = 500;
const RUNS = 3;
/** Armada's ships are the most detailed pictures. */
const GAMES = ['fantasy', 'armada'];

/** A game's cards over and over, each with a name and a picture of its own. */
async function writeGame(id: string, folder: string): Promise<void> {
  const { source } = await loadGame(id);
  const sheets = Object.fromEntries(source.sheets.map(({ name, rows }) => [name, rows.map((row) => [...row])]));
  const [header, ...rows] = sheets.cards.filter((row) => row.some(Boolean));
  const more = Array.from({ length: CARDS - rows.length }, (_, at) =>
    rows[at % rows.length].map((cell, place) =>
      ['id', 'name'].includes(header[place]) ? `${cell} ${at}` : header[place] === 'art' ? '' : cell,
    ),
  );
  await writeSheets(folder, { ...sheets, cards: [header, ...rows, ...more] });
}

function timed(work: () => unknown): Measure {
  return async () => {
    const start = performance.now();
    await work();
    return (performance.now() - start) / 1000;
  };
}

/** Runs in the page. */
function watchPauses(): void {
  const pauses = [0];
  Object.assign(window, { pauses });
  new PerformanceObserver((list) => pauses.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
}

/** Seconds by command and in the Studio, and the page's longest pause in milliseconds. */
async function measure(id: string, scratch: string, page: Page, url: string): Promise<number[]> {
  const game = join(scratch, id);
  await writeGame(id, game);
  await openFolder(page, url, game, 'Print');
  await page.locator('.print-page').waitFor();
  await page.evaluate(watchPauses);
  const args = ['dist/cli.js', 'print', game, '--out', join(scratch, 'cards.pdf')];
  const { command, studio } = await medians(
    { command: timed(() => execFileSync(process.execPath, args)), studio: timed(() => downloaded(page, 300_000)) },
    RUNS,
  );
  return [command, studio, await page.evaluate('Math.max(...pauses)')];
}

export default async function print(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'cardwright-'));
  const chrome = await chromium.launch(config.use?.launchOptions);
  const server = await serveBuilt([]);
  try {
    const rows: (string | number)[][] = [];
    for (const id of GAMES) rows.push([id, ...(await measure(id, scratch, await chrome.newPage(), server.url))]);
    report([
      [`PDF of ${CARDS} different cards (at most 10 s)`, 'Command, s', 'Studio, s', 'Longest pause, ms'],
      ...rows,
    ]);
  } finally {
    await Promise.all([chrome.close(), server.stop()]);
    rmSync(scratch, { recursive: true });
  }
}
