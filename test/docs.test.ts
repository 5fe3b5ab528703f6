import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { abilitiesPage } from '../scripts/docs/abilities-page.ts';
import { Book } from '../src/core/reading/book.ts';
import { readTerms as readArmadaTerms } from '../src/rulesets/armada/terms.ts';
import { readTerms } from '../src/rulesets/skirmish/terms.ts';
import { publishedPath } from '../src/server/published.ts';
import { page } from './manual.ts';
import { CLI, cardwright, scratch, serving } from './run-command.ts';

function cellsOf(table: string): string[][] {
  const [header, , ...rows] = table.split('\n').map((line) => line.split('|').slice(1, -1));
  return [header, ...rows].map((row) => row.map((cell) => cell.trim().replaceAll('`', '')));
}

test('docs/abilities.md is what "npm run docs" writes', () => {
  expect(page('abilities')).toBe(abilitiesPage());
});

const bookOf = (settings) =>
  new Book({ sheets: [{ name: 'settings', file: '', rows: [['setting', 'value'], ...settings] }] });

test('docs/skirmish.md gives every setting with its default', () => {
  const [, ...rows] = cellsOf(
    page('skirmish')
      .split('\n\n')
      .find((block) => block.startsWith('| Setting ')),
  );
  const [bare, full] = [bookOf([]), bookOf(rows.map((row) => row.slice(0, 2)))];
  const asked = vi.spyOn(bare, 'setting');
  expect(readTerms(full, false, false)).toEqual(readTerms(bare, false, false));
  expect(full.problems).toEqual([]);
  expect(new Set(rows.map(([name]) => name))).toEqual(new Set(asked.mock.calls.flat()));
});

test('docs/armada.md gives every setting of the duel with its default', () => {
  const table = page('armada')
    .split('\n\n')
    .find((block) => block.startsWith('| Setting '));
  const given = cellsOf(table)
    .slice(1)
    .flatMap(([names, values]) => names.split(', ').map((name, at) => [name, values.split(', ')[at] ?? values]));
  const [bare, full] = [bookOf([]), bookOf(given)];
  const asked = vi.spyOn(bare, 'setting');
  expect(readArmadaTerms(full)).toEqual(readArmadaTerms(bare));
  expect(new Set(given.map(([name]) => name))).toEqual(new Set(asked.mock.calls.flat()));
});

/** Changes the row that has the same first cell, or adds one. */
function fillIn(file: string, [columns, cells]: string[][]) {
  const { data, meta } = Papa.parse(readFileSync(file, 'utf8').trim(), { header: true });
  expect(meta.fields).toEqual(expect.arrayContaining(columns));
  const row = data.find((one) => one[columns[0]] === cells[0]) ?? data[data.push({}) - 1];
  for (const [at, column] of columns.entries()) row[column] = cells[at];
  writeFileSync(file, Papa.unparse(data, { columns: meta.fields }));
}

test('the steps of docs/guide.md lead to playing a card of your own', async () => {
  const folder = join(scratch(), 'my-game');
  const runs = [];
  let file = '';
  for (const block of page('guide').split('## Next')[0].split('\n\n')) {
    const [fence, line] = block.split('\n');
    if (fence === '```sh') {
      const [program, ...args] = line.split(' ').map((word) => (word === 'my-game' ? folder : word));
      expect(program).toBe('cardwright');
      runs.push({ command: args[0], ...cardwright(args, 'play storm fox\n1\n'.repeat(10)) });
    } else if (fence === '```text') expect(runs.at(-1).stdout + runs.at(-1).stderr).toContain(line);
    else if (!block.startsWith('|')) file = /`(\w+\.csv)`/.exec(block)?.[1] ?? file;
    else if (file !== '') fillIn(join(folder, file), cellsOf(block));
  }
  expect(runs.map(({ command, status }) => `${command} ${status}`)).toEqual([
    'new 0',
    'check 1',
    'cards 0',
    'play 0',
    'simulate 0',
  ]);
  expect(runs[3].stdout).toContain('You play Storm Fox.');
  expect(cardwright(['check', folder]).stdout).toContain('0 errors, 0 warnings');

  expect(page('guide')).toContain('`cardwright serve my-game --open`');
  const url = await serving(CLI, ['serve', folder, '--port', '0', '--host', '127.0.0.1', '--data', scratch()]);
  const served = async () => (await fetch(url + publishedPath('my-game'))).text();
  expect(await served()).toContain('Do not stroke.');
  fillIn(join(folder, 'cards.csv'), [
    ['name', 'flavor'],
    ['Storm Fox', 'Crackles when pleased.'],
  ]);
  expect(await served()).toContain('Crackles when pleased.');
}, 60_000);
