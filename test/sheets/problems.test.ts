import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { checkGame, loadGame } from '../../src/sheets/load.ts';
import { type Files, fantasy, folderOf, messagesOf } from './games.ts';

const cards = (csv: string): Files => ({ 'cards.csv': csv });
const settings = (csv: string): Files => ({ 'settings.csv': `setting,value\n${csv}` });
const change = (cell: string): Files => ({ 'environments.csv': `name,speed\nFire,${cell}` });

test.each<[Files, string]>([
  [cards('name,speed\n\n"Imp,1\nOrc,2'), 'error cards.csv row 3: a cell opens with a quote'],
  [
    cards('name,speed,flavor\nImp,1,Small, but loud'),
    'error cards.csv row 2: this row has 4 cells, but the header has 3',
  ],
  [cards('name;speed;modes\nImp;1;classic;quick'), 'error cards.csv row 2: this row has 4 cells'],
  [cards('name,speed,flavor,notes\nOrc,1,,\nImp,1,Small, loud,'), 'warning cards.csv row 3: this row has 5 cells'],
  [cards('name,speed,mana\nOrc,1,1\nImp;1;2'), 'error cards.csv row 3: this row is all in one cell'],
  [cards('name,,speed\nImp,5,1'), 'warning cards.csv row 2: "5" is in a column with no header'],
  [cards('Imp,1\nname,speed\nOrc,2'), 'warning cards.csv row 1: this row is above the header'],
  [cards('Imp,1\nOrc,2'), 'error cards.csv row 1: found "Imp, 1", but no header'],
  [cards('name\nImp\nOrc'), 'error cards.csv: no column holds numbers'],
  [cards('name,speed,Speed\nImp,1,2'), 'error cards.csv row 1, speed: the columns "speed" and "Speed" both'],
  [cards('name,luck,luck\nImp,1,2'), 'error cards.csv row 1, luck: the columns'],
  [cards('name,speed,copys\nImp,1,2'), 'unknown column "copys". Did you mean "copies"?'],
  [cards('name,speed,abilites\nImp,1,'), 'unknown column "abilites". Did you mean "abilities"?'],
  [cards('nmae,speed\nImp,1'), 'unknown column "nmae". Did you mean "name"?'],
  [cards('name,speed\nImp,"1,000"'), 'error cards.csv row 2, speed: "1,000" could mean 1000 or 1.'],
  [cards('name,speed\nImp,1.000'), '"1.000" could mean 1000 or 1.'],
  [cards('name;speed\nImp;1.234'), '"1.234" could mean 1234 or 1.234. Write 1234 or 1.2340.'],
  [cards('name,speed\nImp,1/2'), '"1/2" is not a number.'],
  [cards('name,luck\nImp,#REF!'), 'error cards.csv row 2, luck: "#REF!" is a spreadsheet error'],
  [cards('name,speed\n#NAME?,1'), 'error cards.csv row 2, name: "#NAME?" is a spreadsheet error'],
  [cards('name,speed\nImp,1\nOrc,"\u001b[2J\nx"'), '"[2J x" is not a number.'],
  [cards('sep=;\nid;speed\nimp;1\nIMP;2'), 'error cards.csv row 3, id: the id "imp" is already used in row 2'],
  [cards('name,speed,modes\nOrc,1,\nImp,1,"classic, quick"'), 'put | between them'],
  [cards('PK\u0003\u0004\0\0\0\u0001'), 'error cards.csv: this is not a text file'],
  [cards(`name,speed\n${'Imp,1\n'.repeat(50_001)}`), 'more than the limit of 50,000 rows'],
  [cards('x'.repeat(21 * 2 ** 20)), 'error cards.csv: this file is larger than the limit of 20 MB'],
  [change('25'), 'error environments.csv row 2, speed: "25" could mean 25% or 2500%'],
  [change('1.25'), '"1.25" could mean 1.25% or 125%'],
  [settings('ruleset,fantasy\nhand size,1\nHand-Size,1'), 'row 4, setting: "Hand-Size" is already set in row 3'],
  [
    { ...settings('ruleset,skirmish\nStarting Life,3'), ...cards('name,attack,defense,copies\nImp,1,1,30') },
    '"Starting Life". Did you mean "starting health"?',
  ],
  [settings('ruleset,fantasy\nrouns,3'), 'unknown setting "rouns". Did you mean "rounds"?'],
  [settings('ruleset,fantsy\nrounds,3'), 'row 2, value: unknown ruleset "fantsy". Did you mean "fantasy"?'],
  [settings('title,Mine\nrounds,3'), 'no ruleset is given. Add a row "ruleset"'],
  [settings('format,2\nruleset,future\nwarp,9'), 'this game is in format 2'],
  [{ 'Cards.tsv': 'name\tspeed\nOrc\t1' }, 'error cards.csv: Cards.tsv is also the cards sheet'],
  [{ 'enviroments.csv': 'name' }, 'error enviroments.csv: unknown sheet "enviroments". Did you mean "environments"?'],
  [{ 'cards.xlsx': '' }, 'warning cards.xlsx is ignored'],
  [{ 'ideas.csv': '"oops' }, 'warning ideas.csv row 1'],
])('one problem, which names its cause: %#', async (files, message) => {
  expect(await messagesOf(fantasy(files))).toEqual([expect.stringContaining(message)]);
});

test.each<[Files, string]>([
  [cards('name,speed\nImp,1'), 'Add settings.csv'],
  [settings('ruleset,fantasy'), 'Add cards.csv'],
  [{ ...settings('ruleset,fantasy'), 'My game - Cards.csv': 'name' }, 'Did you mean "cards"?'],
  [{ 'game.ods': '' }, 'save it as .xlsx'],
  [{ 'game.xls': '' }, 'save it as .xlsx'],
  [{ 'game.xlsx': 'name,speed' }, 'this is not a workbook'],
  [{ 'a.xlsx': '', 'b.xlsx': '' }, 'a.xlsx and b.xlsx. Give the path of one'],
])('a folder that is not a whole game says what to do: %#', async (files, message) => {
  expect(await messagesOf(folderOf(files))).toEqual([expect.stringContaining(message)]);
});

test('a wrong path suggests the nearest game, and one file stands for its folder', async () => {
  expect(await messagesOf('fantsy')).toEqual([expect.stringContaining('Did you mean "fantasy"?')]);
  await expect(loadGame('fantsy')).rejects.toThrow(InputError);
  expect((await loadGame(join(fantasy({}), 'cards.csv'))).cards[0].name).toBe('Imp');
});

test('problems come together, in sheet and row order', async () => {
  const { problems } = await checkGame(
    fantasy({
      ...settings('ruleset,fantasy\nround,3'),
      ...cards('\nTitle\nname,speed,copies,art\nImp,1,x,\n"Two\nlines",y,1,\nOrc,1,1,dragn'),
      ...change('z'),
    }),
  );
  expect(problems.map(({ sheet, row, column }) => [sheet, row, column])).toEqual([
    ['settings', 3, 'setting'],
    ['cards', 4, 'copies'],
    ['cards', 5, 'speed'],
    ['cards', 6, 'art'],
    ['environments', 2, 'speed'],
  ]);
});

test.each([
  ['name,speed\nA,1e3\nB,0.30000000000000004\nC,"1,234.5"\nD,–4', [1000, 0.3, 1234.5, -4]],
  ['name,speed\nA,1.125', [1.125]],
  ['name;speed\nA;1,125\nB;2,5\nC;1.000.000\nD;12\u202f000', [1.125, 2.5, 1e6, 12_000]],
])('numbers that are not in doubt: %j', async (csv, values) => {
  expect((await loadGame(fantasy(cards(csv)))).cards.map(({ stats }) => stats.speed)).toEqual(values);
});

test('a designer’s own columns are not taken for slips', async () => {
  const csv = 'name,moves,titles,iq,notes,notes,artist,text,type,time\nImp,1,2,3,a,b,c,d,e,f';
  const { game, problems } = await checkGame(fantasy(cards(csv)));
  expect(problems).toEqual([]);
  expect(game?.cards[0].stats).toEqual({ moves: 1, titles: 2, iq: 3 });
});

test('namesakes get distinct ids, and any text is a safe id', async () => {
  const csv = 'id,name,__proto__\n,Imp,1\n,Imp,2\n,Imp 2,3\n,imp,4\n__proto__,A,5\n,constructor,6';
  const game = await loadGame(fantasy(cards(csv)));
  expect(game.cards.map(({ id }) => id)).toEqual(['imp', 'imp-3', 'imp-2', 'imp-4', '__proto__', 'constructor']);
  expect(Object.entries(game.cards[4].stats)).toEqual([['__proto__', 5]]);
});

test('headings and totals among the cards are not cards', async () => {
  const { game, problems } = await checkGame(fantasy(cards('name,speed\nBeasts,\n\u001b[32mImp\u001b[0m,1\nTotal,1')));
  expect(game?.cards.map(({ name }) => name)).toEqual(['Imp']);
  expect(problems).toMatchObject([
    { severity: 'warning', row: 2 },
    { severity: 'warning', row: 4 },
  ]);
});
