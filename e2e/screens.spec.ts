import { gzipSync } from 'node:zlib';
import { expect, test } from './support/app.ts';
import { hand, playRound } from './support/duel.ts';
import { expectAccessible, expectToFit } from './support/inspect.ts';
import { control, isMyMove, press, setPace } from './support/play.ts';

test('every screen passes axe and fits every size', async ({ page }) => {
  test.slow();
  async function inspect(screen: string, landmark: string) {
    await control(page, landmark).waitFor();
    await expectAccessible(page, screen);
    await expectToFit(page, screen);
  }
  async function visit(opener: string, closer: string) {
    await press(page, opener);
    await inspect(opener, closer);
    await press(page, closer);
  }

  await page.goto('/#/games/missing');
  await inspect('failure', 'Try again');
  await press(page, 'Back');
  await inspect('home', 'Card Fantasy');
  await page.setViewportSize({ width: 1366, height: 768 });
  for (const name of ['Trophy Room', 'Settings']) await expect(control(page, name)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 800, height: 800 });
  await press(page, 'Card Fantasy');
  await inspect('menu', 'How to play');
  await visit('How to play', 'Back');
  await press(page, 'Play');
  await inspect('mode', 'Classic');
  await press(page, 'Classic', 'Pick for me');
  await inspect('deck', 'Next');
  await press(page, 'Next');
  await inspect('difficulty', 'Medium');
  await press(page, 'Medium');
  await isMyMove(page);
  await inspect('first round', 'Concede');
  await setPace(page, 'Instant');
  for (let round = 0; round < 6; round++) await playRound(page);
  await inspect('later round', 'Concede');
  await hand(page).first().click();
  await inspect('choosing a stat', 'Put card back');
  await press(page, 'Put card back');
  for (const dialog of ['Log', 'Pace', 'They played']) await visit(dialog, 'Close');
  await visit('Concede', 'Keep playing');
  while (await playRound(page));
  await inspect('result', 'Play again');
  await press(page, 'Replay', 'Next', 'Next');
  await inspect('replay', 'Previous');
});

test('the first screen needs at most 150 KB of gzipped script', async ({ page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto('/');
  await control(page, 'Card Fantasy').waitFor();
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(150_000);
});
