import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';

/** Opens a file as a double click would. The list that it gives gains each other request, and each logged error. */
export async function openOffline(page: Page, file: string): Promise<string[]> {
  const { href } = pathToFileURL(file);
  const strays: string[] = [];
  page.on('request', (request) => {
    if (request.url() !== href && !/^(blob|data):/.test(request.url())) strays.push(request.url());
  });
  page.on('console', (message) => {
    if (message.type() === 'error') strays.push(message.text());
  });
  await page.context().setOffline(true);
  await page.goto(href);
  return strays;
}
