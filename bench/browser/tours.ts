/** Ways through the app from its home screen, which between them open each screen and make each game's main move. */
import type { Page } from '@playwright/test';
import { hand, stats } from '../../e2e/support/duel.ts';
import { cardsIn } from '../../e2e/support/pantheon.ts';
import { isMyMove, press } from '../../e2e/support/play.ts';
import { LAPTOP } from './launch.ts';
import type { Tap } from './taps.ts';

type Tour = (page: Page, tap: Tap) => Promise<void>;

const MENU = { shows: '.menu .card svg' };
const TABLE = { shows: '.table' };
const MOVED = { shows: '[data-activity=showing], [data-light=target]' };

const profile: Tour = async (page, tap) => {
  await tap('Settings', 'Settings', { title: 'Settings' });
  await tap('Home', 'Back', { shows: '.tile .card svg' });
  const credits = page.getByRole('link', { name: 'Credits' });
  // An earlier build has no such screen.
  if (await credits.isVisible()) await tap('Credits', credits, { title: 'Credits' }).then(() => press(page, 'Back'));
  await tap('Join a friend', 'Join', { title: 'Join' });
  await press(page, 'Back');
  await tap('Trophy Room', 'Trophy Room', { shows: '.niche' });
  await tap('Trade', page.getByRole('link', { name: 'Trade' }), { title: 'Trade' });
  await press(page, 'Back');
  // Last, because without a graphics card its turning model goes on to hold up whatever follows.
  await tap('A trophy', page.locator('a.niche'), { shows: '.trophy-case' });
};

const fantasy: Tour = async (page, tap) => {
  await tap('Menu', 'Card Fantasy', MENU);
  await tap('Rules', 'How to play', { shows: '.rules .card svg' });
  await press(page, 'Back');
  await tap('Gallery', 'Gallery', { shows: '.gallery .card svg' });
  // No tap reaches a native list's options, so a press on its box stands for one.
  const sort = page.getByLabel('Sort by');
  await sort.evaluate((box: HTMLSelectElement) => {
    box.onmousedown = (event) => event.preventDefault();
    box.onclick = () => {
      box.value = 'plays';
      box.dispatchEvent(new Event('change', { bubbles: true }));
    };
  });
  await tap('Sort the Gallery', sort, { shows: '.card-grid[aria-busy=false]' });
  await press(page, 'Back');
  await tap('History', 'History', { shows: '.rows li' });
  await tap('Replay', 'Watch', TABLE);
  await press(page, 'Back', 'Back');
  await tap('Last result', 'Last result', { shows: '.result' });
  await press(page, 'Menu');
  await tap('Play with a friend', page.getByRole('link', { name: 'Play with a friend' }), { shows: '.room-host' });
  await press(page, 'Back');
  await tap('Modes', 'Play', { title: 'Choose a mode' });
  await tap('Deck', 'Adventure', { shows: '.deck .card svg' });
  await tap('Pick a card', page.locator('.card-button[aria-pressed=false]'), { shows: '[data-fit="1"]' });
  await press(page, 'Pick for me');
  await tap('Opponents', 'Next', { title: 'Choose a difficulty' });
  await tap('Table', 'Hard', TABLE);
  await isMyMove(page);
  await tap('Choose a card', hand(page), { shows: '.picker' });
  await tap('Choose a stat', stats(page), MOVED);
};

const skirmish: Tour = async (page, tap) => {
  await tap('Menu', 'Skirmish', MENU);
  await tap('Tutorial', 'Tutorial', { shows: '.tutorials, .coach' });
  await page.goBack();
  await press(page, 'Play');
  await tap('Table', 'Easy', TABLE);
  await isMyMove(page);
  const held = page.locator('[data-spot^=held] [data-light=ready]');
  await tap('Play a card', held, MOVED);
  const attacker = page.locator('.lane.you [data-light=ready]');
  await page.keyboard.press('Escape');
  while ((await isMyMove(page)) && (await attacker.count()) === 0) {
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
  }
  await tap('Attack', attacker, MOVED);
};

const pantheon: Tour = async (page, tap) => {
  await tap('Menu', 'Pantheon', MENU);
  await tap('Gallery', 'Gallery', { shows: '.gallery .card svg' });
  await press(page, 'Back');
  await tap('Last result', 'Last result', { shows: '.result' });
  await press(page, 'Menu');
  await tap('Levels', 'Play', { shows: '.outset' });
  await tap('Map', 'Begin', { shows: '.stop' });
  await tap('Shop', 'To the shop', { shows: '[data-row=shop]' });
  await tap('Pick a card up', cardsIn(page, 'shop'), { shows: '[data-deed=buy]' });
  await tap('Buy it', 'Buy', { shows: '[data-row=hand] .piece' });
  await page.keyboard.press('p');
  await cardsIn(page, 'army').and(page.locator(':not(.vacancy)')).first().waitFor();
  await tap('Fight', page.locator('[data-deed=fight]'), { shows: '[data-screen=fight], .refusal' });
};

const armada: Tour = async (page, tap) => {
  await tap('Menu', 'Armada', MENU);
  await tap('Hangar', 'Play', { shows: '.bay-doors' });
  for (const room of ['Flagship', 'Collection', 'Skillgems', 'Mercenaries', 'Ladder', 'Decks']) {
    const shows = `main:not(.bay-home) ${room === 'Collection' ? '.card svg' : '.panel'}`;
    await tap(room, room, { shows });
    if (room === 'Flagship') await tap('Change the flagship', 'Less defense', {});
    await press(page, 'Back');
  }
  await tap('Custom duel', 'Custom duel', { title: 'Custom duel' });
  await tap('Deck editor', 'Edit deck', { shows: '.bay-tile .card svg' });
  await press(page, 'Back');
  await page.getByRole('radio', { name: '2 v 2' }).check();
  await tap('Table for four', 'Start the duel', TABLE);
  const card = page.locator('[data-draggable] [data-light=ready]');
  do await page.keyboard.press('Escape');
  while (!(await page.locator('[data-activity=choosing]').isVisible()));
  if ((await card.count()) > 0) await tap('Press a card', card, MOVED);
  await tap('Panels', 'Panels', { shows: '.muster' });
};

const studio: Tour = async (page, tap) => {
  await page.setViewportSize(LAPTOP);
  await tap('Projects', 'Studio', { shows: '.starters .card svg' });
  await tap('Copy a game', 'Copy Skirmish', { shows: '[role=gridcell]' });
  await page.getByText('No problems').waitFor();
  await tap('Playtest', 'Playtest', { shows: '.playtest .opponents' });
  await tap('Balance', 'Balance', { shows: '.lab:not(.playtest) select' });
  await tap('Print', 'Print', { shows: '.print-page svg' });
  await tap('Share', 'Share', { shows: '.handout-card' });
  await tap('Design', 'Design', { shows: '[role=gridcell]' });
};

export const TOURS: Readonly<Record<string, Tour>> = { profile, fantasy, skirmish, pantheon, armada, studio };
