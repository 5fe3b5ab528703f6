import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { expectToFitPhones, inspect } from './support/inspect.ts';
import { control, isMyMove, press, setPace } from './support/play.ts';

const stepsOf = (game: string, at: number) =>
  JSON.parse(readFileSync(`games/${game}/tutorial.json`, 'utf8')).tutorials[at].steps;
const coach = (page: Page) => page.getByRole('region', { name: 'Tutorial' });

// The smallest screen hides the most, so it is where a frame would go missing.
test.use({ viewport: { width: 360, height: 640 } });

/** Waits for each step, looks for its frame, and lets `act` press things until the step is over. */
async function follow(page: Page, steps: { show?: string }[], act: (step: number) => Promise<void>) {
  for (const [at, { show }] of steps.entries()) {
    const title = `Step ${at + 1} of ${steps.length}`;
    await coach(page).getByText(title).waitFor();
    expect(await page.locator('[data-spotlight]:visible').count(), title).toBe(show ? 1 : 0);
    await act(at + 1);
    if (await coach(page).getByText(title).isVisible()) await act(0);
  }
  await expect(page.getByRole('heading', { name: 'Tutorial complete!' })).toBeFocused();
}

/** The stored profile, less what a tutorial may change. */
async function records(page: Page) {
  await press(page, 'Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  const { games, latest, history, sources } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  await press(page, 'Back');
  return { games, latest, history, sources };
}

test("Card Fantasy's tutorials, by keyboard, leave a match in progress and the statistics alone", async ({ page }) => {
  await page.goto('/#/games/fantasy');
  await press(page, 'Play', 'Quick', 'Pick for me', 'Next', 'Easy');
  await isMyMove(page);
  await setPace(page, 'Instant');
  await press(page, 'Rules');
  await expect(page.getByRole('dialog')).toContainText('Most points after 7 rounds');
  await press(page, 'Close', 'Menu');
  const before = await records(page);
  expect(before.latest.fantasy.state).toBe('playing');

  await control(page, 'Teach me').press('Enter');
  await follow(page, stepsOf('fantasy', 0), async (step) => {
    if (step === 3) {
      await page.getByRole('button', { name: /^Wolf/ }).press('Enter');
      await expect(coach(page).getByRole('alert')).toContainText('No harm done');
      await page.getByRole('button', { name: /^Rat/ }).focus();
    }
    if (step === 10) await inspect(page, 'a Card Fantasy step');
    await page.keyboard.press('Enter');
  });
  await expect(page.getByRole('list', { name: 'Trophies earned' })).toContainText('New trophy');
  await inspect(page, 'the finish');
  await control(page, 'Next tutorial').press('Enter');
  await follow(page, stepsOf('fantasy', 1), () => page.keyboard.press('Enter'));

  await press(page, 'Menu');
  await page.reload();
  expect(await records(page)).toEqual(before);
  await control(page, 'Continue').waitFor();
  await expect(control(page, 'Teach me')).toHaveCount(0);
  await press(page, 'Tutorial');
  await expect(page.getByText('Finished')).toHaveCount(2);
  await inspect(page, 'the list of tutorials');
});

test("Skirmish's tutorial can be declined, taken later, stepped back in and finished", async ({ page }) => {
  await page.goto('/#/games/skirmish');
  await press(page, 'No, thanks');
  await expect(control(page, 'Teach me')).toHaveCount(0);
  await press(page, 'Settings');
  await page.getByRole('radio', { name: 'Instant' }).check();
  await press(page, 'Back', 'Tutorial', 'Start');
  const lit = ['.coach .primary', '[data-light=target]', '[data-light=ready]'].map((one) => page.locator(one).first());
  async function pressLit() {
    const counts = await Promise.all(lit.map((one) => one.count()));
    await lit[counts.indexOf(1)].click();
  }
  await follow(page, stepsOf('skirmish', 0), async (step) => {
    if (step === 8) {
      await press(page, 'Back');
      await page.getByRole('button', { name: 'Opponent, 6 health' }).waitFor();
      await pressLit();
      await page.getByRole('button', { name: 'Opponent, 3 health' }).waitFor();
      await inspect(page, 'a Skirmish step');
    }
    // Back at its printed defense, the Ogre has no arrow to say otherwise.
    if (step === 14) await expect(page.locator('.lane.you [data-hurt=true]')).not.toHaveAttribute('data-change');
    await pressLit();
  });
  await press(page, 'Play a real match', 'Easy');
  await page.getByRole('button', { name: 'You, 20 health' }).waitFor();
});

test("Armada's tutorial needs only Enter", async ({ page }) => {
  await page.goto('/#/games/armada');
  await press(page, 'Settings');
  await page.getByRole('radio', { name: 'Instant' }).check();
  await press(page, 'Back');
  await control(page, 'Teach me').press('Enter');
  await follow(page, stepsOf('armada', 0), async (step) => {
    if (step === 14) await expectToFitPhones(page, 'an Armada step');
    await page.keyboard.press('Enter');
  });
  await press(page, 'Play a real match');
  await expect(control(page, 'Start your first duel')).toBeVisible();
});
