import type { Locator, Page } from '@playwright/test';
import type { Sheets } from './app.ts';
import { isMyMove, press, setPace } from './play.ts';

export function pieces(page: Page, list: 'Your hand' | 'Your monsters' | 'Their monsters'): Locator {
  return page.getByRole('list', { name: list }).getByRole('button');
}

/** A designer's Skirmish, called Mine. Cards and abilities are lines of comma-separated cells. */
export function skirmishSheets(
  settings: Record<string, string | number>,
  cards: string[],
  abilities: string[],
): Sheets {
  const rows = (...lines: string[]): string[][] => lines.map((line) => line.split(','));
  return {
    settings: [['setting', 'value'], ...Object.entries({ ruleset: 'skirmish', title: 'Mine', ...settings })],
    cards: rows('name,type,cost,attack,defense,copies,keywords,abilities', ...cards),
    abilities: rows('id,trigger,effect,values,location,position,modifiers', ...abilities),
  };
}

/** From the home screen, by way of these buttons, to the first move at that pace. */
export async function sitDown(page: Page, url: string, buttons: string[], pace = 'Instant'): Promise<void> {
  await page.goto(url);
  await press(page, ...buttons, 'Hard');
  await setPace(page, pace);
  await isMyMove(page);
}

/** Presses the piece, and waits for the next move. */
export async function use(page: Page, piece: Locator): Promise<boolean> {
  await piece.first().click();
  return isMyMove(page);
}
