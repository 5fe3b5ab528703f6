import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { checkGame, loadGame } from '../../src/sheets/load.ts';
import {
  csvFiles,
  FANTASY,
  type Files,
  folderOf,
  MANA_DUEL,
  meaningOf,
  SKIRMISH,
  type Tables,
  workbook,
} from './games.ts';

const mapValues = (record, change) => Object.fromEntries(Object.entries(record).map(([k, v]) => [k, change(v, k)]));
const rows = (change) => (tables: Tables) => mapValues(tables, change);
const headers = (change) => rows(([header, ...rest]) => [header.map(change), ...rest]);
const cells = (change) =>
  rows(([header, ...rest]) => [header, ...rest.map((row) => row.map((cell, at) => change(cell, header[at])))]);
const numbers = (change) => cells((cell) => (/^-?[1-9]\d*$/.test(cell) ? change(cell) : cell));
const PROSE = ['name', 'title', 'value', 'flavor', 'deck'];

const LAYOUTS: Record<string, (tables: Tables) => Tables> = {
  'a title row': rows((all) => [['My game, draft 2'], [], ...all]),
  'a title that is the sheet’s name': rows((all, name) => [[name], ...all]),
  'a title that holds a column’s name': rows((all) => [['Name', 'My game'], ['Set'], ...all]),
  'blank rows and columns': rows((all) => [
    [],
    ...all.flatMap(([first, ...rest]) => [
      ['', first, '', ...rest, ''],
      ['', ''],
    ]),
  ]),
  'short rows': rows((all) => all.map((row) => row.slice(0, row.findLastIndex(Boolean) + 1))),
  'a repeated header': rows((all) => [...all.slice(0, 2), all[0], ...all.slice(2)]),
  'columns in another order': rows((all) => all.map(([first, ...rest]) => [...rest, first])),
  'loud sheet names': (tables) =>
    Object.fromEntries(Object.entries(tables).map(([k, v]) => [`${k.toUpperCase()} `, v])),
  'loud, padded headers': headers((header) => ` ${header.toUpperCase()}\u00a0`),
  'loud words and ids': cells((cell, column) => (PROSE.includes(column) ? cell : cell.toUpperCase())),
  padding: cells((cell) => `\u00a0 ${cell} \u200b`),
  'other spellings': headers(
    (header) => ({ flavor: 'Flavour', defense: 'defence', abilities: 'Ability' })[header] ?? header,
  ),
  health: headers((header) => header.replace('defense', 'Health')),
  'underscores in settings': cells((cell, column) => (column === 'setting' ? cell.replace(' ', '_') : cell)),
  'settings with no header': (tables) => ({ ...tables, settings: [['Settings'], ...tables.settings.slice(1)] }),
  'dashes for none': cells((cell) => cell || '-'),
  'long dashes for none': cells((cell) => cell || '—'),
  '3.0': numbers((cell) => `${cell}.0`),
  '3,0': numbers((cell) => `${cell},0`),
  'minus signs': cells((cell) => cell.replace(/^-/, '−')),
  'stored percentages': cells((cell) => (/^[+-]\d+%$/.test(cell) ? String(Number.parseFloat(cell) / 100) : cell)),
  'escaped formulas': cells((cell) => cell.replace(/^[=+-]/, "'$&")),
  'semicolons in lists': cells((cell) => cell.replaceAll(' | ', ';')),
  'lists over several lines': cells((cell) => cell.replaceAll(' | ', '\n')),
  'a sheet of notes': (tables) => ({ ...tables, ideas: [['more dragons']] }),
};

const text =
  (change, delimiter = ',') =>
  (tables: Tables) =>
    mapValues(csvFiles(tables, delimiter), change);
const SAVED_AS: Record<string, (tables: Tables) => Files> = {
  'UTF-8 with a BOM': text((csv) => `\ufeff${csv}`),
  'UTF-16 LE': text((csv) => iconv.encode(csv, 'utf16le', { addBOM: true }), '\t'),
  'UTF-16 BE': text((csv) => iconv.encode(csv, 'utf16be', { addBOM: true })),
  'Windows-1252': text((csv) => iconv.encode(csv, 'windows-1252'), ';'),
  CRLF: text((csv) => csv.replaceAll('\n', '\r\n')),
  CR: text((csv) => csv.replaceAll('\n', '\r')),
  'mixed line ends': text((csv) => csv.replace('\n', '\r\n')),
  'a sep= line': text((csv) => `sep=;\r\n${csv}`, ';'),
  'files beside lock files': (tables) => ({ ...csvFiles(tables), '~$game.xlsx': 'x', '._cards.csv': '\0\0' }),
};

async function meaningOfFiles(files: Files) {
  const { game, pictures, problems } = await checkGame(folderOf(files));
  expect(problems).toEqual([]);
  // An `art` cell stays as typed, since it may name a file. What it means is the picture that it gives.
  return meaningOf({ ...game, cards: game.cards.map((card, at) => ({ ...card, art: pictures.cards[at] })) });
}

test('the clean Card Fantasy sheets read as written', async () => {
  expect(await loadGame(folderOf(csvFiles(FANTASY)))).toMatchObject({
    title: 'Café “Duel”',
    cards: [
      { id: 'imp', name: 'Éclair Imp', stats: { speed: 3, mana: -2 }, copies: 2, flavor: FANTASY.cards[1][6], row: 2 },
      { id: 'spy', name: '007', stats: { speed: 7, mana: 4 }, flavor: '1/2' },
      { id: 'sum', name: '=1+1', stats: { speed: 12, mana: 9 }, copies: 1 },
    ],
    environments: [
      { name: 'Forêt brûlée', changes: [25, 0] },
      { name: 'Ice', changes: [-25, 10] },
    ],
  });
});

describe.each(Object.entries({ fantasy: FANTASY, skirmish: SKIRMISH, 'mana duel': MANA_DUEL }))('%s', (_, tables) => {
  test.each(Object.entries(LAYOUTS))('with %s, as CSV, TSV and XLSX', async (_name, change) => {
    const clean = await meaningOfFiles(csvFiles(tables));
    const changed = change(tables);
    expect(await meaningOfFiles(csvFiles(changed))).toEqual(clean);
    expect(await meaningOfFiles(csvFiles(changed, ';', 'CSV'))).toEqual(clean);
    expect(await meaningOfFiles(csvFiles(changed, '\t', 'tsv'))).toEqual(clean);
    expect(await meaningOfFiles({ 'My game.xlsx': await workbook(changed) })).toEqual(clean);
  });

  test.each(Object.entries(SAVED_AS))('saved as %s', async (_name, save) => {
    expect(await meaningOfFiles(save(tables))).toEqual(await meaningOfFiles(csvFiles(tables)));
  });
});
