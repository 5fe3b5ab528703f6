import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
];

/**
 * Drawing without a graphics card is a third of a move's cost, and most of a new size's. A page that is not painted is
 * still laid out and live. Gives whether it was painted before.
 */
export function paint(page: Page, painted: boolean): Promise<boolean> {
  return page.evaluate(
    (opacity) => {
      const { style } = document.body;
      const before = style.opacity === '';
      style.opacity = opacity;
      return before;
    },
    painted ? '' : '0',
  );
}

export async function expectAccessible(page: Page, screen: string): Promise<void> {
  const painted = await paint(page, true);
  // Loading axe takes longer than running it, and the builder loads it twice a run.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] })
    .analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`);
  expect.soft(found, screen).toEqual([]);
  await paint(page, painted);
}

/** Runs in the page. Lists each control or text that is too small, cut off or on top of another. */
function misfits(mayScroll: boolean): string[] {
  const page = document.documentElement;
  const root = document.querySelector('dialog[open]') ?? document.body;
  const found: string[] = [];
  if (page.scrollWidth > innerWidth) found.push('the page scrolls sideways');
  if (!mayScroll && page.scrollHeight > innerHeight) found.push(`the page is ${page.scrollHeight} px tall`);

  const shown = [...root.querySelectorAll('button, a, label, p, h1, h2')].filter(
    (element) => element.checkVisibility() && !element.closest('.unseen'),
  );
  const nameOf = (element: Element) => `"${element.ariaLabel ?? element.textContent?.slice(0, 30)}"`;
  const layerOf = (element: Element) => element.closest('.deck-bar, .dialog-body, .picker, .studio-scroller');
  for (const [at, element] of shown.entries()) {
    const box = element.getBoundingClientRect();
    const fault = (what: string) => found.push(`${nameOf(element)} ${what}`);
    if (element.matches('button, a, label') && Math.min(box.width, box.height) < 43.9) fault('is under 44 px');
    if (Number.parseFloat(getComputedStyle(element).fontSize) < 16) fault('has small text');
    if (box.left < 0 || box.right > innerWidth + 0.5) fault('is off the side');
    if (!element.matches('.card-button') && element.scrollWidth > element.clientWidth + 1) fault('overflows');
    const list = element.closest('ul');
    if (!mayScroll && list && box.bottom > list.getBoundingClientRect().bottom + 1) fault('is cut off');
    for (const other of shown.slice(at + 1)) {
      if (element.contains(other) || layerOf(element) !== layerOf(other)) continue;
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const across = Math.min(box.right, right) - Math.max(box.left, left);
      const down = Math.min(box.bottom, bottom) - Math.max(box.top, top);
      if (across > 2 && down > 2) fault(`overlaps ${nameOf(other)}`);
    }
  }
  return found;
}

/** At every size, then with 200% text on a phone and a laptop. A match may not scroll from 390 × 844 up. */
export async function expectToFit(page: Page, screen: string, sizes = SIZES): Promise<void> {
  const before = page.viewportSize();
  const inMatch = (await page.locator('main.table').count()) > 0 && (await page.getByRole('dialog').count()) === 0;
  const setText = (size: string) => page.evaluate((to) => (document.documentElement.style.fontSize = to), size);
  const painted = await paint(page, false);
  await page.mouse.move(0, 0);
  for (const size of sizes) {
    await page.setViewportSize(size);
    const found = await page.evaluate(misfits, !inMatch || size.height < 768);
    expect.soft(found, `${screen} at ${size.width} × ${size.height}`).toEqual([]);
  }
  await setText('200%');
  for (const size of [SIZES[4], SIZES[1]].filter((one) => sizes.includes(one))) {
    await page.setViewportSize(size);
    expect.soft(await page.evaluate(misfits, true), `${screen} at ${size.width} px with 200% text`).toEqual([]);
  }
  await setText('');
  if (before !== null) await page.setViewportSize(before);
  await paint(page, painted);
}

/** For another tab or state of a layout that `expectToFit` has seen: at the two sizes where there is least room. */
export function expectToFitPhones(page: Page, screen: string): Promise<void> {
  return expectToFit(page, screen, SIZES.slice(0, 2));
}

export async function inspect(page: Page, screen: string): Promise<void> {
  await expectAccessible(page, screen);
  await expectToFit(page, screen);
}
