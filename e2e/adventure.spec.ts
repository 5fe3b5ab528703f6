import { expect, test } from './support/app.ts';
import { hand, playRound } from './support/duel.ts';
import { expectAccessible, expectToFit } from './support/inspect.ts';
import { announced, isMyMove, press, setPace } from './support/play.ts';

test('a whole Adventure match shows its sums, abilities and environments, and fits', async ({ page }) => {
  test.slow();
  async function inspect(screen: string) {
    await expectAccessible(page, screen);
    await expectToFit(page, screen);
  }
  await page.goto('/');
  await press(page, 'Card Fantasy', 'Play', 'Adventure', 'Bat', 'Cannoneer', 'Dragon', 'Phoenix', 'Rat', 'Mimic');
  await expect(page.locator('.card-rules').first()).toContainText('If the environment is');
  await expectToFit(page, 'the Adventure deck');
  await press(page, 'Next', 'Easy');
  await isMyMove(page);
  await setPace(page, 'Instant');

  const foretold = await page.locator('.forecast b').innerText();
  for (const when of ['In 3 rounds', 'In 2 rounds', 'Next round']) {
    await expect(page.locator('.forecast')).toContainText(`${when}: ${foretold}`);
    await playRound(page);
    const [mine, theirs, myOther, theirOther, ...totals] = (await page.locator('.tally b').allInnerTexts()).map(Number);
    expect(totals).toEqual([mine + myOther, theirs + theirOther]);
    expect((await announced(page)).findLast((line) => / (beats|equals) /.test(line))).toContain(`'s ${totals[0]} (`);
  }
  await expect(page.locator('.environment strong')).toHaveText(foretold);
  await inspect('an Adventure round');
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.getByRole('button', { name: /^Your queue/ })).toBeInViewport({ ratio: 1 });

  await press(page, 'They played Rounds away');
  await expect(page.getByRole('dialog').locator('li strong')).toHaveText([/Away for 3/, /Away for 2/, /Away for 1/]);
  await press(page, 'Close', 'Recap');
  await expect(page.getByRole('dialog')).toContainText('Round 3: you play');
  await inspect('recap');
  await press(page, 'Close');
  await hand(page).first().click();
  expect(await hand(page).first().getAttribute('aria-label')).toContain(await page.locator('.reason').innerText());
  await inspect('reading an ability');
  await press(page, 'Put card back');

  let rounds = 4;
  const reasons = [];
  for (; await playRound(page); rounds++) reasons.push(await page.locator('.reason').innerText());
  expect(rounds).toBe(15);
  expect(reasons).toContainEqual(expect.stringMatching(/^They score.*By ability: .*You gain 1 point/));
  await expect(page.getByRole('list', { name: 'Final score' })).toBeVisible();
  await expect(page.getByText(/Last play/)).toContainText(/ (beats|equals) /);
});
