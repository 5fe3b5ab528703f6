import type { Locator, Page } from '@playwright/test';
import { expect } from './app.ts';
import { paint } from './inspect.ts';
import { press, setPace } from './play.ts';

type Halt = 'move' | 'fallen' | 'result';

export function pieces(page: Page, list: string): Locator {
  return page.getByRole('list', { name: list }).getByRole('button');
}

/** From a game's menu to the first move of a duel, which then goes at that pace. */
export async function startDuel(page: Page, seating: string, pace = 'Instant'): Promise<void> {
  await press(page, 'Play', 'Custom duel');
  await page.getByRole('radio', { name: seating }).check();
  await press(page, 'Start the duel');
  await setPace(page, pace);
  await nextHalt(page);
}

/** Waits until the player may move, is asked what to do after their defeat, or has the result. */
export async function nextHalt(page: Page): Promise<Halt> {
  const halt = await page.waitForFunction(() => {
    if (document.querySelector('.result')) return 'result';
    if (document.querySelector('.controls dialog[open]')) return 'fallen';
    return document.querySelector('[data-activity=choosing]') && 'move';
  });
  return (await halt.jsonValue()) as Halt;
}

/** The first of these on the table is the next thing to press. */
const NEXT = [
  'dialog[open] .picks button',
  '[data-light=target]',
  '.deeds > .primary',
  '[data-draggable] [data-light=ready]',
  '.deeds > button',
];

/** Runs in the page. Gives the middle of the first element that one of the selectors finds. */
function middleOf(selectors: string[]): [x: number, y: number] {
  const element = selectors.map((selector) => document.querySelector(selector)).find(Boolean) as Element;
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Presses the next lit thing by mouse: so it plays every card that it can, and then ends the turn. */
export async function playOn(page: Page): Promise<Halt> {
  await page.mouse.click(...(await page.evaluate(middleOf, NEXT)));
  return nextHalt(page);
}

/** Plays until the result is up. A player whose base falls first leaves the rest to the computers. */
export async function playToEnd(page: Page): Promise<void> {
  const painted = await paint(page, false);
  let halt = await nextHalt(page);
  while (halt === 'move') halt = await playOn(page);
  if (halt === 'fallen') await page.getByRole('button', { name: 'Leave' }).click();
  // An assertion is what lets the page's handler close any unlock screen.
  await expect(page.locator('.result')).toBeVisible();
  await paint(page, painted);
}
