import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { press } from './play.ts';

export interface Upload {
  readonly name: string;
  readonly mimeType: string;
  readonly buffer: Buffer;
}

/** For what waits on a worker, which may have thousands of matches to play. */
export const SLOW = { timeout: 60_000 };

export function upload(name: string, content: string | Buffer): Upload {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
}

/** The line that counts the game's problems. */
export const verdict = (page: Page): Locator => page.getByRole('region', { name: 'Problems' }).getByRole('status');

export const preview = (page: Page): Locator => page.getByRole('region', { name: 'Preview' }).getByRole('img');

/** The first cell on the screen with this text. */
export const cell = (page: Page, text: string): Locator =>
  page.getByRole('gridcell', { name: text, exact: true }).first();

/** From any screen to the Design tab of a new copy of a bundled game. */
export async function copyGame(page: Page, title: string): Promise<void> {
  await page.goto('/#/studio');
  await press(page, `Copy ${title}`);
  await expect(verdict(page)).toHaveText('No problems', SLOW);
}

/** From the Studio's first screen. */
export async function chooseFiles(page: Page, ...files: Upload[]): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Choose files')]);
  await chooser.setFiles(files);
}

export async function addCard(page: Page, name: string): Promise<void> {
  await press(page, 'Add card');
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.insertText(name);
  await page.keyboard.press('Enter');
}

/** `kind` is the start of a choice in the Export dialog. */
export async function exportAs(page: Page, kind: string): Promise<Upload> {
  await press(page, 'Export');
  await page.getByRole('radio', { name: kind }).check();
  return downloadBy(page, 'Download');
}

export async function downloadBy(page: Page, button: string): Promise<Upload> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return upload(download.suggestedFilename(), await readFile(await download.path()));
}

/** From any tab of a project: starts to measure every card. `precision` is the start of its choice's name. */
export async function measureAll(page: Page, precision: string, seed: string): Promise<void> {
  await press(page, 'Balance');
  await page.getByText('Each figure will be').waitFor(SLOW);
  await page.getByRole('combobox', { name: 'Cards' }).selectOption('all');
  await page.getByRole('radio', { name: precision }).check();
  if (!(await page.getByLabel('Seed').isVisible())) await page.getByText('More choices').click();
  await page.getByLabel('Seed').fill(seed);
  await press(page, 'Measure \\d+ cards');
}
