import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { loadGame } from '../src/sheets/load.ts';
import { expect, type Sheets, test } from './support/app.ts';
import { inspect, paint } from './support/inspect.ts';
import { cardsIn, type Run, winningRun } from './support/pantheon.ts';
import { announced, control, isMyMove, press, setPace } from './support/play.ts';

const game = await loadGame('pantheon');

/** Makes one move with the keys alone. */
async function type(page: Page, { view, action }: Run['steps'][number]) {
  const key = (name: string) => page.keyboard.press(name);
  const carry = async (card: Locator, place: number) => {
    // A card that has just been bought is already picked up.
    await key('Escape');
    await card.press('Enter');
    await cardsIn(page, 'army').nth(place).press('Enter');
  };
  if (action.kind === 'buy') await cardsIn(page, 'shop').nth(action.shop).press('b');
  else if (action.kind === 'sell') await cardsIn(page, action.from).nth(action.index).press('s');
  else if (action.kind === 'move') await carry(cardsIn(page, 'army').nth(action.from), action.to);
  else if (action.kind === 'play') {
    const card = cardsIn(page, 'hand').nth(action.hand);
    const spell = game.cards[view.hand[action.hand].card].look?.kind === 'spell';
    await (spell || action.place === view.army.length ? card.press('p') : carry(card, action.place));
  } else if (action.kind === 'choose') {
    await page.locator('.pick, .piece[data-light=target]').nth(action.option).press('Enter');
  } else if (action.kind === 'travel') {
    // The card that has the focus leaves with its enemy, and the next key must still be heard.
    await cardsIn(page, 'enemy').last().focus();
    await key(String(1 + view.route[view.path.length - 1][view.path.at(-1)].next.indexOf(action.stop)));
    await key('e');
  } else if (action.kind === 'fight') {
    await key('e');
    if (await page.getByText('Fight now?').isVisible()) await key('Enter');
  } else await key({ reroll: 'r', freeze: 'f', raise: 't' }[action.kind]);
}

test('a whole run by keyboard, resumed on the way, opens the next level and is counted', async ({ page }) => {
  test.slow();
  const { match, steps } = winningRun(game);
  const { seed } = match.replay();
  const [first, second] = game.modes;
  await page.goto('/');
  await press(page, 'Pantheon', 'Play');
  await expect(page.getByRole('radio', { name: `Win at ${first.name} to open it` })).toBeDisabled();
  await inspect(page, 'the levels');
  await page.getByLabel('Seed').fill(` ${seed} `);
  await page.keyboard.press('Enter');
  await control(page, `Last boss: ${match.view(0).route.at(-1)?.[0].name}`).waitFor();
  await setPace(page, 'Instant');
  await press(page, 'Mute');
  await paint(page, false);
  await control(page, 'To the shop').press('Enter');

  const crowd = ({ view }: Run['steps'][number]) =>
    view.choice || view.offer ? 0 : view.army.length + view.hand.length + view.shop.length + view.relics.length;
  const fullest = steps.filter(({ view }) => view.phase === 'shop').reduce((a, b) => (crowd(b) > crowd(a) ? b : a));
  const inspected = [
    fullest,
    steps.findLast(({ view }) => view.phase === 'route'),
    steps.find(({ view }) => view.offer),
  ];
  for (const step of steps) {
    await isMyMove(page);
    if (step === fullest) {
      const before = await page.locator('.standing, [data-row]').allTextContents();
      await page.reload();
      await paint(page, false);
      await isMyMove(page);
      expect(await page.locator('.standing, [data-row]').allTextContents()).toEqual(before);
    }
    if (inspected.includes(step)) await inspect(page, `the run before "${step.action.kind}"`);
    await type(page, step);
  }

  expect(await isMyMove(page)).toBe(false);
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeVisible();
  const army = match.view(0).army.map(({ card, stats }) => `${game.cards[card].title}${stats[0]}${stats[1]}`);
  await expect(page.getByRole('list', { name: 'Your final army' }).getByRole('img')).toHaveText(army);
  await expect(page.getByRole('list', { name: 'Trophies earned' })).toContainText('Gate of Dawn');
  await inspect(page, 'the result');
  await press(page, 'Next level');
  await expect(page.getByRole('radio', { name: new RegExp(`^2 ${second.name}`) })).toBeChecked();
  await press(page, 'Back', 'Gallery');
  await expect(page.getByRole('figure', { name: 'Runs by level' })).toContainText(`${first.name} 1 won`);
  await expect(page.getByRole('figure', { name: 'Where runs ended' })).toContainText('Fight 15 1 won');
  await inspect(page, 'the Gallery');
  await press(page, 'Back', 'History');
  await expect(page.getByRole('listitem')).toContainText(`Seed ${seed}.`);
  await press(page, 'Watch', 'Later fight', 'Later fight', 'Later fight', 'Earlier fight');
  await expect(page.locator('.standing')).toContainText('Fight 2/15');
  await expect(page.locator('.counsel')).toContainText('begins.');
  await inspect(page, 'a replay');
});

const rows = (...lines: string[]) => lines.map((line) => line.split(','));

/** The shop sells only Knights. Against the Ogre, one loses and two tie. */
const KNIGHTS: Sheets = {
  settings: rows('setting,value', 'ruleset,pantheon', 'title,Mine', 'fights,1', 'lives,1', 'starting gold,7'),
  cards: rows('name,attack,defense,copies,abilities', 'Knight,2,1,1,avenge', 'Ogre,1,5,0,'),
  abilities: rows('id,trigger,effect,values,location,position', 'avenge,this dies,damage,1,enemy board,random'),
  encounters: rows('name,kind,board', 'The Cave,boss,ogre'),
};

async function drag(page: Page, card: Locator, to: Locator, across = 0.5) {
  const box = await to.boundingBox();
  if (box === null) throw new Error('There is nowhere to drop it.');
  await card.hover();
  await page.mouse.down();
  await page.mouse.move(box.x + across * box.width, box.y + box.height / 2, { steps: 3 });
  await page.mouse.up();
}

test('cards are dragged, the odds follow, and a fight is stepped through', async ({ page, design }) => {
  const odds = page.getByRole('status', { name: 'Odds' });
  const [army, shop] = ['army', 'shop'].map((row) => page.locator(`[data-row=${row}]`));
  await page.goto(`${await design(KNIGHTS)}#/games/my-game/start?seed=cave`);
  const level = page.getByRole('radio', { checked: true });
  await expect(level).toHaveAccessibleName(/with 1 life\./);
  await design({ ...KNIGHTS, settings: [...KNIGHTS.settings, ['reroll price', 2]] });
  await page.getByText('Reloaded Mine.').waitFor();
  await expect(level).toHaveAccessibleName(/with 1 life\./);
  await press(page, 'Begin', 'To the shop');
  await drag(page, cardsIn(page, 'shop').first(), army);
  await expect(army).toContainText('1 of 7');
  await expect(odds).toHaveText('Win 0% Tie 0% Lose 100%');
  await expect(cardsIn(page, 'shop').first()).toContainText('Pair');
  await drag(page, cardsIn(page, 'shop').first(), army, 0.05);
  await expect(odds).toHaveText('Win 0% Tie 100% Lose 0%');
  await drag(page, cardsIn(page, 'army').first(), army, 0.95);
  await expect(page.getByRole('log')).toContainText('You move Knight to place 2.');
  await drag(page, cardsIn(page, 'shop').first(), army);
  await expect(page.locator('.counsel')).toContainText('A card costs 3 gold, and you have 1.');
  await expect(control(page, 'Tier 2')).toHaveAccessibleDescription('Tier 2 costs 5 gold, and you have 1.');
  await drag(page, cardsIn(page, 'army').first(), shop);
  await expect(odds).toHaveText('Win 0% Tie 0% Lose 100%');

  await setPace(page, 'Slow');
  await press(page, 'Fight');
  await control(page, 'Pause').press('Enter');
  await press(page, 'Step', 'Step', 'Step', 'Step', 'Step');
  await expect(page.locator('.counsel')).toHaveText(/Your Knight acts.When this dies: deal 1 damage/);
  await inspect(page, 'a fight');
  await press(page, 'Rewind');
  expect((await announced(page)).at(-1)).toBe('Your Knight is destroyed.');
  await press(page, 'Skip');
  await expect(page.locator('.verdict')).toContainText('Defeat');
  // The loss was saved before it was shown.
  await page.reload();
  await expect(page.getByRole('heading', { name: 'You lost' })).toBeVisible();
  await expect(page.locator('.result')).toContainText('Seed cave');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('each move of the tutorial is made by taps', async ({ page }) => {
    const { steps } = JSON.parse(readFileSync('games/pantheon/tutorial.json', 'utf8')).tutorials[0];
    await page.goto('/#/settings');
    await page.getByRole('radio', { name: 'Instant' }).check();
    await page.goto('/#/games/pantheon');
    await control(page, 'Teach me').tap();
    for (const [at, { show, play, holding }] of steps.entries()) {
      await page.getByText(`Step ${at + 1} of ${steps.length}`).waitFor();
      await expect(page.locator('[data-spotlight]:visible')).toHaveCount(show ? 1 : 0);
      if (at === 8) await inspect(page, 'a step of the tutorial');
      // The coach puts the focus on the next thing to press.
      // Two quick taps on Next would count as one double tap.
      await page.locator('button:focus')[play ? 'tap' : 'click']();
      if (holding) await page.locator('button:focus:not([aria-pressed])').tap();
    }
    await press(page, 'Play a real run');
    await expect(page.getByRole('heading', { name: 'Begin a run' })).toBeVisible();
    await page.setViewportSize({ width: 375, height: 667 });
    await expect(control(page, 'Begin')).toBeInViewport({ ratio: 1 });
    await press(page, 'Begin');
    await expect(page.locator('[data-row=army]')).toBeInViewport({ ratio: 1 });
  });
});
