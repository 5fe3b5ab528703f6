import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { nextHalt, pieces, playOn, playToEnd, startDuel } from './support/armada.ts';
import { expectAccessible, expectToFit } from './support/inspect.ts';
import { announced, control, press, setPace } from './support/play.ts';

const rows = (...lines: string[]) => lines.map((line) => line.split(','));
const DECK = ['gunboat', 'scuttle', 'bolt', 'forge', 'fog', 'titan'];

/** Everyone holds the whole deck. Only a person would play Scuttle. */
const SMALL = {
  settings: rows(
    'setting,value',
    'ruleset,armada',
    'title,Small',
    'starting health,20',
    'starting hand,6',
    'smallest deck,6',
    'wild cards,0',
    'empty deck,fatigue',
  ),
  factions: rows('id,name,color', 'clan,Clan,red'),
  cards: rows(
    'id,name,type,faction,cost,attack,defense,keywords,abilities',
    'gunboat,Gunboat,ship,clan,0,5,9,shield 2,',
    'titan,Titan,ship,clan,30,9,9,,',
    'scuttle,Scuttle,action,clan,0,,,,scuttle',
    'bolt,Bolt,action,clan,0,,,,bolt',
    'forge,Forge,structure,clan,0,,,,shell',
    'fog,Fog,environment,clan,0,,,,mend',
    'anvil,Anvil,flagship,clan,1,4,9,assemble 1,',
  ),
  abilities: rows(
    'id,trigger,effect,values,location,position,modifiers',
    'scuttle,this played,damage,99,me,,',
    'bolt,this played,damage,3,enemy board,chosen,',
    'shell,activated,damage,1,enemy,,cost 1',
    'mend,turn start,heal,1,me,,',
  ),
  decks: rows('deck,card', ...['anvil', ...DECK].map((card) => `Clan,${card}`)),
};

const held = (page: Page, name: string) => pieces(page, 'Your hand').and(page.getByRole('button', { name }));
const status = (page: Page) => page.locator('.bridge').getByRole('status');

async function sitDown(page: Page, url: string, seating: string) {
  await page.goto(url);
  await press(page, 'Small');
  await startDuel(page, seating);
}

async function inspect(page: Page, screen: string) {
  await expectAccessible(page, screen);
  await expectToFit(page, screen);
}

async function scuttle(page: Page) {
  await held(page, 'Scuttle').click();
  expect(await nextHalt(page)).toBe('fallen');
}

test('a 2 v 2 in which the player falls, watches, takes over an ally and plays to the end', async ({
  page,
  design,
}) => {
  await sitDown(page, await design(SMALL), '2 v 2');
  await scuttle(page);
  expect(await announced(page)).toContain('Your base explodes.');
  await page.reload();
  await control(page, 'Take over Player 3').waitFor();
  await inspect(page, 'the three choices');

  await page.clock.install();
  await press(page, 'Watch');
  await setPace(page, 'Slow');
  await page.reload();
  await press(page, 'Choices', 'Take over Player 3');
  await setPace(page, 'Instant');
  await nextHalt(page);
  await page.reload();
  expect(await nextHalt(page)).toBe('move');
  await expect(pieces(page, 'Your team')).toHaveText([/Player 1.*Defeated/, /You/]);

  const ended = page.locator('.result');
  while (!(await ended.isVisible())) {
    await press(page, 'End turn');
    await nextHalt(page);
  }
  await expect(page.getByRole('list', { name: 'Final score' }).getByRole('listitem')).toHaveCount(4);
});
