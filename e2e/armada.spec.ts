import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { nextHalt, pieces, playOn, startDuel } from './support/armada.ts';
import { expectAccessible, expectToFitPhones, inspect } from './support/inspect.ts';
import { announced, control, press, setPace } from './support/play.ts';

const rows = (...lines: string[]) => lines.map((line) => line.split(','));
const DECK = ['gunboat', 'scuttle', 'bolt', 'forge', 'fog', 'titan'];

/** Everyone holds the whole deck. The first Scuttle also leaves each enemy 1 hit point. */
const SMALL = {
  settings: rows(
    'setting,value',
    'ruleset,armada',
    'title,Small',
    'starting health,20',
    'starting hand,6',
    'smallest deck,6',
    'wild cards,0',
    'starting energy,9',
    'assemble per attack,0',
    'assemble per defense,0.01',
    'empty deck,nothing',
  ),
  factions: rows('id,name,color', 'clan,Clan,red'),
  cards: rows(
    'id,name,type,faction,cost,attack,defense,keywords,abilities',
    'gunboat,Gunboat,ship,clan,0,5,9,shield 2,',
    'titan,Titan,ship,clan,30,9,9,,',
    'scuttle,Scuttle,action,clan,0,,,,shrapnel|scuttle',
    'bolt,Bolt,action,clan,0,,,,bolt',
    'forge,Forge,structure,clan,0,,,,shell',
    'fog,Fog,environment,clan,0,,,,mend',
    'anvil,Anvil,flagship,clan,1,4,9,assemble 1,',
  ),
  abilities: rows(
    'id,trigger,effect,values,location,position,modifiers,condition',
    'scuttle,this played,damage,99,me,,',
    'shrapnel,this played,damage,19,all enemies,,,me.defense > 1',
    'bolt,this played,damage,3,all boards,chosen,',
    'shell,activated,damage,1,enemy,,cost 1',
    'mend,turn start,gain,1,,,',
  ),
  decks: rows('deck,card', ...['anvil', ...DECK].map((card) => `Clan,${card}`)),
};

const named = (page: Page, list: string, name: string) => pieces(page, list).and(page.getByRole('button', { name }));
const held = (page: Page, name: string) => named(page, 'Your hand', name);
const status = (page: Page) => page.locator('.midfield').getByRole('status');

async function sitDown(page: Page, url: string, seating: string, pace?: string) {
  await page.goto(url);
  await press(page, 'Small');
  await startDuel(page, seating, pace);
}

test('a player who falls in a 2 v 2 watches, takes over an ally, and is still that ally after a reload', async ({
  page,
  design,
}) => {
  await sitDown(page, await design(SMALL), '2 v 2', 'Slow');
  await held(page, 'Scuttle').click();
  await press(page, 'Skip');
  await expect(page.locator('.banner')).toHaveText('Your base explodes.');
  await press(page, 'Skip');
  await control(page, 'Take over Player 3').waitFor();
  await inspect(page, 'the three choices');
  await press(page, 'Watch');
  await expect(page.getByRole('log')).toContainText('Player 2 plays');
  await press(page, 'Choices', 'Take over Player 3');
  await setPace(page, 'Instant');
  await nextHalt(page);
  await page.reload();
  await expect(pieces(page, 'Your team')).toHaveText([/Player 1.*Defeated/, /You/]);
});

test('playing a four-way duel by keyboard and by drag, then falling, leaving it, and replaying it', async ({
  page,
  design,
}) => {
  await sitDown(page, await design(SMALL), 'Four-way');
  const key = async (...keys: string[]) => {
    for (const one of keys) await page.keyboard.press(one).then(() => nextHalt(page));
  };
  const numberOf = async (name: string) => {
    const labels = await pieces(page, 'Your hand').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    return String(1 + labels.findIndex((label) => label.startsWith(name)));
  };
  await key(await numberOf('Titan'));
  await expect(status(page)).toContainText('It needs 24 red energy');
  await key(await numberOf('Bolt'));
  await expect(status(page)).toContainText('It would do nothing now.');
  await key('Escape', 'f');
  await expect(status(page)).toContainText('will be ready in 1 turn');
  await key(await numberOf('Gunboat'), 'ArrowRight', 'Enter');
  await expect(pieces(page, 'Your ships')).toHaveAccessibleName(/^Slot 2\. Gunboat.*asleep\. shield 2/);
  await key('t', 't', await numberOf('Forge'));
  await named(page, 'Your structures', 'Forge').focus();
  await key('Enter', 'Enter');
  expect((await announced(page)).at(-1)).toBe("Player 4's base takes 1 damage from your Forge.");
  await key('o');
  await expect(page.getByRole('row', { name: 'Hit points' })).toHaveText('Hit points20202019');
  await key('Escape', 'e', 'f', '7');
  await expect(named(page, 'Your ships', 'Slot 7')).toHaveAccessibleName(/flagship/);

  await held(page, 'Bolt').dragTo(page.locator('.front-line'));
  await expect(status(page)).toContainText('Choose a lit target');
  await named(page, 'Your ships', 'Slot 7').click();
  await expect(page.getByRole('log')).toContainText('takes 3 damage from your Bolt.');

  await held(page, 'Scuttle').click();
  await expect(page.getByRole('dialog').getByRole('button')).toHaveText(['Watch', 'Leave']);
  await press(page, 'Leave');
  await expect(page.getByRole('heading', { name: 'You lost' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Final score' }).getByText('Defeated')).toHaveCount(3);
  await press(page, 'Menu', 'Last result', 'Replay', 'Later turn', 'Later turn');
  await expect(page.getByRole('log')).toContainText('You play Forge.');
  await expectToFitPhones(page, 'a replay');
});

test('a crowded table of the bundled game, its panels and its rules, at every size', async ({ page }) => {
  await page.goto('/#/games/armada/rules');
  await page.getByRole('heading', { name: 'Reading a card' }).waitFor();
  await inspect(page, 'the rules');
  await press(page, 'Back');
  await startDuel(page, 'Four-way');
  for (let turn = 0; turn < 2; turn++) await press(page, 'End turn').then(() => nextHalt(page));
  await inspect(page, 'four players and a large hand');
  for (const size of [
    { width: 375, height: 667 },
    { width: 667, height: 375 },
  ]) {
    await page.setViewportSize(size);
    await expect(pieces(page, 'Your hand').last()).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize({ width: 800, height: 800 });
  await page.locator('[data-light=ready][aria-label*=", ship"]').first().click();
  await expectToFitPhones(page, 'choosing a slot');
  await playOn(page);
  await press(page, 'Panels');
  await expectAccessible(page, 'the overview');
  await page.getByRole('tab', { name: 'Bases' }).click();
  await expectToFitPhones(page, 'a base');
});
