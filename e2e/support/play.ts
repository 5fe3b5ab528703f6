import { expect, type Locator, type Page } from '@playwright/test';

/** A button, or a link that looks like one, by the start of its name. `Play` does not mean Play with a friend. */
export function control(page: Page, name: string): Locator {
  const named = { name: new RegExp(`^${name}\\b(?! with a friend)`) };
  return page.getByRole('button', named).or(page.getByRole('link', named));
}

export async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await control(page, name).click();
}

export async function setPace(page: Page, pace: string): Promise<void> {
  await press(page, 'Pace');
  await page.getByRole('radio', { name: pace }).check();
  await press(page, 'Close');
}

/** From the home screen to a match with a deck picked for the player. */
export async function startMatch(page: Page, { game = 'Card Fantasy', mode = 'Quick', bot = 'Easy' } = {}) {
  await press(page, game, 'Play', mode, 'Pick for me', 'Next', bot);
  await isMyMove(page);
}

/** Waits until the player may move (true) or the result is up (false). */
export async function isMyMove(page: Page): Promise<boolean> {
  const screen = await page.waitForFunction(
    () => document.querySelector('[data-activity=choosing], .result')?.className,
  );
  if ((await screen.jsonValue()) !== 'result') return true;
  // An assertion is what lets the page's handler close any unlock screen.
  await expect(page.locator('.result')).toBeVisible();
  return false;
}

/** Presses Tab until the focus is on the control. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

/** The sentences that a screen reader has been given. */
export function announced(page: Page): Promise<string[]> {
  return page.getByRole('log').locator('p').allTextContents();
}
