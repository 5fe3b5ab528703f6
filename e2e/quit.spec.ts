import { readdirSync, readFileSync } from 'node:fs';
import { editionTag } from '../src/share/edition.ts';
import { host } from '../src/share/program/host.ts';
import { expect, test } from './support/app.ts';
import { expectAccessible, expectToFitPhones } from './support/inspect.ts';
import { control, tabTo } from './support/play.ts';

test("Quit stops the packaged program's server, and says that the tab can be closed", async ({ page }) => {
  const assets = readdirSync('dist/web/assets').map((name) => [
    `assets/${name}`,
    readFileSync(`dist/web/assets/${name}`),
  ]);
  const html = readFileSync('dist/web/index.html', 'utf8').replace('</title>', `$&${editionTag('program', [])}`);
  const { url, stopped } = await host(new Map([...assets, ['index.html', html], ['games.json', '[]']]), 0);
  await page.goto(url);
  await tabTo(page, control(page, 'Quit'));
  await page.keyboard.press('Enter');
  await stopped;
  await expect(page.getByRole('heading', { name: 'Cardwright has stopped' })).toBeFocused();
  await expect(page.getByText('You can close this tab')).toBeVisible();
  await expectAccessible(page, 'stopped');
  await expectToFitPhones(page, 'stopped');
});
