import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { loadGame } from '../../src/sheets/load.ts';
import { folderOf, messagesOf, workbook } from './games.ts';

const settings = [['ruleset', 'fantasy']];
const saved = (bytes: Uint8Array): string => join(folderOf({ 'game.xlsx': bytes }), 'game.xlsx');

/** A game whose one card has this XML for its speed, in row 4. */
async function withSpeed(cell: string): Promise<string> {
  const parts = unzipSync(await workbook({ cards: [[], [], ['name', 'speed'], ['Imp', '1']], settings }));
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = strToU8(strFromU8(parts[sheet]).replace(/<c r="B4".*?<\/c>/, cell));
  return saved(zipSync(parts));
}

test.each([
  ['<c r="B4"><f>1+2</f><v>3</v></c>', 3],
  ['<c r="B4"><f t="shared" si="0"/><v>0.30000000000000004</v></c>', 0.3],
])('%s reads as %d', async (cell, speed) => {
  expect((await loadGame(await withSpeed(cell))).cards[0].stats).toEqual({ speed });
});

test.each([
  ['<c r="B4" t="str"><f>""</f><v></v></c>', 'this stat is blank'],
  ['<c r="B4"><f>1+2</f></c>', 'cards row 4, speed: this formula has no saved result'],
  ['<c r="B4"><f>1+2</f><v /></c>', 'cards row 4, speed: this formula has no saved result'],
  ['<c r="B4" t="e"><f>1/0</f><v>#DIV/0!</v></c>', 'cards row 4, speed: "#DIV/0!" is a spreadsheet error'],
  ['<c r="B4" t="b"><v>1</v></c>', '"TRUE" is not a number'],
  ['</row><row r="1000000"><c r="XFD1000000"><v>1</v></c>', 'Delete stray cells'],
])('%s is reported', async (cell, message) => {
  expect(await messagesOf(await withSpeed(cell))).toEqual([expect.stringContaining(message)]);
});

test('text that became a date is reported', async () => {
  const date = { value: new Date(Date.UTC(2024, 0, 2)), format: 'd-mmm' };
  const cards = [
    ['name', 'speed'],
    [date, '1'],
    ['Imp', date],
  ];
  expect(await messagesOf(saved(await workbook({ settings, cards })))).toEqual([
    expect.stringContaining('warning cards row 2, name: "2024-01-02" is a date'),
    expect.stringContaining('error cards row 3, speed: "2024-01-02" is a date'),
  ]);
});

test('a cell shown as a percentage is one, even from 100% up', async () => {
  const cards = [
    ['name', 'speed', 'mana'],
    ['Imp', '1', '1'],
  ];
  const environments = [cards[0], ['Fire', { value: 1.5, format: '0%' }, { value: -0.07, format: '+0.0%;-0.0%' }]];
  const game = await loadGame(saved(await workbook({ settings, cards, environments })));
  expect(game).toMatchObject({ environments: [{ changes: [150, -7] }] });
});

test('a workbook that says it unzips past the limit is refused', async () => {
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': randomBytes(300_000) }));
  zip.writeUInt32LE(201 * 2 ** 20, zip.lastIndexOf('PK\u0001\u0002') + 24);
  expect(await messagesOf(saved(zip))).toEqual([expect.stringContaining('limit of 200 MB')]);
});
