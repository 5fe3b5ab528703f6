import { type Browser, chromium } from '@playwright/test';
import { serveBuilt } from '../../e2e/support/serve.ts';
import config from '../../playwright.config.ts';

/** Serves the built app, and lends `use` a browser and the app's address. */
export async function withBrowser(use: (chrome: Browser, url: string) => Promise<void>): Promise<void> {
  const server = await serveBuilt([]);
  try {
    const chrome = await chromium.launch(config.use?.launchOptions);
    await use(chrome, server.url).finally(() => chrome.close());
  } finally {
    await server.stop();
  }
}
