import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { hand, playRound } from './support/duel.ts';
import { expectAccessible, expectToFit } from './support/inspect.ts';
import { announced, control, isMyMove, press, setPace, startMatch } from './support/play.ts';

async function position(page: Page) {
  await isMyMove(page);
  const cards = await hand(page).evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));
  return { cards, log: await announced(page), score: await page.getByRole('region', { name: 'Score' }).innerText() };
}

test('a match survives a reload and another tab, and a stale tab cannot take a move back', async ({
  page,
  context,
}) => {
  await page.goto('/');
  await startMatch(page, { mode: 'Classic' });
  await setPace(page, 'Instant');
  await playRound(page);
  await playRound(page);
  const before = await position(page);
  expect(before.score).toContain('Round 3 of 13');
  await page.reload();
  expect(await position(page)).toEqual(before);

  const other = await context.newPage();
  await other.goto('/');
  await press(other, 'Card Fantasy', 'Continue');
  expect(await position(other)).toEqual(before);
  await playRound(other);
  const after = await position(other);
  await other.close();

  await hand(page).first().focus();
  await page.keyboard.type('22');
  await page.getByRole('dialog').waitFor();
  await expectAccessible(page, 'a match that has moved on');
  await expectToFit(page, 'a match that has moved on');
  await press(page, 'Catch up');
  await expect.poll(() => position(page)).toEqual(after);
});

test('conceding, or starting afresh, asks first', async ({ page }) => {
  await page.goto('/');
  await startMatch(page);
  const dealt = await position(page);
  await press(page, 'Concede', 'Keep playing');
  await expect(control(page, 'Concede')).toBeFocused();
  await press(page, 'Menu', 'New match', 'Quick', 'Pick for me', 'Next', 'Hard', 'Keep it');
  // The replay's file would give away the deal.
  await page.goto('/#/games/fantasy/replay');
  expect(await position(page)).toEqual(dealt);

  await press(page, 'Concede', 'Yes, concede');
  await expect(page.getByRole('heading', { name: 'You lost' })).toBeVisible();
  await page.reload();
  await press(page, 'Menu');
  await expect(page.getByRole('navigation').getByRole('link').first()).toHaveText('Play');
});

test('with storage blocked, play goes on and the player is told', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('/');
  await startMatch(page);
  await setPace(page, 'Instant');
  expect(await playRound(page)).toBe(true);
  await expect(page.getByRole('alert')).toContainText('full or blocked');
});
