import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from '@playwright/test';
import { storeProfile } from '../../e2e/support/profile.ts';
import { serveBuilt } from '../../e2e/support/serve.ts';
import config from '../../playwright.config.ts';

const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1366, height: 768 };

/**
 * Serves the built app, and lends `use` a browser and the app's address. The variable `BUILD` may name the folder of
 * another build. With no `games`, it serves the bundled ones.
 */
export async function withBrowser<Found>(
  use: (chrome: Browser, url: string) => Promise<Found>,
  games: string[] = [],
): Promise<Found> {
  const server = await serveBuilt(games, [], process.env.BUILD);
  try {
    const chrome = await chromium.launch(config.use?.launchOptions);
    return await use(chrome, server.url).finally(() => chrome.close());
  } finally {
    await server.stop();
  }
}

/** Lends `use` a probed page at that address, in a browser that has nothing stored but the profile. */
export async function visit<Found>(
  chrome: Browser,
  url: string,
  profile: string | undefined,
  use: (page: Page) => Promise<Found>,
): Promise<Found> {
  const page = await chrome.newPage({ viewport: PHONE });
  page.setDefaultTimeout(10_000);
  await page.addInitScript({ path: fileURLToPath(new URL('probe.js', import.meta.url)) });
  await page.goto(url);
  await page.locator('h1').waitFor();
  if (profile !== undefined) {
    await page.evaluate(storeProfile, profile);
    await page.reload();
  }
  return use(page).finally(() => page.close());
}
