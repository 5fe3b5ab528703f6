import type { Locator, Page } from '@playwright/test';
import { control } from '../../e2e/support/play.ts';

/** In milliseconds: the next paint, the paint of what was asked for, and the main thread's CPU time until then. */
export type Timing = readonly [paint: number, shown: number, work: number];

/** What a tap is to bring up: a selector, and the start of the page's title. */
interface Shown {
  readonly shows?: string;
  readonly title?: string;
}

/** Presses a control, by its name or otherwise, and times it under `row`. */
export type Tap = (row: string, target: string | Locator, shown: Shown) => Promise<void>;

/** Long enough for what the pointer has set moving to come to rest, and for the browser to report a paint. */
const [SETTLING_MS, REPORTING_MS] = [200, 50];

const quietAfter = (ms: number): string =>
  `new Promise((done) => setTimeout(() => requestIdleCallback(done, { timeout: 1000 }), ${ms}))`;

/** The CPU is slowed only during each tap. The first timing of a row is the one that is kept. */
export async function tapper(page: Page, slowdown: number, timings: Map<string, Timing>): Promise<Tap> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function workSoFar(): Promise<number> {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  }

  return async (row, target, { shows = 'h1', title = '' }) => {
    await (typeof target === 'string' ? control(page, target) : target).first().hover();
    await page.evaluate(quietAfter(SETTLING_MS));
    await page.evaluate(`probe.expect(...${JSON.stringify([shows, 'click', title])})`);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    const before = await workSoFar();
    await page.mouse.down();
    await page.mouse.up();
    const shown = await page.evaluate<number>('probe.shown');
    const work = (await workSoFar()) - before;
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    const paint = await page.evaluate<number>(`${quietAfter(REPORTING_MS)}.then(() => Math.max(16, ...probe.paints))`);
    if (!timings.has(row)) timings.set(row, [paint, shown, work]);
  };
}
