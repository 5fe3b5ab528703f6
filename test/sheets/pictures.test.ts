import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chooseIcons } from '../../src/sheets/choose-icons.ts';
import { loadIcons } from '../../src/sheets/icons.ts';
import { checkGame, loadGame } from '../../src/sheets/load.ts';
import { picturesOf } from '../../src/sheets/pictures.ts';
import { fantasy, folderOf, messagesOf } from './games.ts';

const withArt = (art: string, files = {}) => fantasy({ 'cards.csv': `name,speed,art\nTroll,1,${art}`, ...files });

test('art is an icon or an image, in any letter case', async () => {
  const { pictures, problems } = await checkGame(
    fantasy({
      'cards.csv': 'name,speed,art\nA,1,Wolf Howl\nB,1,Art\\b.PNG\nBat,1,',
      'environments.csv': 'name,art\nFire,Volcano\nSea,sea.svg',
      'art/B.png': new Uint8Array([137, 80, 78, 71]),
      'sea.svg': '<svg/>',
    }),
  );
  expect(problems).toEqual([]);
  expect(pictures).toMatchObject({
    cards: [
      { kind: 'icon', name: 'wolf-howl', body: expect.stringContaining('<path') },
      { kind: 'image', url: 'data:image/png;base64,iVBORw==' },
      { kind: 'icon', name: 'bat' },
    ],
    images: { 'sea.svg': `data:image/svg+xml;base64,${btoa('<svg/>')}` },
  });
});

test.each([
  ['wolf', 'unknown icon "wolf". Did you mean "wolf-head", "wolf-howl" or "wolf-trap"?'],
  ['wolf-howel', 'unknown icon "wolf-howel". Did you mean "wolf-howl"?'],
  ['constructor', 'unknown icon'],
  ['trol.png', 'unknown image "trol.png". Did you mean "troll.png"?'],
  ['settings.csv', 'is not a png'],
  ['https://example.com/a.png', 'not fetched'],
])('%s is a warning, and a fitting icon stands in', async (art, message) => {
  const { pictures, problems } = await checkGame(withArt(art, { 'troll.png': 'x' }));
  expect(problems).toMatchObject([
    { severity: 'warning', row: 2, column: 'art', message: expect.stringContaining(message) },
  ]);
  expect(pictures?.cards).toMatchObject([{ name: 'troll' }]);
});

test.each(['../a.png', 'art\\..\\..\\a.png', '/a.png', 'C:\\a.png', 'link.png', 'away/a.png'])(
  '%s leaves the folder',
  async (art) => {
    const [folder, outside] = [withArt(art), folderOf({ 'a.png': 'x' })];
    symlinkSync(join(outside, 'a.png'), join(folder, 'link.png'));
    symlinkSync(outside, join(folder, 'away'));
    expect(await messagesOf(folder)).toEqual([expect.stringMatching(/^error cards.csv row 2, art: .* leads outside/)]);
    await expect(loadGame(folder)).rejects.toThrow('leads outside');
  },
);

test('a card with no art keeps its picture, whatever becomes of the other cards', () => {
  const iconsOf = (...cards) =>
    picturesOf(
      cards.map(([name, art = '']) => ({ name, art })),
      new Map(),
      loadIcons(),
    ).cards.map(({ name }) => name);
  const kept = [['Red Dragon'], ['Xqz'], ['Troll']];
  const alone = kept.flatMap((card) => iconsOf(card));
  expect(alone).toEqual([expect.stringContaining('dragon'), expect.any(String), 'troll']);
  expect(iconsOf(['Blue Dragon'], ['Qqq'], ['Brute', 'troll'], ...kept).slice(3)).toEqual(alone);
});

test('imported icons fit names, and differ while they last', () => {
  const icons = [...loadIcons().keys()];
  const chosen = chooseIcons(['Giant Rats', 'Rat', 'Red Dragon', 'RAT', 'Xqz', 'Troll'], icons);
  expect(chosen.slice(1, 5)).toEqual(['rat', expect.stringContaining('dragon'), 'rat', 'griffin-symbol']);
  expect(chooseIcons(['Mini', 'Jeep Trail', 'Fiat Panda'], icons, 'My cars')).toEqual(['race-car', 'jeep', 'panda']);

  const many = chooseIcons(
    Array.from({ length: icons.length + 10 }, (_, at) => `Dragon ${at}`),
    icons,
  );
  expect(new Set(many.slice(0, icons.length)).size).toBe(icons.length);
  expect(many.at(-1)).toContain('dragon');
});

test('a ship is described in words, in any ruleset', async () => {
  const { pictures, problems } = await checkGame(withArt('"Ship: dart, swept wings."'));
  expect(problems).toEqual([]);
  expect(pictures.cards[0]).toMatchObject({ kind: 'craft', craft: { form: 'ship', hull: 'dart', wings: 'swept' } });
});

test.each([
  ['ship: dart, swpt wings', 'unknown ship part "swpt wings". Did you mean "swept wings"?'],
  ['station: wheel, dart', 'unknown station part "dart"'],
  ['ship: dart, whale', 'a ship cannot have both "dart" and "whale"'],
  ['dart, swept wings', 'start the cell with "ship:"'],
])('%s is a warning that says what to do', async (art, message) => {
  const { problems } = await checkGame(withArt(`"${art}"`));
  expect(problems).toMatchObject([
    { severity: 'warning', row: 2, column: 'art', message: expect.stringContaining(message) },
  ]);
});
