import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { profileText } from '../src/profile/format.ts';
import { NEW_PROFILE } from '../src/profile/profile.ts';
import { expect, test } from './support/app.ts';
import { duelSheets, hand, stats } from './support/duel.ts';
import { expectAccessible, expectToFit, paint } from './support/inspect.ts';
import { control, isMyMove, press, setPace, startMatch } from './support/play.ts';

test.use({ skipUnlocks: false });

async function inspect(page: Page, screen: string) {
  await expectAccessible(page, screen);
  await expectToFit(page, screen);
}

/** Imports a profile with the crown, two rats and the chalice, and opens the room. */
async function enterRoom(page: Page, more = {}) {
  const trophies = { copies: { cardwright: { 1: 1, 2: 2, 6: 1 } }, deeds: {} };
  const buffer = Buffer.from(profileText({ ...NEW_PROFILE, trophies, ...more }));
  await page.goto('/#/settings');
  await page.locator('input[type=file]').setInputFiles({ name: 'me.json', mimeType: 'application/json', buffer });
  await press(page, 'Yes, replace');
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await press(page, 'Back', 'Trophy Room');
}

async function expectPicture(page: Page) {
  await expect(page.locator('.trophy-stage img')).toBeVisible();
  await expect(page.locator('.trophy-stage img')).not.toHaveJSProperty('naturalWidth', 0);
}

test("a real win unlocks a designer's trophy, a shared deed and a drop, once", async ({ page, design }, {
  outputDir,
}) => {
  const name = '<b class=injected>Cup';
  const cup = { name, number: 1, desc: 'Mine.', sprite: 'cup.svg', deed: { text: 'Win here.', result: 'won' } };
  const gem = { ...cup, name: 'Gem', number: 2, deed: { text: 'Win ten.', result: 'won', count: 10 } };
  const folder = join(outputDir, 'my-game');
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'trophies.json'), JSON.stringify([cup, gem]));
  await writeFile(join(folder, 'cup.svg'), '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  // Easy names any stat, so in seven rounds it is all but sure to name a zero.
  const columns = [...'abcdefghijkl'];
  const cards = [['name', ...columns], ...[8, 9].map((best) => [`Card ${best}`, best, ...columns.slice(1).fill('0')])];
  await page.goto(await design(duelSheets({ 'deck size': 2, stats: columns.join('|') }, cards)));
  await startMatch(page, { game: 'Mine' });
  await setPace(page, 'Instant');
  do {
    await hand(page).first().click();
    await stats(page).first().click();
  } while (await isMyMove(page));

  const dialog = page.getByRole('dialog', { name: 'New trophy!' });
  await expect(dialog).toContainText('You won! New trophy!First Laurels');
  await inspect(page, 'unlock screen');
  await press(page, 'Next trophy');
  await expect(dialog).toContainText(name);
  await expectPicture(page);
  await press(page, 'Next trophy', 'Continue');
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeFocused();
  await inspect(page, 'result with trophies');
  await page.reload();
  await expect(page.getByRole('list', { name: 'Trophies earned' }).getByRole('link')).toHaveCount(3);
  await expect(dialog).toBeHidden();

  await press(page, 'Menu', 'Trophies');
  await expect(page.locator('hgroup')).toContainText(/Room3 of \d+ unlocked/);
  await expect(page.getByRole('listitem').filter({ hasText: 'Win ten.' })).toContainText('1 of 10');
  await expect(page.getByText('2 copies').or(page.locator('.injected'))).toHaveCount(0);
});

test('the room, and a model that can be dragged and is freed on leaving', async ({ page }) => {
  await enterRoom(page);
  await expect(page.getByRole('link', { name: /First Off the Ship/ })).toContainText('2 copies');
  await expect(page.locator('.niche').nth(2)).toContainText('Chalice');
  await expect(page.locator('.locked img').first()).toHaveCSS('filter', 'brightness(0)');
  await inspect(page, 'room');
  await page.getByRole('link', { name: /Ember Crown/ }).click();
  const canvas = page.locator('canvas');
  await control(page, 'Spin').waitFor();
  await inspect(page, 'trophy page');

  await paint(page, true);
  const before = await canvas.screenshot();
  expect((await canvas.screenshot()).equals(before), 'still under reduced motion').toBe(true);
  await canvas.dragTo(canvas, { targetPosition: { x: 20, y: 100 } });
  expect((await canvas.screenshot()).equals(before)).toBe(false);

  const context = await canvas.evaluateHandle((element: HTMLCanvasElement) => element.getContext('webgl2'));
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('First Off the Ship');
  await expect.poll(() => context.evaluate((gl) => gl?.isContextLost())).toBe(true);
});

test('without WebGL a model is a still picture, and a finished tutorial is announced', async ({ page }) => {
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await enterRoom(page, { tutorialsDone: ['fantasy'] });
  await expect(page.getByRole('dialog')).toContainText('The Attentive Owl');
  await press(page, 'Continue');
  await page.getByRole('link', { name: /Attentive Owl/ }).click();
  await Promise.all([page.waitForResponse(/turntable/), press(page, 'Previous')]);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Chalice of the Last Toast');
  await expectPicture(page);
  await expect(page.locator('canvas')).toHaveCount(0);
});
