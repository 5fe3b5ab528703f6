import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { press } from '../../e2e/support/play.ts';
import { chooseFiles, preview, upload, verdict } from '../../e2e/support/studio.ts';
import { LAPTOP } from './launch.ts';
import { lengthened } from './many-cards.ts';

export const CARDS = 5000;
const EDITS = 9;
const PAUSE_MS = 700;

/** The example game, with its cards repeated under new ids and names. */
function longGame(): ReturnType<typeof upload>[] {
  const read = (name: string): string =>
    readFileSync(new URL(`../../examples/mana-duel/${name}`, import.meta.url), 'utf8');
  const others = ['settings.csv', 'abilities.csv', 'decks.csv'].map((name) => upload(name, read(name)));
  return [
    upload(
      'cards.csv',
      lengthened(read('cards.csv'), () => CARDS),
    ),
    ...others,
  ];
}

/** Milliseconds from a key to the paint of the card that it changes, for each way of changing one. */
export async function timeEdits(page: Page): Promise<Map<string, number[]>> {
  await page.setViewportSize(LAPTOP);
  await press(page, 'Studio');
  await chooseFiles(page, ...longGame());
  await verdict(page).getByText('No problems').waitFor();
  await page.getByRole('gridcell').nth(2).click();
  await page.keyboard.press('Control+ArrowDown');
  await preview(page).waitFor();

  const timings = new Map<string, number[]>();
  async function time(name: string, key: string, shows: string): Promise<void> {
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate(`probe.expect(${JSON.stringify(`.card-preview ${shows}`)}, 'keydown')`);
    await page.keyboard.press(key);
    timings.set(name, [...(timings.get(name) ?? []), await page.evaluate<number>('probe.shown')]);
  }
  for (let edit = 1; edit <= EDITS; edit++) {
    const named = `[aria-label^="${edit}. "]`;
    await time('Type over a cell', String(edit), named);
    await time('Type on', 'x', `[aria-label^="${edit}x. "]`);
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowLeft');
    await time('Undo', 'Control+z', `[role=img]:not([aria-label^="${edit}x. "])`);
    await time('Redo', 'Control+y', `[aria-label^="${edit}x. "]`);
    await time('Go to another card', 'ArrowUp', `[role=img]:not([aria-label^="${edit}x. "])`);
  }
  return timings;
}
