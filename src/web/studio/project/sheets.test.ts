import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { chooseMove } from '../../../bots/bots.ts';
import { Match } from '../../../match/match.ts';
import { RULESETS } from '../../../rulesets/registry.ts';
import { unzipFiles } from '../../../sheets/archive.ts';
import { checkSource, compileGame } from '../../../sheets/compile.ts';
import { loadIcons } from '../../../sheets/icons.ts';
import { bundledGames, loadGame } from '../../../sheets/load.ts';
import { findPictures, withImage, withImages } from './art.ts';
import { blankGame } from './blank.ts';
import { checkProject } from './check.ts';
import { adopt, sheetOf } from './content.ts';
import { addSheet, putCells, putFields, withSetting } from './edits.ts';
import { excerptOf } from './excerpt.ts';
import { exportProject } from './export.ts';
import { fixFor } from './fixes.ts';
import { readArrival } from './import.ts';
import { previewOf } from './preview.ts';
import { fieldsAt, withCopyOfRow, withNewCard } from './rows.ts';
import { withSamples } from './samples.ts';

const given = (name, content) => {
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  return { name, size: bytes.length, read: async () => bytes };
};
const gameOf = (sheets) =>
  adopt({
    sheets: Object.entries({ settings: 'setting,value\nruleset,skirmish', ...sheets }).map(([name, text]) => ({
      name,
      file: name,
      rows: text.split('\n').map((line) => line.split(',')),
    })),
  });
const SETTINGS = given('settings.csv', 'setting,value\nruleset,skirmish');
const CARDS = given('cards.csv', 'name,attack,defense\nImp,1,1');
const NO_FILES = new Map();

describe('export, then import', () => {
  const AWKWARD = ['<img onerror=alert(1)>', '=1+1', 'Łucja', "'=2", '007', '1/2', ' padded ', 'two\nlines', '"a", b;'];
  const source = addSheet(
    putCells(gameOf({ cards: 'My set\n\nname,attack,defense,my notes\nZed,1,1\n\nAbe,2,2,keep' }), 'cards', [
      ...AWKWARD.flatMap((text, at) =>
        [text, '1', '1', text].map((cell, place) => ({ at: 6 + at, place, text: cell })),
      ),
    ]),
    'Ideas',
    ['one', 'two'],
  );
  const files = new Map([
    ['images/łucja.png', new Uint8Array([1, 2, 3])],
    ['scenarios/a.txt', strToU8('scenario: A')],
  ]);

  test.each(['csv zip', 'workbook zip', 'workbook'])('as a %s gives the same project', async (kind) => {
    const { name, bytes } = await exportProject({ source, files }, kind);
    const { content, remarks } = await readArrival([given(name, bytes)]);
    expect(content).toEqual({ source, files: kind === 'workbook' ? NO_FILES : files });
    expect(remarks).toEqual([]);
  });

  test('writes no cell that a spreadsheet would run', async () => {
    const { bytes } = await exportProject({ source, files }, 'csv zip');
    expect(new TextDecoder().decode(unzipFiles(bytes).get('cards.csv'))).toContain(`"'=1+1",1,1,"'=1+1"`);
  });
});

describe('what arrives', () => {
  test('a zipped folder loses its outer folder and its litter', async () => {
    const entries = { 'g/Settings.CSV': SETTINGS, 'g/cards.csv': CARDS, 'g/~$cards.csv': CARDS, 'g/art/a.png': CARDS };
    const zip = { '__MACOSX/g/._cards.csv': strToU8('x') };
    for (const [path, file] of Object.entries(entries)) zip[path] = await file.read();
    const { content } = await readArrival([given('g.zip', zipSync(zip))]);
    expect(content.source.sheets.map(({ name }) => name)).toEqual(['cards', 'settings']);
    expect([...content.files.keys()]).toEqual(['art/a.png']);
  });

  test('one table goes to the importer, with its images, even if it is named cards', async () => {
    const { table, images } = await readArrival([CARDS, given('art/imp.png', 'x')]);
    expect([table.name, images]).toEqual(['cards.csv', new Map([['art/imp.png', strToU8('x')]])]);
  });

  test('a row with a cell too many is still an error', async () => {
    const { content } = await readArrival([SETTINGS, given('cards.csv', 'name,attack,defense\nImp, the,1,1')]);
    expect(
      checkSource(content.source)
        .problems.map(({ message }) => message)
        .join(),
    ).toContain('is left over');
  });

  test.each([
    [[given('a.png', 'x')], 'no spreadsheet here'],
    [[given('a.zip', 'x')], 'a.zip: this is not a zip'],
    [[given('a.xlsx', 'x')], 'not a workbook'],
    [[given('a.xlsx', 'x'), given('b.xlsx', 'x')], 'more than one workbook'],
    [[given('a/cards.csv', 'x'), given('b/cards.csv', 'x')], 'more than one game'],
    [[given('a.csv', 'x'), given('b.csv', 'x')], 'choose just one'],
    [[SETTINGS, { ...CARDS, size: 21e6 }], 'limit of 20 MB'],
    [[SETTINGS, { ...CARDS, size: 3e8 }], 'limit of 200 MB'],
  ])('what cannot be opened says why (%#)', async (files, reason) => {
    await expect(readArrival(files)).rejects.toThrow(reason);
  });
});

test.each([...RULESETS.values()])(
  'a blank $id game has a sheet for each of its problems, and takes a card',
  (ruleset) => {
    const blank = blankGame(ruleset, 'Mine');
    for (const { sheet } of checkSource(blank).problems) expect(sheetOf(blank, sheet)).toBeDefined();
    const source = withNewCard(blank);
    expect(checkSource(source).problems.filter(({ row }) => row !== null)).toEqual([]);
    expect(previewOf({ source, files: NO_FILES }, { sheet: 'cards', at: 1 }, loadIcons()).face.title).toBe('New card');
  },
);

test.each([...RULESETS.values()])(
  'a new $id game plays to its end at once, and its cards can be renamed',
  (ruleset) => {
    const source = withSamples(blankGame(ruleset, 'Mine'));
    const { game, problems } = checkSource(source);
    expect(problems).toEqual([]);
    const match = new Match(game, { setup: {}, seed: '1', players: Array(game.modes[0].ruleset.seats).fill('easy') });
    while (match.outcome === undefined) {
      const [seat] = match.waiting();
      match.play(seat, chooseMove(match.ruleset, 'easy', seat, match.view(seat), match.botSeed(seat)));
    }
    expect(match.movesPlayed).toBeGreaterThan(10);
    expect(checkSource(putFields(source, 'cards', 1, { name: 'Mine' })).problems).toEqual([]);
  },
);

test.each(bundledGames())(
  'in $id a new card and a copied row are valid, and previews match the game',
  async ({ id }) => {
    const source = withCopyOfRow(withNewCard(adopt((await loadGame(id)).source)), 'cards', 1);
    const { game, problems } = checkSource(source);
    expect(problems).toEqual([]);
    const { rows } = sheetOf(source, 'cards');
    const places = [1, rows.length >> 1, rows.length - 9, rows.length - 1].map((at) => ({ sheet: 'cards', at }));
    const shown = ({ title, text, stats, look }) => ({ title, text, stats, look });
    for (const place of [...places, ...(sheetOf(source, 'relics') ? [{ sheet: 'relics', at: 3 }] : [])]) {
      const { card } = previewOf({ source, files: NO_FILES }, place, loadIcons());
      expect(shown(card)).toEqual(shown(game.cards.find((whole) => whole.id === card.id)));
    }
  },
);

test('a long game previews a card from a few rows, with all that its abilities name, despite errors elsewhere', () => {
  const rows = Array.from({ length: 1000 }, (_, at) => `Card ${at},1,1,,${at === 700 ? 'sea folk' : ''}`);
  const source = gameOf({
    cards: ['name,attack,defense,abilities,tribe', 'Broken,x,1', ...rows, 'Last,1,1,call|lead'].join('\n'),
    abilities: `id,trigger,effect,values,location,filter
call,this dies,summon,card-900
lead,passive,buff,1 | 1,my board,tribe = sea folk`,
  });
  const last = sheetOf(source, 'cards').rows.at(-1);
  expect(sheetOf(excerptOf(source, [last]), 'cards').rows.filter((row) => row.length > 0).length).toBeLessThan(40);
  const { text } = compileGame(putFields(source, 'cards', 1, { attack: '1' })).cards.at(-1);
  expect(text).toMatch(/Card 900.*Sea Folk/);
  expect(previewOf({ source, files: NO_FILES }, { sheet: 'cards', at: 1002 }, loadIcons()).face.text).toBe(text);
});

test('each suggestion can be taken, until the game is right', async () => {
  let source = gameOf({
    cards: 'name,atack,defense,keywords,abilities,art\nImp,1,1,charge | Tuant,zapp,wolf-haed',
    ability: 'id,trigger,condition,effect,values,location\nzap,battlecry,num.hand.size > 2,damge,1,enemy',
  });
  source = withSetting(source, 'startng health', '9');
  for (let round = 0; round < 12; round++) {
    const { problems } = await checkProject(source, [], loadIcons());
    source = problems.flatMap((problem) => fixFor(source, problem) ?? [])[0]?.apply(source) ?? source;
  }
  expect((await checkProject(source, [], loadIcons())).problems).toEqual([]);
  expect(fieldsAt(source, 'cards', 1)).toMatchObject({ attack: '1', keywords: 'charge | taunt', art: 'wolf-head' });
  expect(fieldsAt(source, 'abilities', 1)).toMatchObject({ trigger: 'this played', condition: 'num.hand.count > 2' });
});

test('images are found in any letter case, and never written over', async () => {
  const png = readFileSync('docs/images/match.jpg');
  const first = await withImage(NO_FILES, given('My Imp.JPG', png));
  const second = await withImage(first.files, given('my imp.jpg', 'other'));
  expect([first.path, second.path]).toEqual(['images/my-imp.jpg', 'images/my-imp-2.jpg']);
  expect((await withImage(second.files, given('My Imp.JPG', png))).files).toBe(second.files);
  await expect(withImage(NO_FILES, given('a.pdf', 'x'))).rejects.toThrow('a.pdf: this is not a png');
  const source = gameOf({ cards: 'name,attack,defense,art\nImp,1,1,Images\\My-Imp.jpg' });
  const { problems, images } = await checkProject(source, [...second.files.keys()], loadIcons());
  expect([problems, [...images.values()]]).toEqual([[], ['images/my-imp.jpg']]);
  const added = await withImages({ source, files: NO_FILES }, [given('my-imp.JPG', png), given('b.png', png)]);
  expect([...added.keys()]).toEqual(['Images/My-Imp.jpg', 'images/b.png']);
});

test('the picker offers every icon, and finds whole words first', () => {
  const icons = [...loadIcons().keys()];
  expect(findPictures([], icons, '', 'Wolf').toSorted()).toEqual(icons.toSorted());
  expect(findPictures(['images/my-cat.png'], icons, 'Cat', '').slice(0, 2)).toEqual(['images/my-cat.png', 'cat']);
});
