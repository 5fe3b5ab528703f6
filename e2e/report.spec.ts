import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/inspect.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const cardwright = (...args: string[]) =>
  execFileSync(process.execPath, ['dist/cli.js', ...args], { encoding: 'utf8' });

function writeGame(folder: string, attack: number): string {
  const sheets = {
    settings: ['setting,value', 'ruleset,skirmish', `title,</title>${MARKUP}`],
    cards: [
      'id,name,attack,defense,copies,tribe,abilities',
      `brute,${MARKUP},${attack},3,5,${MARKUP},`,
      'imp,=1+1,2,2,5,demon,',
      'dud,Łucja,2,2,5,demon,never',
      'phoenix,Phoenix,1,1,1,bird,rise|burn',
    ],
    abilities: [
      'id,trigger,condition,effect,values,location,position',
      'never,this played,num.turn.count > 900,draw,1,me,',
      'rise,this dies,,summon,phoenix,my board,',
      'burn,this summoned,,damage,5,my board,this',
    ],
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, lines] of Object.entries(sheets)) writeFileSync(join(folder, `${name}.csv`), lines.join('\n'));
  return folder;
}

test('the balance report stands alone, keeps text as text, fits a phone, and gives a replay', async ({
  page,
}, info) => {
  const [game, old] = [writeGame(info.outputPath('new'), 9), writeGame(info.outputPath('old'), 2)];
  const file = info.outputPath('report.html');
  cardwright('balance', game, '--against', old, '--games', '2000', '--seed', '1', '--out', file);
  const requests: string[] = [];
  page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`</title>${MARKUP}`);
  for (const name of [MARKUP, '=1+1', 'Łucja']) await expect(page.getByRole('main')).toContainText(name);
  await expect(page.locator('img, script')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'What your edit changed' })).toContainText('attack: 2 → 9');
  await expect(page.getByRole('region', { name: 'In short' })).toContainText('1 ability never does anything');
  expect(requests).toEqual([page.url()]);
  for (const width of [1366, 360]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page, `the report at ${width} px`);
  }

  const saving = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Save loop-1.json' }).click();
  const replay = info.outputPath('loop.json');
  await (await saving).saveAs(replay);
  expect(cardwright('replay', replay)).toContain('endless loop');
});
