import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import type { Progress } from '../src/profile/fleet/types.ts';
import { NEW_GAME, NEW_PROFILE, type Profile } from '../src/profile/profile.ts';
import type { Loadout } from '../src/rulesets/armada/fleet/types.ts';
import { expect, type Sheets, test } from './support/app.ts';
import { nextHalt, playOn, playToEnd } from './support/armada.ts';
import { expectAccessible, expectToFitPhones, inspect } from './support/inspect.ts';
import { control, press, tabTo } from './support/play.ts';
import { storedProfile, storeProfile } from './support/profile.ts';

test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true });

const HIRELING = { id: 'one', card: 'scrap-skiff', name: 'Grim Skiff', attack: 1, defense: 1, modules: [] };
const UNPICTURED = {
  name: 'Wren',
  attack: 1,
  defense: 1,
  modules: [],
  colors: [],
  cost: 1,
  picture: '',
  tint: null,
  flip: false,
};

/** The bundled game, with bases that fall to the first hit. */
function shortGame(): Sheets {
  const files = readdirSync('games/armada').filter((file) => file.endsWith('.csv'));
  const rowsOf = (file: string) => {
    const text = readFileSync(`games/armada/${file}`, 'utf8').replace(/^starting health,\d+/m, 'starting health,1');
    return Papa.parse<string[]>(text, { skipEmptyLines: true }).data;
  };
  return Object.fromEntries(files.map((file) => [parse(file).name, rowsOf(file)]));
}

/** Opens the hangar of the game served at `url`, and gives the key that the profile files that game under. */
async function enterWith(page: Page, url: string, earned: Partial<Progress>): Promise<string> {
  const { key } = await (await page.request.get(`${url}games/my-game.json`)).json();
  const none = { experience: 0, given: {}, won: {}, components: {}, gems: {}, mercenaries: [], decks: [], rung: 0 };
  const profile: Profile = {
    ...NEW_PROFILE,
    settings: { ...NEW_PROFILE.settings, speed: 'instant' },
    games: { [key]: { ...NEW_GAME, fleet: { ...none, totals: {}, ...earned } } },
  };
  await page.goto(`${url}#/games/my-game/start`);
  await page.getByRole('heading', { name: 'Hangar' }).waitFor();
  await page.evaluate(storeProfile, JSON.stringify(profile));
  await page.reload();
  return key;
}

async function tap(page: Page, ...names: string[]) {
  for (const name of names) await control(page, name).tap();
}

const choose = (page: Page, name: string) => page.getByRole('radio', { name }).tap();

test('on a tablet: design a flagship, socket a gem, play a 2 v 2 to its end, and be rewarded once', async ({
  page,
  design,
}) => {
  test.slow();
  // As on a plain HTTP address.
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  const before = { experience: 90, components: { alloy: 3, crystal: 1 }, mercenaries: [HIRELING], totals: { wins: 1 } };
  const key = await enterWith(page, await design(shortGame()), before);
  await control(page, 'Skillgems').waitFor();
  await inspect(page, 'hangar');

  await tap(page, 'Flagship');
  const budget = page.locator('.bay-budget');
  const spent = await budget.locator('b').textContent();
  await control(page, 'More attack').tap({ force: true });
  await expect(budget).toContainText(/over the budget of 300 at level 1/);
  await expect(budget.locator('b')).toHaveText(spent ?? '');
  await tap(page, 'Add an ability');
  const abilities = page.getByRole('dialog');
  for (const why of ['Poison is barred from flagships.', 'Fleet Command is locked. Reach level 5.', 'To make room'])
    await expect(abilities).toContainText(why);
  await expect(abilities.getByRole('listitem').first()).toHaveText(/^Resist 5 points Takes 1 off every hit\./);
  await inspect(page, 'abilities');
  await tap(page, 'Add Resist');
  await page.getByRole('slider', { name: 'Attack' }).fill('5');
  await page.getByRole('slider', { name: 'Defense' }).fill('14');
  await tap(page, 'More Resist', 'More Resist', 'More Resist', 'Undo');
  await expect(page.getByRole('figure').getByRole('definition')).toHaveText([
    ...['3 × 5² = 75', /= 49$/, '5 × 3² = 45'],
    ...['169', '+0', '169'],
  ]);
  await inspect(page, 'flagship');
  await choose(page, 'Cost');
  await tap(page, 'Less cost');
  await expect(budget).toContainText('Score 202 of 300');
  await choose(page, 'Reavers');
  await expectToFitPhones(page, 'cost');
  await choose(page, 'Looks');
  await page.getByLabel('Name').fill('<b>Wren</b>');
  await choose(page, 'Teal');
  await page.getByLabel('Flip').tap();
  await tap(page, 'Choose a picture');
  await expectToFitPhones(page, 'pictures');
  await tap(page, 'Fireship');
  await expectToFitPhones(page, 'looks');
  await choose(page, 'Medals');
  await expectToFitPhones(page, 'medals');
  await choose(page, 'Share');
  await tap(page, 'Copy code');
  await expect(page.getByText('Copied.')).toBeVisible();
  await page.getByLabel('A friend’s code').press('Control+v');
  await control(page, 'Give it to my ally').waitFor();
  await expectAccessible(page, 'share');
  await expectToFitPhones(page, 'share');
  await tap(page, 'Give it to my ally');
  await expect(page.getByRole('radio', { name: '2 v 2' })).toBeChecked();

  await tap(page, 'Edit deck');
  await choose(page, 'Gems');
  await tap(page, 'Craft gems');
  await control(page, 'Craft Ironheart').waitFor();
  await inspect(page, 'gems');
  await tap(page, "Craft Skirmisher's Opal", 'Socket it');
  await expect(control(page, "Take out Skirmisher's Opal")).toBeInViewport();
  await expect(page.getByText('Complexity 2 of 2')).toBeVisible();
  await expect(page.getByText(/It touches \d+ cards here: .*Scrap Skiff/)).toBeVisible();
  await expectToFitPhones(page, 'sockets');
  await choose(page, 'Add cards');
  await expect(control(page, 'Scrap Skiff')).toHaveAccessibleName(/Shield 1/);
  await tap(page, 'Less Fireship');
  await expect(page.locator('.deck-bar')).toContainText('Add 1 more.');
  await inspect(page, 'deck editor');
  await tap(page, 'Back');
  await expect(control(page, 'Start the duel')).toBeDisabled();
  await page.reload();
  await tap(page, 'Edit deck');
  await choose(page, 'Add cards');
  await tap(page, 'More Fireship', 'Back');
  await inspect(page, 'custom duel');

  await tap(page, 'Start the duel');
  await playToEnd(page);
  const rewards = page.getByRole('region', { name: 'Rewards' });
  await expect(rewards).toContainText('Level up! Your flagship’s budget is now 320.');
  await inspect(page, 'rewards');
  const { games, latest } = await page.evaluate(storedProfile);
  const [own, , ally] = latest[key].replay.setup.loadouts as Loadout[];
  const build = { attack: 5, defense: 14, modules: [{ id: 'resist', rank: 3 }], cost: 1, colors: ['reavers'] };
  expect(own.flagship).toEqual({ ...build, name: '<b>Wren</b>', picture: 'fireship', tint: 170, flip: true });
  expect(own.gems).toEqual([{ id: 'skirmishers-opal', level: 1 }]);
  expect(ally.flagship).toEqual(own.flagship);
  const { reward, experience } = games[key].fleet as Required<Progress>;
  expect(experience).toBe(before.experience + reward.experience);
  await page.reload();
  await rewards.waitFor();
  await expect(rewards.getByRole('heading')).toHaveText(`+${reward.experience} experience`);
  await expect(rewards.locator('.card')).toHaveCount(new Set(reward.cards).size + (reward.mercenary ? 1 : 0));
  for (const [name, count] of Object.entries(reward.components))
    await expect(rewards).toContainText(`+${count} ${name}`);
  expect((await page.evaluate(storedProfile)).games[key].fleet).toEqual(games[key].fleet);

  await tap(page, 'Menu', 'Gallery');
  await expect(page.getByRole('figure', { name: 'Results by teams' })).toContainText('2 v 2');
  await expectToFitPhones(page, 'gallery');
});

test('by keyboard, in a game with only ships: a mercenary leaves as it enters play', async ({ page, design }) => {
  const url = await design({
    settings: [
      ['setting', 'value'],
      ['ruleset', 'armada'],
      ['title', 'Tiny'],
      ['smallest deck', 2],
      ['empty deck', 'nothing'],
    ],
    cards: [
      ['name', 'attack', 'defense', 'cost', 'copies'],
      ['Scrap Skiff', 1, 9, 0, 2],
    ],
  });
  const key = await enterWith(page, url, {
    experience: 1,
    mercenaries: [HIRELING],
    flagship: UNPICTURED,
  });
  const left = async () => (await page.evaluate(storedProfile)).games[key].fleet?.mercenaries.length;
  async function enter(...names: string[]) {
    for (const name of names) {
      await tabTo(page, control(page, name));
      await page.keyboard.press('Enter');
    }
  }
  await enter('Collection', 'Scrap Skiff');
  await inspect(page, 'reading a card');
  await page.keyboard.press('Escape');
  await expectToFitPhones(page, 'collection');
  await enter('Back', 'Decks', 'New deck', 'More Scrap Skiff', 'More Scrap Skiff');
  await page.getByRole('radio', { name: 'Add cards' }).press('ArrowLeft');
  await expect(page.getByRole('radio', { name: 'In the deck', checked: true })).toBeFocused();
  await enter('Back');
  await inspect(page, 'decks');
  await enter('Back', 'Mercenaries', 'Take along');
  await expectAccessible(page, 'mercenaries');
  await expectToFitPhones(page, 'mercenaries');
  await enter('Back', 'Ladder');
  await control(page, 'Start the duel').waitFor();
  await expectAccessible(page, 'ladder');
  await expectToFitPhones(page, 'ladder');
  await enter('Start the duel');

  await nextHalt(page);
  await expect(page.getByText('Cadet Pike').first()).toBeAttached();
  expect(await left()).toBe(1);
  const launched = page.getByRole('log').getByText(/You play Grim Skiff/);
  while ((await launched.count()) === 0) await playOn(page);
  expect(await left()).toBe(0);
  await press(page, 'Concede', 'Yes, concede', 'Play again');
  await control(page, 'Concede').waitFor();
  expect((await page.evaluate(storedProfile)).latest[key].replay.setup.loadouts?.[0]).not.toHaveProperty('mercenary');
});
