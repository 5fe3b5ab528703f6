import { execFileSync } from 'node:child_process';
import { expect, test, writeSheets } from './support/app.ts';
import { duelSheets, playRound } from './support/duel.ts';
import { control, isMyMove, press, setPace } from './support/play.ts';
import { openOffline } from './support/share.ts';

const NAMES = ['</script><img src=x class=injected>', '<!--<script>=1+1', 'Łucja $& {{games}}'];

function shared(...games: string[]): string {
  const file = test.info().outputPath('game.html');
  execFileSync(process.execPath, ['dist/cli.js', 'share', ...games, '--out', file]);
  return file;
}

test('a shared file with hostile names plays to the end against the expert, offline, and resumes', async ({ page }) => {
  const title = '</title></script><b class=injected>';
  const settings = { title, 'deck size': 3, 'hand size': 2 };
  const folder = test.info().outputPath('my-game');
  await writeSheets(folder, duelSheets(settings, [['name', 'power'], ...NAMES.map((name, at) => [name, at + 1])]));
  const strays = await openOffline(page, shared(folder));
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await press(page, 'Play', 'Quick', 'Pick for me', 'Next', 'Expert');
  await setPace(page, 'Instant');
  await playRound(page);
  await page.reload();
  await isMyMove(page);
  for (const _ of NAMES.slice(1)) await playRound(page);
  await press(page, 'Log');
  for (const name of NAMES) await expect(page.getByRole('dialog')).toContainText(name);
  await press(page, 'Close');
  while (await isMyMove(page)) await playRound(page);
  await expect(page.locator('.injected')).toHaveCount(0);
  const fonts = await page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded').length);
  expect(fonts).toBeGreaterThan(2);
  expect(strays).toEqual([]);
});

test('a file of two games has their rules, tutorials and trophies, and plays with storage blocked', async ({
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  const strays = await openOffline(page, shared('fantasy', 'skirmish'));
  await expect(page.getByRole('alert')).toContainText('nothing is being saved');
  await expect(control(page, 'Skirmish')).toBeVisible();
  await expect(control(page, 'Studio')).toHaveCount(0);
  await expect(control(page, 'Join with a code')).toHaveCount(0);
  await press(page, 'Trophy Room');
  await expect(page.locator('main img').first()).not.toHaveJSProperty('naturalWidth', 0);
  await press(page, 'Back', 'Skirmish');
  await expect(control(page, 'Tutorial')).toBeVisible();
  await expect(control(page, 'Play with a friend')).toHaveCount(0);
  await press(page, 'How to play', 'Back', 'Play', 'Easy');
  expect(await isMyMove(page)).toBe(true);
  // The table's own rule must outrank the general one for plates, as it does when served.
  await expect(page.locator('.plate', { hasText: 'Your turn' }).first()).toHaveCSS(
    'border-color',
    'rgb(127, 192, 255)',
  );
  expect(strays).toEqual([]);
});
