import { execFileSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import { NEW_PROFILE } from '../src/profile/profile.ts';
import { expect, test, writeSheets } from './support/app.ts';
import { nextHalt, playOn } from './support/armada.ts';
import { duelSheets, playRound } from './support/duel.ts';
import { cardsIn } from './support/pantheon.ts';
import { announced, control, isMyMove, press, setPace, startMatch } from './support/play.ts';
import { storeProfile } from './support/profile.ts';
import { openOffline } from './support/share.ts';
import { use } from './support/skirmish.ts';

const NAMES = ['</script><img src=x class=injected>', '<!--<script>=1+1', 'Łucja $& {{games}}'];

function shared(...games: string[]): string {
  const file = test.info().outputPath('game.html');
  execFileSync(process.execPath, ['dist/cli.js', 'share', ...games, '--out', file]);
  return file;
}

test('a shared file with hostile names plays to the end against the expert, offline, and resumes', async ({ page }) => {
  const title = '</title></script><b class=injected>';
  const settings = { title, 'share id': 'mine', 'deck size': 3, 'hand size': 2 };
  const folder = test.info().outputPath('my-game');
  await writeSheets(folder, duelSheets(settings, [['name', 'power'], ...NAMES.map((name, at) => [name, at + 1])]));
  const strays = await openOffline(page, shared(folder));
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await press(page, 'Play', 'Quick', 'Pick for me', 'Next', 'Expert');
  await setPace(page, 'Instant');
  await playRound(page);
  // The designer moves the game's folder, and sends a new version.
  renameSync(folder, `${folder}-2`);
  shared(`${folder}-2`);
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

test('one file plays all four games offline, with their tutorials, hangar, 3D trophies and credits', async ({
  page,
}) => {
  const strays = await openOffline(page, shared('fantasy', 'skirmish', 'pantheon', 'armada'));
  await expect(control(page, 'Armada')).toBeVisible();
  for (const absent of ['Studio', 'Join with a code', 'Quit']) await expect(control(page, absent)).toHaveCount(0);
  await expect(page.getByText('Played before?')).toHaveCount(0);
  const trophies = { copies: { cardwright: { 1: 1 } }, deeds: {} };
  const settings = { ...NEW_PROFILE.settings, speed: 'instant', muted: true };
  await page.evaluate(storeProfile, JSON.stringify({ ...NEW_PROFILE, settings, trophies }));
  await page.reload();

  await press(page, 'Trophy Room');
  await page.getByRole('link', { name: /Ember Crown/ }).click();
  await expect(page.locator('.trophy-stage img')).not.toHaveJSProperty('naturalWidth', 0);
  await control(page, 'Spin').waitFor();
  await press(page, 'Back', 'Back', 'Credits');
  await page.getByText(/^three /).click();
  await expect(page.getByText('three.js authors')).toBeVisible();
  await expect(page.getByText(/^(pdfkit|socket\.io-client) /)).toHaveCount(0);
  await press(page, 'Back');

  async function play(moves: () => Promise<unknown>) {
    const before = await announced(page);
    await moves();
    expect(await isMyMove(page)).toBe(true);
    expect(await announced(page)).not.toEqual(before);
    await press(page, 'Menu');
    await expect(control(page, 'Tutorial')).toBeVisible();
    await expect(control(page, 'Play with a friend')).toHaveCount(0);
    await press(page, 'Back');
  }
  const thrice = (move: () => Promise<unknown>) => () => move().then(move).then(move);
  await startMatch(page);
  await play(thrice(() => playRound(page)));

  await press(page, 'Skirmish', 'How to play', 'Play', 'Easy');
  await isMyMove(page);
  // The table's own rule must outrank the general one for plates, as it does when served.
  await expect(page.locator('.plate', { hasText: 'Your turn' }).first()).toHaveCSS(
    'border-color',
    'rgb(127, 192, 255)',
  );
  await play(thrice(() => use(page, page.locator('[data-light=target], [data-aiming=false] [data-light=ready]'))));

  await press(page, 'Pantheon', 'Play');
  await page.getByLabel('Seed').press('Enter');
  await press(page, 'To the shop');
  await play(async () => {
    await cardsIn(page, 'shop').first().press('b');
    await cardsIn(page, 'hand').first().press('p');
    await expect(cardsIn(page, 'hand')).toHaveCount(0);
    await expect(page.locator('main')).toContainText(/\d%/);
  });

  await press(page, 'Armada', 'Play');
  await expect(page.getByRole('heading', { name: 'Hangar' })).toBeVisible();
  await press(page, 'Custom duel', 'Start the duel');
  await nextHalt(page);
  await play(thrice(() => playOn(page)));

  await page.evaluate(() => location.assign('#/join/ABCD'));
  await expect(page.getByText('need a Cardwright server')).toBeVisible();

  // It also plays where a browser gives a file no storage.
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('nothing is being saved');
  await press(page, 'Back', 'Skirmish', 'Play', 'Easy');
  expect(await isMyMove(page)).toBe(true);
  expect(strays).toEqual([]);
});
