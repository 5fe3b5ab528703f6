import type { Page } from '@playwright/test';
import { hand } from './support/duel.ts';
import { expectAccessible, expectToFit } from './support/inspect.ts';
import { expect, giveName, joinWithCode, shownCode, test } from './support/online.ts';
import { announced, control, isMyMove, press, setPace } from './support/play.ts';

const MARKUP = '<img src=x onerror=b()>';

async function inspect(page: Page, screen: string): Promise<void> {
  await expectAccessible(page, screen);
  await expectToFit(page, screen);
}

async function playCard(page: Page): Promise<void> {
  await hand(page).first().focus();
  await page.keyboard.type('11');
}

const strip = (page: Page) => page.locator('.room-strip');
const rounds = async (page: Page) => (await announced(page)).filter((line) => line.startsWith('Round'));

test('two friends play over plain HTTP, through a reload and a restart, while a third watches', async ({
  device,
  home,
}) => {
  // Three pages share the processor.
  test.slow();
  const ana = await device('#/games/fantasy');
  expect(await ana.evaluate(() => isSecureContext)).toBe(false);
  await press(ana, 'Play with a friend', 'Make the room');
  await expect(ana.getByRole('alert')).toContainText('Type a name');
  await giveName(ana, 'Ana');
  await ana.getByRole('radio', { name: 'Quick' }).check();
  await ana.getByRole('radio', { name: '5 minutes' }).check();
  await press(ana, 'Choose', 'Pick for me', 'Use these');
  await inspect(ana, 'making a room');
  await press(ana, 'Make the room', 'Copy link');
  await expect(control(ana, 'Link copied')).toBeVisible();
  await expect(control(ana, 'Start')).toBeDisabled();
  const link = await ana.locator('.invite-link').innerText();

  const ben = await device();
  await expect(control(ben, 'Join with a code')).toBeVisible();
  await expect(ben.getByText('Played before?')).toHaveCount(0);
  await joinWithCode(ben, 'bbb bbb');
  await expect(ben.getByRole('alert')).toContainText('No room has that code');
  await inspect(ben, 'joining');
  await press(ben, 'Back');
  await joinWithCode(ben, ` ${(await shownCode(ana)).toLowerCase()} `);
  await giveName(ben, MARKUP);
  await press(ben, 'I’m ready');
  const cleo = await device(link);
  await expect(ana.getByRole('region', { name: 'Players' })).toContainText(`${MARKUP} Ready`);
  await expect(ana.getByText('1 person is watching.')).toBeVisible();
  await inspect(ana, 'the lobby');

  await press(ana, 'Start');
  for (const page of [ana, ben, cleo]) await setPace(page, 'Instant');
  await expect(ana.getByRole('timer')).toHaveText(/^[45]:\d\d$/);
  await playCard(ana);
  await expect(ana.getByText(`Waiting for ${MARKUP}…`)).toBeVisible();
  await ana.reload();
  await playCard(ben);
  await expect(cleo.getByRole('log')).toContainText(/Round 1: Ana plays .+, and <img .+> plays/);
  await expect(hand(cleo)).toHaveCount(0);
  await inspect(cleo, 'watching');

  await press(ben, 'Room', 'Menu', 'Back');
  await expect(strip(ana)).toContainText(`${MARKUP} is not connected`);
  await press(ben, 'Return to the match');
  await Promise.all([isMyMove(ana), isMyMove(ben)]);
  await expectToFit(ana, 'playing');

  await home.stop();
  await expect(strip(ana)).toContainText('No connection');
  await playCard(ana);
  await expect(strip(ana)).toContainText('Your move is kept');
  await home.start();
  await expect(ben.getByText('Card chosen')).toBeVisible();
  await playCard(ben);
  await expect.poll(() => rounds(ana)).toHaveLength(2);
  for (let round = 3; (await Promise.all([isMyMove(ana), isMyMove(ben)])).every(Boolean); round++) {
    await expect(ana.getByText(`Round ${round} of`)).toBeVisible();
    for (const page of [ana, ben]) await playCard(page);
  }

  await expect(cleo.locator('.result')).toBeVisible();
  const endings = await Promise.all([ana, ben, cleo].map((page) => page.locator('h1').innerText()));
  expect([
    ['You won!', 'You lost', 'Ana won!'],
    ['You lost', 'You won!', `${MARKUP} won!`],
    ['It’s a draw', 'It’s a draw', 'It’s a draw'],
  ]).toContainEqual(endings);
  await ana.reload();
  await press(ana, 'Replay');
  await expect(ana.getByRole('region', { name: 'Score' })).toContainText(MARKUP);
  await press(ana, 'Back', 'Play again');
  await expect(ben.getByText('Ana would like to play again.')).toBeVisible();
  await inspect(ben, 'the result');
  await press(ben, 'Play again', 'Concede', 'Yes, concede');
  await expect(ana.locator('.result')).toContainText('You won!');
  await expect(ana.locator('.result')).toContainText(`${MARKUP} gave up the match`);

  for (const page of [ana, ben, cleo]) await press(page, 'Menu', 'History');
  const history = (page: Page) => page.getByRole('list', { name: 'Matches' }).locator('strong');
  await expect(history(ana)).toHaveText([`Won against ${MARKUP}`, /<img/]);
  await expect(history(ben)).toHaveText(['Conceded to Ana', /Ana$/]);
  await expect(cleo.getByText('No matches yet')).toBeVisible();
});
