import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Download, Page } from '@playwright/test';
import { press } from './play.ts';
import { SLOW } from './studio.ts';

/** Makes a Studio project of a folder's files, and opens one of its tabs. */
export async function openFolder(page: Page, url: string, folder: string, tab: string): Promise<void> {
  await page.goto(`${url}#/studio`);
  const files = readdirSync(folder).map((name) => join(folder, name));
  await page.locator('input[type=file]').first().setInputFiles(files);
  await press(page, tab);
}

export async function downloaded(page: Page, timeout: number = SLOW.timeout): Promise<Download> {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout }), press(page, 'Download')]);
  return download;
}
