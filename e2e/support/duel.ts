import type { Locator, Page } from '@playwright/test';
import type { Sheets } from './app.ts';
import { isMyMove } from './play.ts';

export function hand(page: Page): Locator {
  return page.getByRole('list', { name: 'Your hand' }).getByRole('button');
}

export function stats(page: Page): Locator {
  return page.getByRole('list', { name: /^Stats of/ }).getByRole('button');
}

/** Plays the first card for its first stat by number keys, and waits for the next move or the result. */
export async function playRound(page: Page): Promise<boolean> {
  await hand(page).first().focus();
  await page.keyboard.type('11');
  return isMyMove(page);
}

/** A designer's duel, called Mine. */
export function duelSheets(settings: Record<string, string | number>, cards: Sheets[string]): Sheets {
  return {
    settings: [['setting', 'value'], ...Object.entries({ ruleset: 'fantasy', title: 'Mine', ...settings })],
    cards,
  };
}
