import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { press } from './play.ts';
import { type Served, serveBuilt } from './serve.ts';

export { expect };

/** The browser maps it to this computer, but treats it as any other on a network: the page is no secure context. */
const HOST = 'cards.test';

interface Home {
  /** The server's address as a friend types it. */
  readonly url: string;
  stop(): Promise<unknown>;
  /** Again, at the same address and with the same rooms. */
  start(): Promise<void>;
}

interface Fixtures {
  home: Home;
  /** Opens an address of the app on a new device, which has a profile of its own. An error in it fails the test. */
  device(link?: string): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  home: async ({ browserName: _ }, use, { outputDir }) => {
    const flags = ['--data', join(outputDir, 'rooms'), '--public-url', `http://${HOST}`];
    let served: Served = await serveBuilt([], flags);
    const { port } = new URL(served.url);
    await use({
      url: `http://${HOST}:${port}/`,
      stop: () => served.stop(),
      async start() {
        served = await serveBuilt([], [...flags, '--port', port]);
      },
    });
    await served.stop();
  },
  device: async ({ browser, home }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async (link = '') => {
      const page = await browser.newPage();
      pages.push(page);
      page.on('pageerror', (error) => errors.push(error.message));
      await page.addLocatorHandler(page.locator('dialog:has(.unlock)'), () => page.keyboard.press('Escape'));
      await page.goto(new URL(link, home.url).href);
      return page;
    });
    for (const page of pages) await page.close();
    expect(errors).toEqual([]);
  },
});

export async function giveName(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
}

/** The code that an invitation shows, with its space. */
export function shownCode(page: Page): Promise<string> {
  return page.locator('.invite-code').innerText();
}

/** From the home screen. */
export async function joinWithCode(page: Page, code: string): Promise<void> {
  await press(page, 'Join with a code');
  await page.getByLabel('Your friend’s code').fill(code);
  await page.keyboard.press('Enter');
}
