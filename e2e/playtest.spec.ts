import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expect, test } from './support/app.ts';
import { inspect } from './support/inspect.ts';
import { control, isMyMove, press, setPace } from './support/play.ts';
import { storedProfile } from './support/profile.ts';
import { pieces, use } from './support/skirmish.ts';
import { addCard, copyGame, downloadBy, exportAs, measureAll, SLOW } from './support/studio.ts';

test.use({ viewport: { width: 1366, height: 768 } });

/** Exports the project, and runs the built command on it. */
async function runOnExport(page: Page, command: string, ...flags: string[]): Promise<string> {
  const folder = test.info().outputPath('my-game');
  for (const [path, bytes] of Object.entries(unzipSync((await exportAs(page, 'CSV files')).buffer))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return execFileSync(process.execPath, ['dist/cli.js', command, folder, ...flags], { encoding: 'utf8' });
}

test('two people share a device, and a playtest won in the sandbox becomes a scenario but leaves no trace', async ({
  page,
}) => {
  await page.goto('/#/games/skirmish/opponent');
  await press(page, 'Two players', 'I am Player 1');
  await setPace(page, 'Instant');
  await isMyMove(page);
  await pieces(page, 'Your hand').first().click();
  const targets = page.locator('[data-light=target]');
  await control(page, 'I am Player 2').or(targets).first().waitFor();
  if ((await targets.count()) > 0) await targets.first().click();
  await page.getByRole('heading', { name: 'Pass to Player 2' }).waitFor();
  await page.reload();
  await control(page, 'I am Player 2').waitFor();
  await expect(page.locator('.card')).toHaveCount(0);
  await inspect(page, 'hand-over');
  await press(page, 'I am Player 2');
  await expect(pieces(page, 'Their monsters')).not.toHaveCount(0);
  const profile = await page.evaluate(storedProfile);
  expect(JSON.stringify(profile)).toContain('"playing"');

  await copyGame(page, 'Skirmish');
  await press(page, 'Playtest', 'Add to your board');
  await page.getByRole('searchbox').fill('ogre');
  await press(page, 'Ogre\\. Attack');
  await press(page, 'Add to your hand', 'Minion\\. Attack');
  await page.getByRole('list', { name: 'Your board' }).getByRole('button', { name: 'Ogre' }).click();
  await page.getByRole('textbox', { name: 'Attack' }).fill('7');
  await inspect(page, 'a card in the sandbox');
  await press(page, 'Done');
  await page.getByRole('region', { name: 'Opponent' }).getByLabel('Health').fill('7');
  await inspect(page, 'playtest');
  await press(page, 'Play from here');
  await isMyMove(page);
  await use(page, pieces(page, 'Your hand').last());
  await pieces(page, 'Your monsters').first().click();
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
  await press(page, 'Save these moves');
  await page.getByRole('textbox').fill('Ogre finishes');
  await page.keyboard.press('Enter');
  await press(page, 'Back to the table', 'Studio', 'New deal', 'Ogre finishes');
  await expect(page.getByRole('region', { name: 'Opponent' }).getByLabel('Health')).toHaveValue('7');
  expect(await page.evaluate(storedProfile)).toEqual(profile);

  const { ok, scenarios } = JSON.parse(await runOnExport(page, 'test', '--json'));
  expect([ok, scenarios.find(({ name }) => name === 'Ogre finishes').file]).toEqual([
    true,
    'scenarios/ogre-finishes.txt',
  ]);
  await press(page, 'Check all');
  await expect(page.getByText(`${scenarios.length} scenarios still hold`)).toBeVisible();
});

test("a measurement streams in and stops, and a finished one is the command's, with names as text", async ({
  page,
}) => {
  const name = '<img class=injected src=x>';
  await copyGame(page, 'Skirmish');
  await addCard(page, name);
  await measureAll(page, 'Thorough', 'lab');
  await page.getByRole('heading', { name: 'Results so far' }).waitFor(SLOW);
  await press(page, 'Stop');
  await expect(page.getByRole('heading', { name: 'Stopped early' })).toBeVisible();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('lab-worker'))).toEqual([]);

  await measureAll(page, 'A glance', 'lab');
  await control(page, 'Make the full report').click(SLOW);
  await control(page, 'Open the report').waitFor(SLOW);
  const [report] = await Promise.all([page.context().waitForEvent('page'), press(page, 'Open the report')]);
  await expect(report.getByRole('main')).toContainText(name);
  await expect(report.locator('.injected')).toHaveCount(0);
  await report.close();
  await expect(page.locator('.injected')).toHaveCount(0);

  const table = test.info().outputPath('table.csv');
  await runOnExport(page, 'balance', '--seed=lab', '--precision=10', '--stronger-games=0', `--csv=${table}`);
  expect(String((await downloadBy(page, 'Save the table')).buffer)).toBe(readFileSync(table, 'utf8'));
});
