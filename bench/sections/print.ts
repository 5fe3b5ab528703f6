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

/** Card Fantasy's cards over and over, each with a name, a figure and scenery of its own. */
async function writeGame(folder: string): Promise<void> {
  const { source } = await loadGame('fantasy');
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

async function inStudio(page: Page, format: string, runs: number): Promise<number[]> {
  await page.getByLabel(format).check();
  if (format.startsWith('Tabletop')) await page.getByLabel('Where you will put').fill('/deck');
  await page.locator('.print-page svg').first().waitFor();
  await page.evaluate(watchPauses);
  const { seconds } = await medians({ seconds: timed(() => downloaded(page, 300_000)) }, runs);
  return [seconds, await page.evaluate('Math.max(...pauses)')];
}

export default async function print(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'cardwright-'));
  const game = join(scratch, 'game');
  await writeGame(game);
  const server = await serveBuilt([]);
  try {
    const rows: (string | number)[][] = [];
    const chrome = await chromium.launch(config.use?.launchOptions);
    try {
      const page = await chrome.newPage();
      await openFolder(page, server.url, game, 'Print');
      for (const [format, flag, target, runs] of [
        ['PDF', '--out', 'cards.pdf', RUNS],
        ['An image of each card', '--png', 'png', 1],
        ['Tabletop Simulator deck', '--tts', 'tts', 1],
      ] as const) {
        const args = ['dist/cli.js', 'print', game, flag, join(scratch, target)];
        const { seconds } = await medians({ seconds: timed(() => execFileSync(process.execPath, args)) }, runs);
        rows.push([format, seconds, ...(await inStudio(page, format, runs))]);
      }
    } finally {
      await chrome.close();
    }
    report([[`${CARDS} different cards (PDF: at most 10 s)`, 'Command, s', 'Studio, s', 'Longest pause, ms'], ...rows]);
  } finally {
    await server.stop();
    rmSync(scratch, { recursive: true });
  }
}
