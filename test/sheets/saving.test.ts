import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileGame } from '../../src/sheets/compile.ts';
import { readCsv } from '../../src/sheets/csv.ts';
import { writeCsv } from '../../src/sheets/csv-write.ts';
import { bundledGames, checkGame, loadGame } from '../../src/sheets/load.ts';
import { writeNewFile, writeNewFolder } from '../../src/sheets/new-files.ts';
import { copyGame } from '../../src/sheets/save.ts';
import { withCells } from '../../src/sheets/write.ts';
import { readXlsx, writeXlsx } from '../../src/sheets/xlsx.ts';
import { csvFiles, FANTASY, fantasy, folderOf, meaningOf } from './games.ts';

const newPath = (): string => join(folderOf({}), 'deep', 'copy');

test.each([false, true])('a copy keeps every cell, image and scenario (xlsx: %s)', async (xlsx) => {
  const tables = {
    ...FANTASY,
    environments: [['Draft'], [''], ['name', 'art'], ['Sea', 'art/sea.svg']],
    ideas: [['@home']],
  };
  const extras = { 'art/sea.svg': '<svg/>', 'scenarios/more/one.txt': 'one', 'trophies.json': '[]' };
  const [from, dir] = [folderOf({ ...csvFiles(tables, ';'), ...extras, 'diary.doc': 'x' }), newPath()];
  expect(await copyGame(from, dir, { xlsx })).not.toContain('diary.doc');

  const copy = await loadGame(dir);
  expect(meaningOf(copy)).toEqual(meaningOf(await loadGame(from)));
  expect(Object.fromEntries(copy.source.sheets.map(({ name, rows }) => [name, rows]))).toMatchObject({
    cards: FANTASY.cards,
    ideas: [['@home']],
  });
  for (const [path, content] of Object.entries(extras)) expect(readFileSync(join(dir, path), 'utf8')).toBe(content);
});

test.each(bundledGames())('$id has no problems, and is the same game as a workbook', async ({ id }) => {
  const dir = newPath();
  await copyGame(id, dir, { xlsx: true });
  const { game, problems } = await checkGame(dir);
  expect(problems).toEqual([]);
  expect(meaningOf(game)).toEqual(meaningOf(await loadGame(id)));
});

test('any text survives being written and read', async () => {
  const piece = fc.constantFrom(...`'=+-@"',;\t\n %.017aé€<&`, '_x000D_');
  const texts = fc.sample(fc.string({ unit: piece, maxLength: 5 }), { seed: 1, numRuns: 2000 });
  const rows = [['name', 'notes'], ...texts.map((text) => ['x', text])];
  expect(readCsv(writeCsv(rows)).rows).toEqual(rows);
  expect((await readXlsx(await writeXlsx({ sheets: [{ name: 'cards', file: 'cards', rows }] })))[0].rows).toEqual(rows);
});

test('a CSV file has a byte order mark and no live formula', () => {
  const written = Buffer.from(writeCsv([['=1+1', '@A1\nx', '-1+A1', '-3', '+25%', 'a;=1']])).toString();
  expect(written).toBe(`\ufeff"'=1+1","'@A1\nx","'-1+A1",-3,+25%,"a;=1"\r\n`);
});

test('withCells changes only its cells, adding rows and columns as needed', async () => {
  const { source } = await loadGame(fantasy({ 'cards.csv': 'Draft\nName;Speed;Notes\n\nImp;1,5;keep\nOrc;2' }));
  const edited = withCells(source, [
    { sheet: 'cards', row: 4, column: 'speed', value: 1.125 },
    { sheet: 'cards', row: 5, column: 'copies', value: 3 },
    { sheet: 'cards', row: 6, column: 'name', value: 'Elf' },
    { sheet: 'cards', row: 6, column: 'Speed', value: 4 },
    { sheet: 'settings', row: 3, column: 'setting', value: 'title' },
    { sheet: 'settings', row: 3, column: 'value', value: 'Mine' },
  ]);
  expect(edited.sheets[0].rows).toEqual([
    ['Draft'],
    ['Name', 'Speed', 'Notes', 'copies'],
    [''],
    ['Imp', '1,1250', 'keep'],
    ['Orc', '2', '', '3'],
    ['Elf', '4'],
  ]);
  expect(compileGame(edited)).toMatchObject({ title: 'Mine', cards: [{ stats: { speed: 1.125 } }, { copies: 3 }, {}] });
  expect(source.sheets[0].rows[3][1]).toBe('1,5');
  expect(() => withCells(source, [{ sheet: 'cards', row: 2, column: 'name', value: 'x' }])).toThrow('no data in row 2');
});

test('nothing is overwritten, and a failure leaves nothing behind', async () => {
  const folder = folderOf({ 'mine.txt': 'mine' });
  await expect(copyGame('fantasy', folder)).rejects.toThrow('already exists');
  await expect(writeNewFile(join(folder, 'mine.txt'), 'theirs')).rejects.toThrow('already exists');
  const clashing = new Map([
    ['a', ''],
    ['a/b', ''],
  ]);
  await expect(writeNewFolder(join(folder, 'new'), clashing)).rejects.toThrow('cannot be written');
  await writeNewFile(join(folder, 'other.txt'), 'other');
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['mine', 'other']);
});

test('an empty folder is filled', async () => {
  const folder = folderOf({});
  await copyGame('fantasy', folder, { xlsx: true });
  expect(readdirSync(folder)).toContain('game.xlsx');
});

test.each([
  ['name,Health\nImp,1', ['Imp', '9']],
  ['name,health,defense\nImp,1,2', ['Imp', '1', '9']],
  ['name,defenses\nImp,1', ['Imp', '1', '9']],
])('an edit to defense finds its column in %j', async (csv, row) => {
  const { source } = await loadGame(fantasy({ 'cards.csv': csv }));
  expect(withCells(source, [{ sheet: 'cards', row: 2, column: 'defense', value: 9 }]).sheets[0].rows[1]).toEqual(row);
});
