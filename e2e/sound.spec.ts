import { expect, test } from './support/app.ts';
import { control, press, startMatch } from './support/play.ts';

/** Runs in the page: keeps each audio context, and counts the notes started. */
function listen() {
  const heard = { contexts: [], notes: 0 };
  Object.assign(window, { heard });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }
  };
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (when) {
    heard.notes++;
    start.call(this, when);
  };
}

test('sound waits for a gesture, and obeys Mute and the volumes', async ({ page }) => {
  const states = () => page.evaluate('heard.contexts.map(({ state }) => state)');
  const notes = () => page.evaluate<number>('heard.notes');
  await page.addInitScript(listen);
  await page.goto('/');
  await control(page, 'Card Fantasy').waitFor();
  expect(await states()).toEqual([]);

  await press(page, 'Settings');
  await expect.poll(states).toEqual(['running']);
  expect(await notes()).toBeGreaterThan(0);
  await press(page, 'Mute');
  await expect.poll(states).toEqual(['suspended']);
  await press(page, 'Unmute');
  await expect.poll(states).toEqual(['running']);

  await page.getByRole('slider', { name: 'Music' }).fill('0');
  const beforeSample = await notes();
  await page.getByRole('slider', { name: 'Effects' }).fill('50');
  await expect.poll(notes).toBeGreaterThan(beforeSample);
  await page.getByRole('slider', { name: 'Effects' }).fill('0');
  await expect.poll(states).toEqual(['suspended']);
  const silent = await notes();
  await press(page, 'Back');
  await startMatch(page);
  await expect(control(page, 'Mute')).toBeVisible();
  await press(page, 'Concede', 'Yes, concede');
  await control(page, 'Play again').waitFor();
  expect(await notes()).toBe(silent);
});
