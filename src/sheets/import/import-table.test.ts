import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, workbook } from '../../../test/sheets/games.ts';
import { checkGame } from '../load.ts';
import { importTable } from './import-table.ts';

/** Imports a table, demands that the game has no problem, and gives its cards as `name value value…`. */
async function imported(content: string | Uint8Array, options = {}, file = 'table.txt') {
  const folder = folderOf({ [file]: content });
  const made = await importTable(join(folder, file), join(folder, 'game'), options);
  const { game, problems } = await checkGame(made.dir);
  expect(problems).toEqual([]);
  const cards = game.cards.map(({ name, stats }) => [name, ...game.stats.map(({ id }) => stats[id])].join('|'));
  return { made, game, cards, stats: game.stats.map(({ name }) => name) };
}

const CARS = ['Red Arrow|1250|3.5', 'Comet 500|980|-12.25', 'Slug|12000|40'];

test.each([
  'name,mass,time\nRed Arrow,1250,3.5\nComet 500,980,-12.25\nSlug,12000,40',
  'Red Arrow, 1250, 3.5, a.gif, red\nComet 500, 980, -12.25, b.gif, blue\nSlug, 12000, 40, c.gif, red',
  'Cars, 2024\n\nRank;Maker;Car;Mass;Time\n1;Ace;Red Arrow;1.250;3,5\n2;Ace;Comet 500;980;−12,25\n3;Ace;Slug;12.000;40',
  'Red Arrow\t1,250 kg\t3.5%\nComet 500\t980 kg\t-12.25%\nSlug\t12 000 kg\t40%\nTotal\t14230\t31',
  'id, car, price, time\n7, "Red Arrow", "$1,250" , 3.5\n3, Comet 500, $980, -12.25\n9, Slug, $12 thousand, 40',
  'Red Arrow 1250 3.5\nComet 500 980 -12.25\nSlug 12000 40',
  'My fast cars here\ncar mass time\nRed Arrow 1250 kg 3,5\nComet 500 980 kg -12,25\nSlug 12000 kg 40',
  '1. Red Arrow 1,250 3.5 very fast\n2. Comet 500 980 -12.25 odd\n3. Slug 12,000 40 slow',
  'Car name    Dry mass  Lap time\nRed Arrow       1250       3.5\nComet 500        980    -12.25\nSlug           12000        40',
  'Make,Model,mass,time\nRed,Arrow,1250,3.5\nComet,500,980,-12.25\n,Slug,12000,40',
  'Red Arrow １２５０ ３．５\nComet 500 980 -12.25\nSlug 12000 40\n',
  'car,2019,2020\nRed Arrow,1250,3.5\nComet 500,980,-12.25\nSlug,12000,40',
  'name,mass,time,tags\nRed Arrow,1250,3.5,1;2;a\nComet 500,980,-12.25,3;4;b\nSlug,12000,40,5;6;c',
])('reads %j', async (table) => {
  expect((await imported(table)).cards).toEqual(CARS);
});

test('reads the fullest sheet of a workbook, and writes one', async () => {
  const bytes = await workbook({ About: [['Made in', '2024']], Data: CARS.map((car) => car.split('|')) });
  const { cards, made } = await imported(bytes, { xlsx: true, lower: ['3'] }, 'fast_cars.xlsx');
  expect(cards).toEqual(CARS);
  expect(made).toMatchObject({ title: 'Fast cars', files: ['game.xlsx'], modes: ['trumps'], headerRow: null });
  expect(made.stats.map(({ lowerIsBetter }) => lowerIsBetter)).toEqual([false, true]);
  expect(made.remarks).toEqual(['Only the sheet "Data" was read, and not "About".']);
});

test('headers that mean something to a game are renamed, and their values kept', async () => {
  const table =
    'name,copies,set,type,health,Health,sped,a|b,art,rarity\nA,0,1,x,2,3,4,5,../a,odd\nB,6,7,y,8,9,1e24,0,b,rare';
  const { cards, stats, game, made } = await imported(table, { rule: 'duel' });
  expect(cards).toEqual(['A|0|1|2|3|4|5', 'B|6|7|8|9|1e+24|0']);
  expect(stats).toEqual(['Copies value', 'Set value', 'Health', 'Health 2', 'Sped value', 'A/b']);
  expect(game.cards[0].copies).toBe(1);
  expect(made.notes.map(({ name }) => name)).toEqual(['type', 'art notes', 'rarity notes']);
  expect(made.modes[0]).toBe('classic');
});

test('what cannot be played is named and kept', async () => {
  const rows = ['A,1,1 kg,5', 'A,2,2 t,', ',3,3 kg,', 'Gap,n/a,4 kg,', 'Odd,about 5,5 kg,', 'Smith, J,6,6 kg,1'];
  const { cards, made } = await imported(['name,size,mass,rare', ...rows].join('\n'));
  expect(cards).toEqual(['A|1', 'A|2', 'Card 4|3']);
  expect(made.notes.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('mixes "kg" and "t"'),
    'too many rows lack a number there',
  ]);
  expect(made.leftOut.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '5 it has no number for "size"',
    '6 "about 5" in "size" is not a number',
    expect.stringContaining('7 it has more cells'),
  ]);
  expect(made.remarks).toEqual([expect.stringContaining('"Card 4" in row 4'), expect.stringContaining('"A" in row 3')]);
  expect(readFileSync(join(made.dir, 'left out.csv'), 'utf8')).toContain('Odd,about 5,5 kg');
});

test('each column has its own decimal mark, and the user settles one in doubt', async () => {
  expect((await imported('n;a;b\nA;1,250;1,250\nB;2,5;2.5')).cards).toEqual(['A|1.25|1250', 'B|2.5|2.5']);
  expect((await imported('n;a\nA;1.250\nB;980', { decimal: 'comma' })).cards).toEqual(['A|1250', 'B|980']);
});

test.each([
  ['name,colour\nA,red\nB,blue', {}, 'has no numbers'],
  ['', {}, 'has no numbers'],
  ['id,name\n1,A\n2,B', {}, 'Not "id": it is a rank or an id'],
  ['name,a\nA,1', {}, 'at least 2 cards'],
  ['n;a\nA;1.250\nB;980', {}, 'row 2: "1.250" in "a" could mean 1250 (add --decimal comma) or 1.25'],
  ['name,a,b\nA,1,5,2\nB,3,5,4', {}, 'row 2: it has more cells'],
  ['name,time\nA,1\nB,2', { lower: ['tiem'] }, 'Did you mean "time"?'],
  ['name,time\nA,1\nB,2', { lower: ['time'], rule: 'duel' }, 'compares one stat with another'],
])('refuses %j with %j, and writes nothing', async (table, options, message) => {
  const folder = folderOf({ 't.csv': table });
  await expect(importTable(join(folder, 't.csv'), join(folder, 'game'), options)).rejects.toThrow(message);
  expect(existsSync(join(folder, 'game'))).toBe(false);
});

test('guesses about a table parted by spaces are told', async () => {
  const { made } = await imported('Car Top speed\nComet 500 90\nSlug 4\nArrow 7');
  expect(made.remarks).toEqual([expect.stringContaining('double quotes'), expect.stringContaining('"Comet 500"')]);
});

test('never overwrites', async () => {
  const folder = folderOf({ 't.csv': 'A,1\nB,2' });
  await expect(importTable(join(folder, 't.csv'), folder)).rejects.toThrow('already exists');
  expect(readdirSync(folder)).toEqual(['t.csv']);
});
