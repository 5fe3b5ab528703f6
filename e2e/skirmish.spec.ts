import { expect, test } from './support/app.ts';
import { expectAccessible, expectToFit, paint } from './support/inspect.ts';
import { announced, control, isMyMove, press, setPace, tabTo } from './support/play.ts';
import { pieces, sitDown, skirmishSheets, use } from './support/skirmish.ts';

const ENDING = /out of health|is a draw/;
const named = (list, name) => list.and(list.page().getByRole('button', { name }));
const prompt = (page) => page.locator('.midfield').getByRole('status');

test('a whole Skirmish by mouse, and its replay', async ({ page }) => {
  await page.goto('/#/games/skirmish/rules');
  await page.getByRole('heading', { name: 'Reading a card' }).waitFor();
  await expectAccessible(page, 'rules');
  await expectToFit(page, 'rules');
  await sitDown(page, '/', ['Skirmish', 'How to play', 'Play']);
  await paint(page, false);
  const lit = page.locator('[data-light=target], [data-aiming=false] [data-light=ready]');
  for (let playing = true; playing; playing = await isMyMove(page)) {
    const { x, y, width, height } = await lit.first().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  }
  await expect(page.getByText(ENDING)).toBeVisible();
  await press(page, 'Replay', 'Next', 'Next');
  await expect(page.getByRole('log')).toContainText('Turn 1: your turn.');
  await expectToFit(page, 'replay');
});

test('a whole Skirmish by keyboard', async ({ page }) => {
  await sitDown(page, '/', ['Skirmish', 'Play']);
  await tabTo(page, page.locator('[data-light=ready]').first());
  await expect(page.locator('.inspector .card')).toBeVisible();
  await paint(page, false);
  const told = [];
  do {
    told.push(...(await page.locator('.latest').allTextContents()));
    await page.keyboard.press('Enter');
  } while (await isMyMove(page));
  expect(told).toContainEqual(expect.stringMatching(/takes \d+ damage from .*, and is destroyed\.$/));
  await expect(page.getByText(ENDING)).toBeVisible();
});

test('a chain is shown in order, and an endless loop does not trap the player', async ({ page, design }) => {
  const cards = [
    'Spark,monster,,1,1,1,,burn|farewell',
    'Echo,monster,,1,9,1,,greet|mend|again',
    'Poke,spell,,,,1,,poke',
  ];
  const abilities = [
    'burn,this played,damage,1,my board,this,',
    'farewell,this dies,damage,2,enemy,,',
    'poke,this played,damage,1,my board,,',
    'greet,this played,damage,1,enemy,,',
    'mend,this damaged,heal,5,my board,this,',
    'again,this healed,damage,1,my board,this,',
  ];
  const url = await design(skirmishSheets({ 'starting hand': 3, 'plays per turn': 3 }, cards, abilities));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await sitDown(page, url, ['Mine', 'Play'], 'Fast');
  const hand = pieces(page, 'Your hand');
  await named(hand, /^Spark/).click();
  // The dead card keeps its place while its last ability is shown.
  const traced = () => document.querySelector('[data-fallen=true]') && document.querySelector('.bolt');
  await page.waitForFunction(traced);
  await isMyMove(page);
  expect((await announced(page)).slice(-6)).toEqual([
    'You play Spark.',
    expect.stringMatching(/^Your Spark.*1 damage to/),
    expect.stringMatching(/^Your Spark takes 1 damage/),
    'Your Spark is destroyed.',
    expect.stringMatching(/^Your Spark.*2 damage to/),
    expect.stringMatching(/^Your opponent takes 2 damage/),
  ]);
  await expect(pieces(page, 'Your monsters')).toHaveCount(0);

  // A monster hides while a copy of it flies in, and must not stay hidden once that is skipped.
  await setPace(page, 'Slow');
  await named(hand, /^Echo/).click();
  const opacity = await page.locator('.table').evaluate(async (table: HTMLElement) => {
    while (table.dataset.activity !== 'showing') await new Promise(requestAnimationFrame);
    table.querySelector<HTMLElement>('.deeds button')?.click();
    while (table.matches('[data-activity=showing]')) await new Promise(requestAnimationFrame);
    return getComputedStyle(table.querySelector('.lane.you .piece') as Element).opacity;
  });
  expect(opacity).toBe('1');
  await setPace(page, 'Fast');
  expect(await use(page, named(hand, /^Poke/))).toBe(false);
  await expect(page.getByText(/endless loop/)).toBeVisible();
});

test('a drafted mana game, with choices, an ability and refusals', async ({ page, design }) => {
  const settings = {
    decks: 'draft',
    'deck size': 4,
    'empty deck': 'fatigue',
    'starting hand': 4,
    'starting mana': 4,
    'plays per turn': 'unlimited',
    'optional plays': 'yes',
    'optional attacks': 'yes',
  };
  const cards = ['Seer,monster,1,1,9,1,taunt,seek|zap', 'Purge,spell,1,,,1,,purge', 'Titan,monster,9,9,9,1,,'];
  const abilities = [
    'seek,this played,choose,,,,',
    'zap,activated,damage,3,enemy|my board,chosen,cost 1',
    'purge,this played,discard,,my hand,chosen 2,',
  ];
  await sitDown(page, await design(skirmishSheets(settings, cards, abilities)), ['Mine', 'Play']);
  const offer = page.getByRole('list', { name: 'Cards on offer' }).getByRole('button');
  await expect(page.getByText('Pick card 1 of 4')).toBeVisible();
  await expectAccessible(page, 'draft');
  await expectToFit(page, 'draft');
  for (const card of [/^Seer/, /^Purge/, /^Titan/, /^Titan/]) await use(page, named(offer, card));

  const hand = pieces(page, 'Your hand');
  await use(page, named(hand, /^Titan/));
  await expect(prompt(page)).toContainText('It costs 9 mana, and you have 4.');
  await use(page, named(hand, /^Seer/));
  await expect(page.getByRole('dialog')).toContainText(/Seer: choose one of 3/);
  await expectAccessible(page, 'choice');
  await expectToFit(page, 'choice');
  await page.keyboard.press('Escape');
  await expect(control(page, 'Show the cards')).toBeFocused();
  await page.keyboard.press('Enter');
  await use(page, named(offer, /^Seer/));

  await use(page, named(hand, /^Purge/));
  for (const number of [1, 2]) {
    await expect(prompt(page)).toContainText(`Choose card ${number} of 2`);
    await use(page, named(hand, /^Titan.*Choose this/));
  }
  await press(page, 'Your discard pile');
  await expect(page.getByRole('dialog')).toContainText(/Titan.*2 copies/);
  await expectToFit(page, 'discard pile');
  await press(page, 'Close');

  await use(page, pieces(page, 'Your monsters'));
  await use(page, control(page, 'Use ability'));
  await use(page, control(page, 'Hard bot'));
  await expect(control(page, 'Hard bot')).toHaveAccessibleName('Hard bot, 17 health');
  await expect(page.getByRole('region', { name: 'You', exact: true })).toContainText('1/4 Mana');
  await press(page, 'Log', 'Close');
  await page.keyboard.press('e');
  await expect(page.getByRole('log')).toContainText('Turn 3: your turn.');
  await expect(control(page, 'Log')).not.toBeFocused();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('twenty monsters a side fit, and all attack at one press', async ({ page, design }) => {
    const cards = ['Queen,monster,1,0,1,30,shield,swarm', 'Ant,monster,,1,1,0,,'];
    const settings = { 'starting hand': 11, 'board limit': 20, 'attack past monsters': 'yes', 'starting health': 99 };
    const url = await design(skirmishSheets(settings, cards, ['swarm,this played,summon,ant|19,,,']));
    await sitDown(page, url, ['Mine', 'Play']);
    await pieces(page, 'Your hand').first().tap();
    await expect(page.locator('.inspector')).toContainText('Shield: Ignores the next damage');
    await page.setViewportSize({ width: 667, height: 375 });
    const [card, button] = await Promise.all(
      [page.locator('.inspector .card'), control(page, 'Play it')].map((one) => one.boundingBox()),
    );
    expect(card.x).toBeGreaterThan(button.x + button.width);
    await page.setViewportSize({ width: 390, height: 844 });
    await control(page, 'Play it').tap();
    await expect(pieces(page, 'Their monsters')).toHaveCount(20);
    await isMyMove(page);
    await expectAccessible(page, 'full table');
    await expectToFit(page, 'full table');
    for (const list of ['Their monsters', 'Your monsters', 'Your hand'] as const)
      await expect(pieces(page, list).last()).toBeInViewport({ ratio: 1 });
    await control(page, 'Attack with all').tap();
    await page.getByText('Turn 5', { exact: true }).waitFor();
    await expect(control(page, 'Hard bot')).toHaveAccessibleName('Hard bot, 80 health');
  });
});

test('the chosen ready-made deck is dealt, and again for the next match', async ({ page, design }) => {
  const sheets = skirmishSheets({}, ['Cat,monster,,1,1,1,,', 'Dog,monster,,1,1,1,,'], []);
  const decks = [
    ['deck', 'card', 'copies'],
    ['Cats', 'cat', 9],
    ['Dogs', 'dog', 9],
  ];
  const url = await design({ ...sheets, decks });
  await page.goto(url);
  await press(page, 'Mine', 'Play');
  await control(page, 'Dogs').waitFor();
  await expectAccessible(page, 'ready-made decks');
  await expectToFit(page, 'ready-made decks');
  await sitDown(page, url, ['Mine', 'Play', 'Dogs']);
  for (let match = 0; match < 3; match++) {
    await expect(named(pieces(page, 'Your hand'), /^Dog/)).toHaveCount(3);
    await press(page, 'Concede', 'Yes', 'Play again');
  }
});
