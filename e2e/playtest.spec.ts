import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expect, type Sheets, test, writeSheets } from './support/app.ts';
import { inspect } from './support/inspect.ts';
import { control, isMyMove, press, setPace } from './support/play.ts';
import { storedProfile } from './support/profile.ts';
import { openFolder } from './support/project.ts';
import { pieces, skirmishSheets, use } from './support/skirmish.ts';
import { downloadBy, exportAs, measureAll, SLOW } from './support/studio.ts';

test.use({ skipUnlocks: false });

/** Makes a Studio project of the sheets, and opens one of its tabs. */
async function openSheets(page: Page, sheets: Sheets, tab: string): Promise<void> {
  const folder = test.info().outputPath('project');
  await writeSheets(folder, sheets);
  await openFolder(page, '/', folder, tab);
}

/** Exports the project, and runs the built command on it. */
async function runOnExport(page: Page, command: string, ...flags: string[]): Promise<string> {
  const folder = test.info().outputPath('exported');
  for (const [path, bytes] of Object.entries(unzipSync((await exportAs(page, 'CSV files')).buffer))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return execFileSync(process.execPath, ['dist/cli.js', command, folder, ...flags], { encoding: 'utf8' });
}

test('two people share a device, and a playtest won in the sandbox becomes a scenario but leaves no trace', async ({
  page,
  design,
}) => {
  const sheets = skirmishSheets(
    { 'starting health': 2 },
    ['Imp,,,0,1,20,,sting', 'Ogre,,,3,3,0', 'Minion,,,0,1,0'],
    ['sting,this played,damage,1,enemy'],
  );
  await page.goto(await design(sheets));
  await press(page, 'Mine', 'Play', 'Two players', 'I am Player 1');
  await setPace(page, 'Instant');
  await isMyMove(page);
  await pieces(page, 'Your hand').first().click();
  await page.getByRole('heading', { name: 'Pass to Player 2' }).waitFor();
  await page.reload();
  await control(page, 'I am Player 2').waitFor();
  await expect(page.locator('.card')).toHaveCount(0);
  await inspect(page, 'hand-over');
  await press(page, 'I am Player 2');
  await expect(pieces(page, 'Their monsters')).toHaveCount(1);
  const profile = await page.evaluate(storedProfile);
  expect(JSON.stringify(profile)).toContain('"playing"');

  await page.evaluate(() => location.assign('#/studio'));
  await press(page, 'Copy Mine', 'Playtest', 'Add to your board');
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
  await press(page, 'Back to the Studio', 'New deal', 'Ogre finishes');
  await expect(page.getByRole('region', { name: 'Opponent' }).getByLabel('Health')).toHaveValue('7');
  expect(await page.evaluate(storedProfile)).toEqual(profile);

  const { ok, scenarios } = JSON.parse(await runOnExport(page, 'test', '--json'));
  expect([ok, scenarios]).toMatchObject([true, [{ name: 'Ogre finishes', file: 'scenarios/ogre-finishes.txt' }]]);
  await press(page, 'Check all');
  await expect(page.getByText('1 scenario still holds')).toBeVisible();

  await page.evaluate(() => location.assign('#/'));
  await press(page, 'Mine', 'Continue', 'I am Player 2');
  await isMyMove(page);
  await pieces(page, 'Your hand').first().click();
  await press(page, 'I am Player 1');
  expect(await isMyMove(page)).toBe(true);
  await pieces(page, 'Your hand').first().click();
  await expect(page.getByRole('heading', { name: 'Player 1 won!' })).toBeVisible();
  await expect(page.locator('.result')).not.toContainText(/\byou(r opponent| win)/i);
  const scores = page.getByRole('list', { name: 'Final score' }).getByRole('listitem');
  await expect(scores).toHaveText(['Player 1 1', 'Player 2 0']);
  expect((await scores.first().boundingBox()).y).toBe((await scores.last().boundingBox()).y);
});

test("a finished measurement is the command's, with names as text", async ({ page }) => {
  const names = ['<img class=injected src=x>', '=1+1', 'Łucja'];
  const cards = names.map((name, at) => `${name},,,${at + 2},2,4`);
  await openSheets(page, skirmishSheets({ 'starting health': 5 }, cards, []), 'Balance');
  await measureAll(page, 'A glance', 'lab');
  await control(page, 'Make the full report').click(SLOW);
  await control(page, 'Open the report').waitFor(SLOW);
  const [report] = await Promise.all([page.context().waitForEvent('page'), press(page, 'Open the report')]);
  for (const name of names) await expect(report.getByRole('main')).toContainText(name);
  await expect(report.locator('.injected')).toHaveCount(0);
  await report.close();
  await expect(page.locator('.injected')).toHaveCount(0);

  const table = test.info().outputPath('table.csv');
  await runOnExport(page, 'balance', '--seed=lab', '--precision=10', '--stronger-games=0', `--csv=${table}`);
  expect(String((await downloadBy(page, 'Save the table')).buffer)).toBe(readFileSync(table, 'utf8'));
});
