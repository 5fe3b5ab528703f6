import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, test, writeSheets } from './support/app.ts';
import { duelSheets, hand, playRound } from './support/duel.ts';
import { expectAccessible, expectToFitPhones } from './support/inspect.ts';
import { control, isMyMove, press, setPace, tabTo } from './support/play.ts';
import { storedProfile } from './support/profile.ts';
import { SLOW, verdict } from './support/studio.ts';

const CARDS = [['name', 'power'], ...[1, 2, 3, 4, 5, 6].map((power) => [`Card ${power}`, power])];
const FOLDER = 'games/my site';

/** Each version's sheets are kept somewhere else, as they are when a new computer builds them. */
async function publish(version: string): Promise<string> {
  const [game, site] = [test.info().outputPath(version, 'my-game'), test.info().outputPath('host', FOLDER)];
  await writeSheets(game, duelSheets({ description: version, 'deck size': 6, 'hand size': 2 }, CARDS));
  execFileSync(process.execPath, ['dist/cli.js', 'share', game, '--site', site]);
  return site;
}

/** As after a new release of the app, the host has none of the old scripts. */
function renameScripts(site: string): void {
  renameSync(join(site, 'assets'), join(site, 'newer'));
  const worker = readFileSync(join(site, 'service-worker.js'), 'utf8');
  const page = /assets\/(page-\w+\.html)/.exec(worker)?.[1];
  for (const path of ['index.html', 'service-worker.js', `newer/${page}`].map((file) => join(site, file))) {
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll('assets/', 'newer/'));
  }
}

/** Runs in the page. Gives the state that the host's present version ends in. */
async function tryUpdate(): Promise<string> {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing as ServiceWorker;
  await new Promise((changed) => worker.addEventListener('statechange', changed));
  return worker.state;
}

test('a site in a sub-folder plays offline, and takes an update in mid-match without loss', async ({
  page,
  context,
}) => {
  const site = await publish('First edition');
  const host = createServer(sirv(test.info().outputPath('host'), { dev: true }));
  const asked: string[] = [];
  host.on('request', ({ url = '' }) => asked.push(url));
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const { port } = host.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}/${FOLDER}/`;
  const unplug = () => host.close().closeAllConnections();
  page.on('close', unplug);

  await page.goto(url);
  await expect(page.getByText('First edition')).toBeVisible();
  await expect(page.getByText('Ready to play offline')).toBeVisible(SLOW);
  expect(
    asked.filter((path) => /icons-|\.ttf|\.zip/.test(path)),
    'a player is spared the Studio',
  ).toEqual([]);
  await press(page, 'Back');
  await expect(page.getByText(/Played before\?|Join with a code|new version/)).toHaveCount(0);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect([errors, manifest.name, manifest.startUrl, manifest.icons?.length]).toEqual([[], 'Mine', encodeURI(url), 3]);

  // One look at the Studio keeps it for use offline, in later versions too.
  await press(page, 'Studio');
  const isStudioKept = async () => (await caches.match('starters/armada.zip', { ignoreSearch: true })) !== undefined;
  await expect.poll(() => page.evaluate(isStudioKept), SLOW).toBe(true);

  unplug();
  await page.goto(url);
  await press(page, 'Play', 'Quick', 'Pick for me', 'Next', 'Hard');
  await setPace(page, 'Instant');
  await playRound(page);
  expect(await page.evaluate(() => document.fonts.load('700 1em Cinzel').then(({ length }) => length))).toBe(1);

  const sheets = join(site, 'games/my-game.json');
  const oldSheets = readFileSync(sheets);
  renameScripts(await publish('Second edition'));
  const newSheets = readFileSync(sheets);
  writeFileSync(sheets, oldSheets);
  await once(host.listen(port, '127.0.0.1'), 'listening');
  expect(await page.evaluate(tryUpdate), 'a half-uploaded version is dropped').toBe('redundant');
  writeFileSync(sheets, newSheets);
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }).dispatchEvent(new Event('online')));
  const isWaiting = async () => (await navigator.serviceWorker.ready).waiting !== null;
  await expect.poll(() => page.evaluate(isWaiting), SLOW).toBe(true);
  await playRound(page);
  const [cards, profile] = [await hand(page).allTextContents(), await page.evaluate(storedProfile)];

  // Credits is a script that this page has not yet loaded.
  await press(page, 'Menu', 'Back', 'Credits');
  await page.getByText(/^pdfkit /).press('Enter');
  await expect(page.getByText('Devon Govett').filter({ visible: true })).toHaveCount(1);
  await expectAccessible(page, 'credits');
  await expectToFitPhones(page, 'credits');
  await press(page, 'Back', 'Mine');
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await expectAccessible(page, 'a menu with an update');
  await expectToFitPhones(page, 'a menu with an update');

  const otherTab = await context.newPage();
  await otherTab.goto(url);
  await expect(otherTab.getByText('First edition')).toBeVisible();
  await press(page, 'Update');
  await expect(page.getByText('open in another tab')).toBeVisible();
  await otherTab.close();
  expect(await page.evaluate(() => 'isFirstLoad' in window)).toBe(true);

  unplug();
  await tabTo(page, control(page, 'Update'));
  await page.keyboard.press('Enter');
  await expect(page.getByText('Second edition')).toBeVisible(SLOW);
  await expect(control(page, 'Update')).toHaveCount(0);
  expect(await page.evaluate(storedProfile)).toEqual(profile);
  await press(page, 'Continue');
  await isMyMove(page);
  expect(await hand(page).allTextContents()).toEqual(cards);
  await playRound(page);

  await press(page, 'Menu', 'Back', 'Studio', 'Copy Skirmish');
  await expect(verdict(page)).toHaveText('No problems', SLOW);
});

test('the served app has credits, and no service worker', async ({ page }) => {
  await page.goto('/');
  await press(page, 'Credits');
  await expect(page.getByText(/^react-dom /)).toBeVisible();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
