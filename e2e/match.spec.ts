import { execFileSync } from 'node:child_process';
import { BOT_NAMES } from '../src/bots/bots.ts';
import { capitalise } from '../src/core/words.ts';
import { expect, test } from './support/app.ts';
import { hand, playRound, stats } from './support/duel.ts';
import { announced, control, isMyMove, press, setPace, startMatch, tabTo } from './support/play.ts';

const RESULT = /^(You won!|You lost|It’s a draw)$/;

test('a whole match by mouse, its replay, and the file that the command opens', async ({ page }) => {
  await page.goto('/');
  await press(page, 'Card Fantasy', 'Play', 'Classic');
  const cards = page.getByRole('list', { name: 'Cards' }).getByRole('button');
  await expect(control(page, 'Next')).toBeDisabled();
  await expect(control(page, 'Next')).toHaveAccessibleDescription('0 of 6 Choose 6 cards.');
  for (let card = 0; card < 7; card++) await cards.nth(card).click();
  await expect(control(page, 'Next')).toHaveAccessibleDescription('7 of 6 1 card too many.');
  await cards.first().click();
  await press(page, 'Next');
  await page.goBack();
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(6);
  await press(page, 'Next', 'Medium');
  await setPace(page, 'Instant');

  const points = [0, 0];
  for (let round = 1; round <= 13; round++) {
    await expect(page.getByText(`Round ${round} of 13`)).toBeVisible();
    await hand(page)
      .nth(round % 3)
      .click();
    await stats(page)
      .nth(round % 5)
      .click();
    const more = await isMyMove(page);
    const reason = await page.locator(more ? '.reason' : '.result p').innerText();
    if (reason.includes(': you score')) points[0]++;
    if (reason.includes(': your opponent scores')) points[1]++;
  }
  const verdict = ['You lost', 'It’s a draw', 'You won!'][Math.sign(points[0] - points[1]) + 1];
  await expect(page.getByRole('heading', { name: verdict })).toBeFocused();
  await expect(page.locator('.final-score li')).toHaveText([`You ${points[0]}`, `Medium bot ${points[1]}`]);

  await press(page, 'Replay', 'Pause');
  const before = await announced(page);
  await press(page, 'Next');
  expect(await announced(page)).toHaveLength(before.length + 1);
  await press(page, 'Previous');
  expect(await announced(page)).toEqual(before);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save file')]);
  const printed = execFileSync(process.execPath, ['dist/cli.js', 'replay', await download.path()], {
    encoding: 'utf8',
  });
  expect(printed).toContain(`${Math.max(...points)} to ${Math.min(...points)}`);

  await press(page, 'Back', 'Play again');
  await expect(page.getByText('Round 1 of 13')).toBeVisible();
});

test.describe('with animations', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a whole match by keyboard alone', async ({ page }) => {
    await page.goto('/');
    for (const name of ['Card Fantasy', 'Play', 'Quick', 'Pick for me', 'Next', 'Hard']) {
      await tabTo(page, control(page, name));
      await page.keyboard.press('Enter');
    }
    await isMyMove(page);
    await expect(hand(page).first()).toBeFocused();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect(stats(page).first()).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(hand(page).nth(1)).toBeFocused();
    await control(page, 'Pace').press('Enter');
    await expect(page.getByRole('radio', { name: 'Normal' })).toBeFocused();
    for (const key of ['Escape', '1', 'Escape']) await page.keyboard.press(key);

    do {
      for (const key of ['Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
      await expect(page.locator('.clash:is([data-phase=revealed], [data-phase=contest])')).toBeVisible();
      await page.keyboard.press('Escape');
    } while (await isMyMove(page));
    await expect(page.getByRole('heading', { name: RESULT })).toBeFocused();
    await tabTo(page, control(page, 'Menu'));
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { name: 'Card Fantasy' })).toBeFocused();
  });
});

for (const bot of BOT_NAMES.filter((name) => name !== 'random').map(capitalise)) {
  test(`a match against ${bot} reaches a result`, async ({ page }) => {
    await page.goto('/');
    await startMatch(page, { bot });
    await setPace(page, 'Instant');
    while (await playRound(page));
    await expect(page.getByRole('heading')).toHaveText(RESULT);
    await expect(page.getByRole('list', { name: 'Final score' })).toContainText(`${bot} bot`);
  });
}
