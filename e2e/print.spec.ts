import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { readBack } from '../test/print/read-back.ts';
import { expect, test, writeSheets } from './support/app.ts';
import { duelSheets, playRound } from './support/duel.ts';
import { expectAccessible, expectToFit } from './support/inspect.ts';
import { control, isMyMove, press } from './support/play.ts';
import { downloaded, openFolder } from './support/project.ts';
import { openOffline } from './support/share.ts';

const NAMES = ['</script><img src=x class=injected>', '=1+1', 'Łucja', '龍'];
const GREEN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#0f0"/></svg>';

test.use({ skipUnlocks: false });

test('the Studio prints a project, and shares it as a file that plays', async ({ page, bundled }) => {
  const folder = test.info().outputPath('my-game');
  const cards = [['name', 'power', 'art'], ...NAMES.map((name, at) => [name, at + 1, at === 2 ? 'green.svg' : 'bat'])];
  await writeSheets(folder, duelSheets({ 'deck size': 3, 'hand size': 2, 'quick rounds': 3 }, cards));
  writeFileSync(join(folder, 'green.svg'), GREEN);
  const trophies = [{ number: 1, name: 'Green Cup', desc: 'Green.', drop_rate: 1, sprite: 'green.svg' }];
  writeFileSync(join(folder, 'trophies.json'), JSON.stringify(trophies));
  await openFolder(page, bundled.url, folder, 'Print');
  const bytes = async () => readFileSync(await (await downloaded(page)).path());

  await page.getByLabel('Paper').selectOption('A4');
  await page.getByLabel('Sets').selectOption('3');
  await page.getByLabel('Card backs').check();
  await expect(page.getByText('12 cards on 4 pages')).toBeVisible();
  await expect(page.locator('.print-page')).toContainText('Łucja');
  await expect(page.locator('.injected')).toHaveCount(0);
  const pages = await readBack(await bytes());
  expect(pages.map(({ cards, images }) => [cards.length, images])).toEqual([
    [9, 2],
    [9, 0],
    [3, 1],
    [3, 0],
  ]);
  for (const name of NAMES.slice(0, 3)) expect(pages[0].text).toContain(name.replaceAll(' ', ''));
  await expect(page.getByText('the print fonts lack 龍')).toBeVisible();
  await expectAccessible(page, 'print');
  await expectToFit(page, 'print');

  await page.getByLabel('An image of each card').check();
  const pixel = sharp(unzipSync(await bytes())['łucja.png']).extract({ left: 372, top: 300, width: 1, height: 1 });
  expect([...(await pixel.raw().toBuffer())].map((value) => Math.round(value / 255))).toEqual([0, 1, 0, 1]);

  await page.getByLabel('Tabletop Simulator').check();
  await expect(control(page, 'Download')).toHaveAttribute('aria-disabled', 'true');
  await page.getByLabel('Where you will put').fill('https://example.com/deck');
  const deck = unzipSync(await bytes());
  const { FaceURL } = JSON.parse(new TextDecoder().decode(deck['mine.json'])).ObjectStates[0].CustomDeck[1];
  expect((await sharp(deck[FaceURL.replace('https://example.com/deck/', '')]).metadata()).width).toBe(3 * 408);

  await press(page, 'Share');
  const file = test.info().outputPath('mine.html');
  await expect(page.getByRole('heading', { name: 'Send Mine' })).toBeVisible();
  await (await downloaded(page)).saveAs(file);
  await expectAccessible(page, 'share');
  await page.goto('about:blank');
  const strays = await openOffline(page, file);
  await press(page, 'Trophies');
  await expect(page.getByRole('heading', { name: 'Mine', level: 2 })).toBeVisible();
  await press(page, 'Back', 'Play', 'Quick', 'Pick for me', 'Next', 'Easy');
  expect(await isMyMove(page)).toBe(true);
  expect(await playRound(page)).toBe(true);
  await expect(page.locator('.injected')).toHaveCount(0);
  expect(strays).toEqual([]);
});
