import { expect, test } from './support/app.ts';
import { expectAccessible, expectToFit, paint } from './support/inspect.ts';
import { announced, isMyMove, press, setPace } from './support/play.ts';

test('Trumps shows every digit, and plays to a result by keyboard', async ({ page, design }) => {
  const settings = { ruleset: 'fantasy', title: 'Lands', rule: 'trumps', 'lower is better': 'rain', 'round limit': 30 };
  const rows = Array.from({ length: 60 }, (_, at) => [`Land ${at}`, 1_412_345_678, at + 0.25, at % 7, -at]);
  const cards = [['name', 'People', 'Rain', 'Rivers', 'Coldest night'], ...rows];
  await page.goto(await design({ settings: [['setting', 'value'], ...Object.entries(settings)], cards }));
  await press(page, 'Lands', 'Play', 'Easy');
  await setPace(page, 'Instant');
  await isMyMove(page);
  await expect(page.getByRole('button', { name: /^People/ })).toContainText('1,412,345,678');
  await expect(page.getByRole('button', { name: /^Rain/ })).toContainText('lower wins');
  await expectAccessible(page, 'trumps');
  await expectToFit(page, 'trumps');
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(page.getByText('Your call')).toBeInViewport({ ratio: 1 });
  await press(page, 'Rules');
  await expectAccessible(page, 'the rules of Trumps');
  await expectToFit(page, 'the rules of Trumps');
  await press(page, 'Close');

  await setPace(page, 'Slow');
  await press(page, 'People');
  await expect(page.getByRole('button', { name: /^People.*theirs 1,412,345,678/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Score' })).toContainText(/Pot [1-9]/);
  expect((await announced(page)).join(' ')).toContain('Both cards go to the pot');

  await setPace(page, 'Instant');
  await paint(page, false);
  while (await isMyMove(page)) await page.keyboard.press('2');
  await expect(page.getByRole('list', { name: 'Final score' })).toBeVisible();
});
