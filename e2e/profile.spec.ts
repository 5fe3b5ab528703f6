import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { duelSheets, playRound } from './support/duel.ts';
import { expectAccessible, expectToFit } from './support/inspect.ts';
import { announced, control, isMyMove, press, setPace, startMatch } from './support/play.ts';

const GOLDEN = 'test/profiles/format-1.json';
const GALLERY = '/#/games/fantasy/gallery';

async function chooseFile(page: Page, button: string, path: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await chooser.setFiles(path);
}

async function downloaded(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return download.path();
}

async function importFile(page: Page, path: string) {
  await page.goto('/#/settings');
  await chooseFile(page, 'Import', path);
  await press(page, 'Yes, replace');
  await expect(page.getByRole('status')).toContainText('Imported');
}

const totals = (page: Page) => page.getByRole('region', { name: 'Your record' }).getByRole('definition');
const cards = (page: Page) => page.getByRole('list', { name: 'Cards' });
const figure = async (within: Locator, name: string) =>
  (await within.locator(`dt:text-is("${name}") + dd`).allTextContents()).map(Number);
const sum = async (page: Page, name: string) => (await figure(cards(page), name)).reduce((a, b) => a + b);

test('a deck is saved, renamed, loaded, remembered and deleted', async ({ page }) => {
  const chosen = () =>
    page.getByRole('button', { pressed: true }).evaluateAll((all) => all.map((one) => one.ariaLabel));
  const title = page.getByRole('region', { name: 'Saved decks' }).getByRole('status').first();
  await page.goto('/#/games/fantasy/deck?mode=quick');
  await press(page, 'Pick for me');
  const picked = await chosen();
  for (const [button, name] of [
    ['Save deck', 'First'],
    ['Rename', '<b>Best'],
  ]) {
    await press(page, button);
    await page.getByLabel('Deck name').fill(name);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(title).toHaveText(name);
  }
  await press(page, 'Clear');
  await page.reload();
  await press(page, 'My decks', 'Use', 'Next', 'Easy', 'Menu', 'New match', 'Classic');
  await expect(control(page, 'My decks')).toHaveText('My decks (0)');
  await press(page, 'Back', 'Quick');
  await expect.poll(chosen).toEqual(picked);
  await press(page, 'My decks', 'Delete');
  await page.keyboard.press('Escape');
  await press(page, 'Delete', 'Yes, delete', 'Close');
  await expect(title).toHaveText('Your last deck');
});

test('statistics match the matches played, in every tab, and each reset clears its own', async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto('/');
  await startMatch(page);
  await setPace(page, 'Instant');
  await other.goto('/#/games/fantasy/match');
  await isMyMove(other);
  let rounds = 1;
  while (await playRound(page)) rounds++;
  const [mine, theirs] = (await page.locator('.final-score strong').allTextContents()).map(Number);
  await press(other, 'Concede', 'Yes, concede', 'Catch up');
  await other.goto(GALLERY);
  await press(
    page,
    'Play again',
    'Concede',
    'Yes, concede',
    'Play again',
    'Menu',
    'New match',
    'Quick',
    'Next',
    'Hard',
  );
  await press(page, 'Start a new match');

  const [won, drawn] = [Number(mine > theirs), Number(mine === theirs)];
  const lost = 3 - won - drawn;
  const expected = [3, won, lost, drawn, (won / lost).toFixed(2), rounds].map(String);
  await expect(totals(other)).toHaveText(expected);
  await expect(other.getByRole('img', { name: `${won} won, ${drawn} drawn, ${lost} lost` })).toBeVisible();
  const sums = () => Promise.all(['In a deck', 'Played', 'Rounds won', 'Rounds lost'].map((name) => sum(other, name)));
  await other.getByLabel('Sort by').selectOption('In a deck');
  await expect(other.getByRole('list', { name: 'Cards' })).toHaveAttribute('aria-busy', 'false');
  expect(await sums()).toEqual([18, rounds, mine, theirs]);
  expect((await figure(cards(other), 'In a deck')).slice(0, 7)).toEqual([3, 3, 3, 3, 3, 3, 0]);

  await press(other, 'Reset my record', 'Cancel', 'Reset card statistics', 'Yes, reset');
  await expect.poll(sums).toEqual([0, 0, 0, 0]);
  await expect(totals(other)).toHaveText(expected);
  await press(other, 'Reset my record', 'Yes, reset');
  await expect(control(other, 'Play a match')).toBeVisible();
});

test('an export imports whole, and the profile that it replaces is set aside', async ({ page }) => {
  const json = async (path: string) => JSON.parse(await readFile(path, 'utf8'));
  await page.goto('/');
  await expect(page.getByText('Each address has its own profile')).toBeVisible();
  await press(page, 'Settings');
  await page.getByRole('slider', { name: 'Music' }).fill('15');
  await page.getByLabel('Reduce motion').check();
  await expect(page.locator('html')).toHaveAttribute('data-reduced-motion');
  const mine = await downloaded(page, 'Export');
  await chooseFile(page, 'Import', 'package.json');
  await expect(page.getByRole('dialog')).toContainText('not a Cardwright profile');
  await press(page, 'Close');
  await importFile(page, GOLDEN);
  await page.reload();
  expect(await json(await downloaded(page, 'Export'))).toEqual(await json(GOLDEN));
  expect(await json(await downloaded(page, 'Download'))).toEqual(await json(mine));
  await importFile(page, mine);
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('15');
});

test('two tabs that change settings at once lose neither', async ({ page, context }) => {
  const other = await context.newPage();
  const tabs = [
    [page, 'Music'],
    [other, 'Effects'],
  ] as const;
  await Promise.all(tabs.map(([tab]) => tab.goto('/#/settings')));
  await Promise.all(
    tabs.map(async ([tab, name]) => {
      for (const value of ['5', '10', '15', '20']) await tab.getByRole('slider', { name }).fill(value);
    }),
  );
  for (const [tab] of tabs)
    for (const [, name] of tabs) await expect(tab.getByRole('slider', { name })).toHaveValue('20');
});

test('a damaged or newer profile is set aside unchanged, and reported', async ({ page }) => {
  await page.goto('/#/settings');
  await control(page, 'Export').waitFor();
  for (const [text, reason] of [
    ['{"format":1,"sett', 'damaged'],
    ['{"format":2}', 'newer Cardwright'],
  ]) {
    await page.evaluate(async (stored) => {
      const opening = indexedDB.open('cardwright-profile');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction('profile', 'readwrite');
      transaction.objectStore('profile').put(stored, 'current');
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    }, text);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(reason);
    expect(await readFile(await downloaded(page, 'Download it'), 'utf8')).toBe(text);
    await press(page, 'OK');
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await expect(page.getByRole('list', { name: 'Profiles set aside' }).getByRole('listitem')).toHaveCount(2);
});

test('what full storage refused is saved once there is room', async ({ page }) => {
  await page.goto('/#/settings');
  await control(page, 'Export').waitFor();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.getByRole('radio', { name: 'Slow' }).check();
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  await page.getByLabel('Reduce motion').check();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Slow' })).toBeChecked();
});

test('a replay opens from the history and from its file after the game has changed', async ({ page, design }) => {
  const sheets = (...names: string[]) =>
    duelSheets({ 'quick rounds': 1, 'deck size': 2, 'hand size': 1 }, [
      ['name', 'power'],
      ...names.map((name, at) => [name, 5 - at]),
    ]);
  await page.goto(await design(sheets('Ant', 'Bee')));
  await startMatch(page, { game: 'Mine' });
  await setPace(page, 'Instant');
  await playRound(page);
  await design(sheets('Wasp', 'Bee'));
  await press(page, 'Menu', 'Play', 'Quick');
  await expect(page.getByText('"Ant" is no longer in Quick.')).toBeVisible();
  await press(page, 'Back', 'Back', 'History', 'Watch');
  const story = async () => (await announced(page)).join(' ');
  await expect.poll(story).toContain('you play Ant');
  const file = await downloaded(page, 'Save file');
  await press(page, 'Back');
  await chooseFile(page, 'Open a replay file', file);
  await expect.poll(story).toContain('you play Ant');
});

test("the profile's screens pass axe and fit every size", async ({ page }) => {
  async function inspect(screen: string, landmark: string) {
    await control(page, landmark).first().waitFor();
    await expectAccessible(page, screen);
    await expectToFit(page, screen);
  }
  await page.goto('/#/games/fantasy/history');
  await inspect('empty history', 'Play a match');
  await press(page, 'Back', 'Settings');
  await page.getByRole('radio', { name: 'Fast' }).check();
  await importFile(page, GOLDEN);
  await inspect('settings', 'Download');
  await page.goto(GALLERY);
  await inspect('gallery', 'Reset my record');
  await page.getByLabel('Find a card').fill('wolf');
  await expect(page.locator('li:has([role=img][aria-label^="Wolf"]) .card-modes')).toContainText([
    /Classic/,
    /Adventure/,
  ]);
  await press(page, 'Back', 'History');
  await inspect('history', 'Watch');
  await expect(page.getByText(/^(Classic|Quick), \d+ rounds?\./).first()).toBeVisible();
  await page.goto('/#/games/fantasy/deck?mode=classic');
  await press(page, 'My decks');
  await inspect('saved decks', 'Use');
  await press(page, 'Use', 'Pick for me', 'Save deck');
  await inspect('saving a deck', 'Cancel');
});
