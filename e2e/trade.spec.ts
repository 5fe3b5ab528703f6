import type { Page } from '@playwright/test';
import { profileText } from '../src/profile/format.ts';
import { NEW_PROFILE } from '../src/profile/profile.ts';
import { expectAccessible, expectToFit } from './support/inspect.ts';
import { expect, giveName, shownCode, test } from './support/online.ts';
import { control, press } from './support/play.ts';
import { storeProfile } from './support/profile.ts';

async function inspect(page: Page, screen: string) {
  await expectAccessible(page, screen);
  await expectToFit(page, screen);
}

async function owning(page: Page, cardwright: Record<number, number>) {
  await page.removeLocatorHandler(page.locator('dialog:has(.unlock)'));
  // Models are slow to draw without a graphics card, and have tests of their own.
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await page.route('**/trophies/*.png', (route) => route.abort());
  await control(page, 'Back').waitFor();
  await page.evaluate(storeProfile, profileText({ ...NEW_PROFILE, trophies: { copies: { cardwright }, deeds: {} } }));
  await page.reload();
  return page;
}

test('two devices trade, and one that was closed collects when it next opens', async ({ device, home }) => {
  const [ana, ben] = await Promise.all([
    owning(await device('#/trade'), { 1: 1, 2: 2, 22: 1 }),
    owning(await device('#/join'), { 3: 2 }),
  ]);
  await press(ana, 'Choose trophies', 'Add one Ember Crown');
  await expect(ana.getByRole('dialog').getByRole('listitem')).toHaveText([/Ember Crown/, /First Off the Ship/]);
  await inspect(ana, 'picker');
  await press(ana, 'Done');
  await giveName(ana, '<b>Ana');
  await press(ana, 'Invite a friend');

  await ben.getByLabel('Your friend’s code').fill(await shownCode(ana));
  await press(ben, 'Join');
  await expect(ben.getByRole('heading', { level: 1 })).toHaveText('Trade with <b>Ana');
  await giveName(ben, 'Ben');
  await press(ben, 'Join the trade');
  await press(ana, 'Confirm the trade', 'Yes, trade');
  await expect(ben.getByRole('status')).toContainText('Ana has confirmed');
  await press(ben, 'Choose trophies', 'Add one Goblin', 'Add one Goblin', 'Done');
  await expect(ana.getByRole('status')).toContainText('Ben offers 2 copies of Goblin’s Purse. An offer has changed.');
  await press(ana, 'Confirm the trade', 'Yes, trade');
  await expect(ben.getByRole('status')).toContainText('Ana has confirmed');
  await inspect(ben, 'both offers');

  await ana.goto('about:blank');
  await press(ben, 'Confirm the trade', 'Yes, trade');
  await expect(ben.getByRole('dialog', { name: 'New trophy!' })).toContainText(/Ember Crown.*your trade with <b>Ana/);
  await ana.goto(home.url);
  await press(ana, 'See the trade');
  await expect(ana.getByRole('dialog')).toContainText('Your first 2 copies');
  await press(ana, 'Continue', 'Trophy Room');
  await expect(ana.locator('a.niche')).toHaveText([/2 copiesFirst Off/, /2 copiesGoblin/, /First Laurels/]);
  await expect(control(ana, 'Trade with a friend')).toHaveAttribute('href', '#/trade');
});
