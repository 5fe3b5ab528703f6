import type { CDPSession, Locator, Page } from '@playwright/test';
import { hand, stats } from '../../e2e/support/duel.ts';
import { control, isMyMove, press } from '../../e2e/support/play.ts';

export const SLOWDOWN = 4;
const SETTLING_MS = 500;

/** In milliseconds: the next paint, the paint of what was asked for, and the main thread's work until then. */
export type Timing = readonly [paint: number, shown: number, work: number];

async function workSoFar(devtools: CDPSession): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
}

/** Goes through the app from its home screen, with the CPU slowed for each tap that is timed. */
export async function timeTaps(page: Page): Promise<Map<string, Timing>> {
  const timings = new Map<string, Timing>();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function tap(name: string, target: Locator, shows: string): Promise<void> {
    await target.first().hover();
    await page.waitForTimeout(SETTLING_MS);
    await page.evaluate(`probe.expect(${JSON.stringify(shows)})`);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const before = await workSoFar(devtools);
    await page.mouse.down();
    await page.mouse.up();
    const shown = await page.evaluate<number>('probe.shown');
    const work = (await workSoFar(devtools)) - before;
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await page.waitForTimeout(SETTLING_MS);
    timings.set(name, [await page.evaluate<number>('Math.max(16, ...probe.paints)'), shown, work]);
  }

  await tap('Open a game', control(page, 'Card Fantasy'), '.menu');
  await tap('Open the Gallery', control(page, 'Gallery'), '.gallery .card svg');
  // No tap reaches a native list's options, so a press on its box stands for one.
  const sort = page.getByLabel('Sort by');
  await sort.evaluate((box: HTMLSelectElement) => {
    box.onmousedown = (event) => event.preventDefault();
    box.onclick = () => {
      box.value = 'plays';
      box.dispatchEvent(new Event('change', { bubbles: true }));
    };
  });
  await tap('Sort the Gallery', sort, '.card-grid[aria-busy=false]');
  await press(page, 'Back');
  await tap('Open the Trophy Room', control(page, 'Trophies'), '.trophy-room');
  await press(page, 'Back', 'Play');
  await tap('Open deck selection', control(page, 'Adventure'), '.deck .card svg');
  await tap('Pick a card for the deck', page.locator('.card-button[aria-pressed=false]'), '[data-fit="1"]');
  await press(page, 'Pick for me', 'Next');
  await tap('Start a match', control(page, 'Hard'), '.table');
  await isMyMove(page);
  await tap('Choose a card', hand(page), '.picker');
  await tap('Choose a stat', stats(page), '[data-activity=showing]');
  await press(page, 'Menu', 'Back', 'Skirmish', 'Play', 'Easy');
  while (!timings.has('Attack in Skirmish') && (await isMyMove(page))) {
    const [card, attacker] = ['.held', '.lane.you'].map((zone) => page.locator(`${zone} [data-light=ready]`));
    const targets = page.locator('[data-light=target]');
    const moved = '[data-activity=showing], [data-light=target]';
    if ((await targets.count()) > 0) await targets.first().click();
    else if ((await attacker.count()) > 0) await tap('Attack in Skirmish', attacker, moved);
    else await tap('Play a card in Skirmish', card, moved);
  }
  return timings;
}
