import { expect, test } from './support/app.ts';
import { duelSheets, hand, playRound, stats } from './support/duel.ts';
import { expectAccessible, expectToFit } from './support/inspect.ts';
import { control, press, setPace, startMatch } from './support/play.ts';

test('names that look like markup stay text', async ({ page, design }) => {
  const names = ['<img src=x class=injected>', '</text></svg><b class="injected">', '"><a class=injected>&amp; #?'];
  const settings = { title: 'Mine <i class=injected>', description: names[0], 'deck size': 3, 'hand size': 2 };
  const cards = [['name', '<u class=injected>', 'flavor'], ...names.map((name, at) => [name, at + 1, name])];
  const environments = [['name'], [names[1]]];
  await page.goto(await design({ ...duelSheets(settings, cards), environments }));
  await expect(page.getByRole('heading', { name: settings.title })).toBeVisible();
  await expect(page.locator('.injected')).toHaveCount(0);
  await startMatch(page, { game: 'Mine' });
  await setPace(page, 'Instant');
  for (const _ of names) await playRound(page);
  await hand(page).first().click();
  await expect(stats(page)).toHaveCount(1);
  await press(page, 'Log');
  for (const name of names) await expect(page.getByRole('dialog')).toContainText(`you play ${name} for`);
  await expect(page.locator('.injected')).toHaveCount(0);
});

test('thousands of cards, twelve stats and a big hand stay usable', async ({ page, design }) => {
  const columns = 'speed strength durability intelligence mana weight charm luck height cunning age reach'.split(' ');
  const rows = Array.from({ length: 3000 }, (_, at) => [
    `Beast ${at}`,
    ...columns.map((_, by) => (at * 37 + by * 91) % 200),
  ]);
  const settings = { 'deck size': 20, 'hand size': 6, rounds: 40, stats: columns.join('|') };
  await page.goto(await design(duelSheets(settings, [['name', ...columns], ...rows])));
  await press(page, 'Mine', 'Play', 'Classic', 'More cards');
  await expect(page.getByText('Page 2 of 125')).toBeVisible();
  // The keys go on from the top of the new page, and down keeps to its column.
  const pool = page.getByRole('list', { name: 'Cards' }).getByRole('button');
  await page.keyboard.press('Tab');
  await expect(pool.first()).toBeFocused();
  await page.keyboard.press('ArrowDown');
  const columnOf = (button: Element) => (button.parentElement as HTMLElement).offsetLeft;
  await expect(pool.first()).not.toBeFocused();
  expect(await page.locator(':focus').evaluate(columnOf)).toBe(await pool.first().evaluate(columnOf));
  await page.getByRole('searchbox').fill('beast 2999');
  await press(page, 'Beast 2999', 'Pick for me');
  await expect(control(page, 'Beast 2999')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page, 'deck');
  await expectToFit(page, 'deck');
  await press(page, 'Next', 'Hard');
  await setPace(page, 'Instant');
  await playRound(page);
  await hand(page).last().click();
  await expect(stats(page)).toHaveCount(12);
  await expectToFit(page, 'choosing a stat');
  await press(page, 'Concede', 'Yes, concede', 'Menu', 'Gallery');
  await page.getByRole('searchbox').fill('beast 2999');
  await expect(page.getByRole('list', { name: 'Cards' }).getByRole('listitem')).toContainText('In a deck1');
});

test('a saved sheet changes the next match, but not the one in progress', async ({ page, design }) => {
  const sheets = (ant: number, bee: number) =>
    duelSheets({ 'quick rounds': 1, 'deck size': 2, 'hand size': 1 }, [
      ['name', 'power'],
      ['Ant', ant],
      ['Bee', bee],
    ]);
  await page.goto(await design(sheets(5, 4)));
  // The only deal that can be won opens with Ant against Bee.
  await startMatch(page, { game: 'Mine' });
  await setPace(page, 'Instant');
  await design(sheets(77, 76));
  await page.reload();
  await expect(hand(page)).toHaveAccessibleName('Ant. Power 5');
  await playRound(page);
  await expect(page.getByRole('heading')).toHaveText('You won!');
  await expectAccessible(page, 'victory');
  await press(page, 'Play again');
  await expect(hand(page)).toHaveAccessibleName('Ant. Power 77');

  await playRound(page);
  await design(sheets(1, 1));
  await press(page, 'Play again');
  await expect(page.getByRole('dialog', { name: 'The match could not start' })).toContainText('Pick other cards');
});
