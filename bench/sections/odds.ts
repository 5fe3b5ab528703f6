import type { Browser, Page } from '@playwright/test';
import { median } from 'simple-statistics';
import { cardsIn, winningRun } from '../../e2e/support/pantheon.ts';
import { control, isMyMove } from '../../e2e/support/play.ts';
import { profileText } from '../../src/profile/format.ts';
import { startMatch } from '../../src/profile/latest.ts';
import { loadGame } from '../../src/sheets/load.ts';
import { visit, withBrowser } from '../browser/launch.ts';
import { profileWith } from '../browser/profile.ts';
import { report } from '../measure.ts';

const DEPTHS = [5, 10, 15];
const CHANGES = 9;
const PAST_MATCHES = 400;
const SETTLED = '.odds[data-state=settled]';

/** Runs in the page: milliseconds from the next click to the paint of odds that were worked out after it. */
const TIME_NEXT_CHANGE = `window.timing = new Promise((done) => addEventListener('click', ({ timeStamp }) => {
  let asked = false;
  new MutationObserver((_, observer) => {
    if (!document.querySelector('${SETTLED}')) asked = true;
    else if (asked) {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
    }
  }).observe(document.querySelector('.odds'), { attributes: true });
}, { once: true, capture: true })); 0`;

async function timeChanges(page: Page): Promise<number[]> {
  const times: number[] = [];
  while (times.length < CHANGES) {
    await page.locator(SETTLED).waitFor();
    await isMyMove(page);
    await cardsIn(page, 'army').first().click();
    await control(page, 'Move right').hover();
    await page.evaluate(TIME_NEXT_CHANGE);
    await page.mouse.down();
    await page.mouse.up();
    times.push(await page.evaluate<number>('timing'));
  }
  return times;
}

/** Pantheon in the browser, with a full profile: taking up a run, and the odds after a card is moved. */
async function timeAll(chrome: Browser, url: string): Promise<void> {
  const game = await loadGame('pantheon');
  const { match, steps } = winningRun(game);
  const [profile, replay] = [await profileWith(PAST_MATCHES, url), match.replay()];
  const rows: (string | number)[][] = [];
  for (const depth of DEPTHS) {
    const last = steps.findIndex(({ view, action }) => view.path.length === depth && action.kind === 'fight');
    const saved = startMatch(profile, { key: 'pantheon', game }, { ...replay, moves: replay.moves.slice(0, last) }, 0);
    await visit(chrome, `${url}#/games/pantheon`, profileText(saved), async (page) => {
      await control(page, 'Continue').hover();
      const pressed = performance.now();
      await control(page, 'Continue').click();
      await isMyMove(page);
      const resuming = performance.now() - pressed;
      const times = await timeChanges(page);
      const { army, enemy } = steps[last].view;
      rows.push([
        `Fight ${depth}, ${army.length} against ${enemy.length}`,
        resuming,
        median(times),
        Math.max(...times),
      ]);
    });
  }
  report([['Milliseconds', 'Resume the run', 'Odds to ±1 point (at most 200)', 'Longest'], ...rows]);
}

export default (): Promise<void> => withBrowser(timeAll);
