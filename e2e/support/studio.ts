import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { press } from './play.ts';

export interface Upload {
  readonly name: string;
  readonly mimeType: string;
  readonly buffer: Buffer;
}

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
  await expect(verdict(page)).toHaveText('No problems');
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
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return upload(download.suggestedFilename(), await readFile(await download.path()));
}
