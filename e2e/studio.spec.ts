import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './support/app.ts';
import { duelSheets } from './support/duel.ts';
import { expectToFit, inspect } from './support/inspect.ts';
import { control, isMyMove, press } from './support/play.ts';
import { pieces } from './support/skirmish.ts';
import {
  addCard,
  cell,
  chooseFiles,
  copyGame,
  exportAs,
  measureAll,
  preview,
  SLOW,
  upload,
  verdict,
} from './support/studio.ts';

test.use({
  viewport: { width: 1366, height: 768 },
  skipUnlocks: false,
  permissions: ['clipboard-read', 'clipboard-write'],
});

async function keys(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.keyboard.press(name);
}

test('a designer adds a card with a new ability to Skirmish, plays it, takes a fix for it, and exports it whole', async ({
  page,
}) => {
  await copyGame(page, 'Skirmish');
  await addCard(page, 'Łucja');
  await press(page, 'New ability');
  const builder = page.getByRole('dialog');
  await builder.getByRole('combobox', { name: /^When/ }).selectOption('this card dies');
  await builder.getByRole('combobox', { name: /^do/ }).selectOption('damage');
  await builder.getByRole('combobox', { name: 'with' }).fill('9');
  await builder.getByRole('combobox', { name: /^to/ }).selectOption('all');
  await builder.getByRole('combobox', { name: /^in/ }).selectOption('your opponent');
  const text = 'When this dies: deal 9 damage to your opponent.';
  await expect(builder.getByRole('status')).toHaveText(text);
  await inspect(page, 'ability builder');
  await press(page, 'Add to the card', 'Picture');
  await page.getByRole('searchbox', { name: 'Search the pictures' }).fill('witch');
  await expect(control(page, 'witch face')).toBeVisible();
  await inspect(page, 'picture picker');
  await page
    .getByRole('dialog')
    .locator('[type=file]')
    .setInputFiles(upload('Łucja.jpg', readFileSync('docs/images/match.jpg')));
  await expect(preview(page).locator('image')).toHaveAttribute('href', /^data:image\/jpeg/);
  await expect(preview(page)).toHaveAccessibleName(`Łucja. Attack 3, Defense 3. ${text}`);
  await expect(verdict(page)).toHaveText('No problems');

  await press(page, 'Try this card');
  await isMyMove(page);
  await pieces(page, 'Your hand').last().click();
  await expect(pieces(page, 'Your monsters')).toHaveAccessibleName(/^Łucja/);
  await press(page, 'Studio', 'Is it fair');
  await page.getByRole('radio', { name: 'Quick' }).check();
  await press(page, 'Measure 1 card');
  const results = page.getByRole('region', { name: 'Results' });
  await expect(results).toContainText('Łucja is too strong.', SLOW);
  await control(page, 'Suggest a fix').click(SLOW);
  const fixes = page.getByRole('region', { name: 'Suggested changes' });
  const accept = control(page, 'Accept').first();
  await accept.waitFor(SLOW);
  await press(page, 'Refuse: Łucja, Attack');
  await inspect(page, 'balance');
  await press(page, 'Think again', 'Accept: Łucja, Attack');
  await expect(results).toContainText('Out of date');
  await press(page, 'Undo');
  await expect(results).not.toContainText('Out of date');
  for (const fix of await fixes.getByRole('listitem').all()) {
    await fix.getByRole('button', { name: 'Accept' }).click();
    await expect(fix).toContainText('Accepted');
  }
  const accepted = await fixes.locator('li > p').allTextContents();
  const now = (what: string, was: number) => accepted.find((fix) => fix.startsWith(what))?.match(/\d+$/)[0] ?? was;
  const [attack, defense, damage] = [now('Attack', 3), now('Defense', 3), now('The ability', 9)];
  await press(page, 'Measure again');
  await expect(results).toContainText(/Łucja is (fair|too close to call)\./, SLOW);
  await measureAll(page, 'Thorough', 'lab');
  await page.getByRole('heading', { name: 'Results so far' }).waitFor(SLOW);
  await press(page, 'Stop');
  await expect(page.getByRole('heading', { name: 'Stopped early' })).toBeVisible();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('lab-worker'))).toEqual([]);

  const before = unzipSync((await exportAs(page, 'CSV files')).buffer);
  expect(Object.keys(before)).toEqual(expect.arrayContaining(['images/łucja.jpg', 'scenarios/rules.txt']));
  expect(strFromU8(before['abilities.csv'])).toContain(`łucja-damage,this dies,,damage,${damage},enemy,,,`);
  expect(strFromU8(before['cards.csv'])).toContain(`,Łucja,,${attack},${defense},2,łucja-damage,`);
  const workbook = await exportAs(page, 'Excel workbook, in a zip');
  await press(page, 'Back');
  await chooseFiles(page, workbook);
  await expect(verdict(page)).toHaveText('No problems');
  expect(unzipSync((await exportAs(page, 'CSV files')).buffer)).toEqual(before);
});

test('the grid works as a spreadsheet, keeps text as text, and marks and fixes problems', async ({ page }) => {
  const names = ['<img class=injected onerror=alert(1)>', '=1+1', `Łucja ${'the very long '.repeat(20)}`.trim()];
  await page.goto('/');
  await press(page, 'Studio', 'Blank game');
  await page.getByRole('radio', { name: 'Skirmish' }).check();
  await press(page, 'Create');
  await expect(verdict(page)).toHaveText('No problems', SLOW);
  await cell(page, 'Archer').click();
  const closesUnasked = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await expect.poll(closesUnasked).toBe(true);
  await keys(page, 'x');
  await expect.poll(closesUnasked).toBe(false);
  await keys(page, 'Escape');
  await keys(page, 'Control+a', 'Delete');
  await expect(verdict(page)).toContainText('1 error');
  const block = [
    'Name\tDefense\tAttack\tKeywords',
    ...names.map((name, at) => `${name}\t${at + 1}\t0\t${at ? '' : 'tuant'}`),
  ];
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${block.join('\r\n')}\r\n`);
  await keys(page, 'Control+v');
  await expect(cell(page, 'tuant')).toHaveAttribute('aria-invalid', 'true');
  await inspect(page, 'design');
  await press(page, 'Use');
  await expect(cell(page, 'taunt')).toBeFocused();
  await expect(preview(page)).toHaveAccessibleName(`${names[0]}. Attack 0, Defense 1. Taunt.`);
  await expect(page.locator('.injected')).toHaveCount(0);

  await keys(page, 'ArrowDown', 'c', 'h', 'Enter', 'Home', 'Tab', '7', 'Enter', 'ArrowUp');
  await expect(preview(page)).toHaveAccessibleName(`${names[2]}. Attack 7, Defense 3`);
  const card = await preview(page).boundingBox();
  for (const line of await preview(page).locator('text').all()) {
    const { x, width } = await line.boundingBox();
    expect([x >= card.x, x + width <= card.x + card.width]).toEqual([true, true]);
  }
  await keys(page, 'Shift+ArrowUp', 'Shift+ArrowLeft', 'Control+c', 'Delete');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`'=1+1\t0\n${names[2]}\t7`);
  await expect(verdict(page)).toContainText('1 error');
  await keys(page, 'Control+z');
  await page.getByRole('searchbox').fill('charge');
  await expect(preview(page)).toHaveAccessibleName('=1+1. Attack 0, Defense 2. Charge.');
  await press(page, 'Delete row');
  await expect(page.getByText('0 rows found')).toBeVisible();
  await press(page, 'Undo');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  for (const name of names) await expect(cell(page, name)).toBeVisible();
  const { 'cards.csv': cards } = unzipSync((await exportAs(page, 'CSV files')).buffer);
  expect(strFromU8(cards)).toContain(`${names[0]},0,1,,,taunt,,,,,\r\n"'=1+1",0,2,,,charge`);
});

test('a table in Windows-1252 becomes a game, which two tabs share, rename, duplicate and delete', async ({
  page,
  context,
}) => {
  await page.goto('/#/studio');
  await chooseFiles(
    page,
    upload('cars.csv', Buffer.from('Modèle;Vitesse;Poids\nCitroën;140;560\nMégane;190;1200,5', 'latin1')),
  );
  await page.getByRole('checkbox', { name: 'Poids' }).check();
  await inspect(page, 'table importer');
  await press(page, 'Create');
  await expect(preview(page)).toHaveAccessibleName(/^Citroën. Vitesse 140, Poids 560/);

  const other = await context.newPage();
  await other.goto('/#/studio');
  await press(other, 'Rename');
  await other.getByRole('textbox').fill('Voitures');
  await keys(other, 'Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Voitures');
  await press(other, 'Duplicate');
  await expect(other.getByRole('link', { name: 'Voitures' })).toHaveCount(2);
  await inspect(other, 'projects');
  await other.getByRole('button', { name: 'Delete Voitures (copy)' }).click();
  await press(other, 'Yes, delete it');
  await expect(other.getByRole('link', { name: 'Voitures' })).toHaveCount(1);
});

test('a sheet saved under serve reaches the open page, and a broken one shows its problems', async ({
  page,
  design,
}) => {
  const sheets = (title: string, power: string) =>
    duelSheets({ title }, [
      ['name', 'power'],
      ['Ant', power],
      ['Bee', 4],
    ]);
  await page.goto(await design(sheets('First', '5')));
  await press(page, 'First');
  await design(sheets('Second', '5'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Second');
  await design(sheets('Second', 'five'));
  await expect(page.getByRole('complementary')).toContainText('cards.csv row 2, power: "five" is not a number.');
  await expect(control(page, 'Play')).toBeVisible();
  await expectToFit(page, 'a broken save');
  await design(sheets('Third', '6'));
  await expect(page.getByRole('alert')).toContainText('Reloaded Third');
});
