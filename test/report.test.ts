import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { CLI, cardwright, scratch } from './run-command.ts';

const QUICK = ['--games', '4000', '--seed', '1', '--workers', '1'];

function copyOfFantasy(): string {
  const game = join(scratch(), 'game');
  cpSync('games/fantasy', game, { recursive: true });
  return game;
}

const contentsOf = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => [
    entry.name,
    entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), 'utf8') : null,
  ]);

test('the CSV holds the JSON’s numbers as numbers, runs no formula, and may replace an earlier one', () => {
  const game = copyOfFantasy();
  const sheet = join(game, 'cards.csv');
  writeFileSync(sheet, readFileSync(sheet, 'utf8').replace(',Wolf,', ',=1+1,'));
  const file = join(game, 'balance.csv');
  expect(cardwright(['balance', game, ...QUICK, '--games', '200', '--csv', file]).status).toBe(0);
  const { cards } = JSON.parse(cardwright(['balance', game, ...QUICK, '--out', file, '--json']).stdout);
  const { data } = Papa.parse(readFileSync(file, 'utf8'), { header: true, skipEmptyLines: true });
  expect(data.map(({ id, impact }) => [id, Number(impact)])).toEqual(
    cards.map(({ id, impact }) => [id, expect.closeTo(impact, 5)]),
  );
  expect(data.find(({ id }) => id === 'wolf')).toMatchObject({
    name: "'=1+1",
    impact: expect.stringMatching(/^-0\.\d+$/),
    Speed: '37',
  });
});

test('a path that cannot or must not be written is refused before any play', () => {
  const [game, old, elsewhere] = [copyOfFantasy(), copyOfFantasy(), scratch()];
  writeFileSync(join(game, 'notes.csv'), 'idea\nmore dragons');
  symlinkSync(game, join(elsewhere, 'link'));
  mkdirSync(join(elsewhere, 'folder.html'));
  const before = [game, old].map(contentsOf);
  for (const [flag, path, message] of [
    ['--out', join(game, 'cards.csv'), 'own sheets'],
    ['--csv', join(game, 'notes.csv'), 'own sheets'],
    ['--csv', join(game, 'Decks.CSV'), 'own sheets'],
    ['--csv', join(old, 'settings.csv'), 'own sheets'],
    ['--out', join(elsewhere, 'link', 'cards.csv'), 'own sheets'],
    ['--out', join(game, 'game.xlsx'), 'ends in .html or .csv'],
    ['--out', join(elsewhere, 'missing', 'report.html'), 'folder does not exist'],
    ['--out', join(elsewhere, 'folder.html'), 'not a file'],
  ]) {
    const { status, stderr } = cardwright(['balance', game, '--against', old, '--games', '2e9', flag, path]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  }
  expect([game, old].map(contentsOf)).toEqual(before);
});

test('the command that the report gives makes the same report', () => {
  const file = join(scratch(), 'report.html');
  expect(cardwright(['balance', 'fantasy', '--games', '4000', '--out', file]).status).toBe(0);
  const page = readFileSync(file, 'utf8');
  const command = /class="command">(.*?)<\/code>/.exec(page)[1].replace(/<.*?>/g, '').split(' ');
  writeFileSync(file, '');
  expect(cardwright(command.slice(1)).status).toBe(0);
  expect(readFileSync(file, 'utf8') === page).toBe(true);
});

test('Ctrl-C leaves the last report as it was', async () => {
  const folder = scratch();
  const file = join(folder, 'report.html');
  writeFileSync(file, 'earlier');
  const whenListening = `data:text/javascript,process.on('newListener',(name)=>name==='SIGINT'&&console.log('ready'))`;
  const args = ['--import', whenListening, CLI, 'balance', 'fantasy', '--games', '2e9', '--out', file];
  const child = spawn(process.execPath, args);
  await once(child.stdout, 'data');
  await new Promise((resolve) => setTimeout(resolve, 200));
  child.kill('SIGINT');
  await once(child, 'close');
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['report.html'], 'earlier']);
});
