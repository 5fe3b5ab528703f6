import { expect, test } from 'vitest';
import { printPdf } from '../../src/print/print.ts';
import { checkSource } from '../../src/sheets/compile.ts';

import { gameOf, HOSTILE } from './games.ts';
import { readBack } from './read-back.ts';

const apart = ([x, y], [x2, y2]) => Math.hypot(x - x2, y - y2);

test.each([
  ['a4', false, [210, 297], 9],
  ['letter', false, [215.9, 279.4], 9],
  ['a4', true, [210, 297], 8],
  ['Letter', true, [215.9, 279.4], 6],
])('on %s, bleed %s, cards are 63 × 88 mm and each back is behind its front', async (paper, bleed, size, each) => {
  const { pdf } = await printPdf(await gameOf([['Ant', each + 1]]), { paper, bleed, backs: true });
  const pages = await readBack(pdf);
  expect(pages.map((page) => [page.size, page.cards.length])).toEqual([each, each, 1, 1].map((count) => [size, count]));
  for (const [fronts, backs] of [pages.slice(0, 2), pages.slice(2)]) {
    expect(backs.text).toBe('');
    for (const [at, front] of fronts.cards.entries()) {
      expect(apart(front.topLeft, front.topRight)).toBeCloseTo(63, 2);
      expect(apart(front.topLeft, front.bottomLeft)).toBeCloseTo(88, 2);
      for (const corner of Object.values(front)) {
        expect(Math.min(...corner, size[0] - corner[0], size[1] - corner[1])).toBeGreaterThan(7);
      }
      // Seen through the paper, the back's top left corner is the front's top right one.
      const [x, y] = backs.cards[at].topLeft;
      expect(apart([size[0] - x, y], front.topRight)).toBeLessThan(0.01);
    }
  }
  const [first, ...others] = pages[0].cards;
  expect(Math.min(...others.map(({ topLeft }) => apart(topLeft, first.topLeft)))).toBeCloseTo(bleed ? 69 : 63, 2);
});

test('copies, sets, tokens and environments are counted, and the art is credited', async () => {
  const game = await gameOf(
    [
      ['Ant', 2],
      ['Egg', 0],
    ],
    [['Marsh', 'swamp', '+25%']],
  );
  const count = async (options) => {
    const text = (await readBack((await printPdf(game, options)).pdf)).map((page) => page.text).join();
    return ['Ant', 'Egg', 'MarshEnv|PowerMarsh', 'game-icons.net'].map(
      (word) => text.match(new RegExp(word, 'g'))?.length ?? 0,
    );
  };
  expect(await count({})).toEqual([2, 2, 1, 1]);
  expect(await count({ sets: 2, tokens: 0 })).toEqual([4, 0, 2, 1]);
});

test('names are real text, and long ones stay on their cards', async () => {
  const names = [...HOSTILE, 'W'.repeat(60), 'ЩЮЖ'.repeat(6), 'The very long name of a very small ant indeed'];
  const { pdf, warnings } = await printPdf(await gameOf(names.map((name) => [name, 1, 'bat', 'Mwm wow. '.repeat(15)])));
  expect(warnings).toEqual([]);
  const [{ text, texts, cards }] = await readBack(pdf);
  for (const name of names) expect(text).toContain(name.replaceAll(' ', ''));
  const isOn = ({ x, y, width }, { topLeft: [left, top] }) =>
    x > left + 2 && x + width < left + 61 && y < top && y > top - 88;
  expect(texts.filter((piece) => !cards.some((card) => isOn(piece, card))).map(({ str }) => str)).toEqual([
    expect.stringMatching(/^Sheet 1 of 1/),
  ]);
  expect(
    Buffer.from(pdf)
      .toString('latin1')
      .match(/\/FontFile2/g),
  ).toHaveLength(5);
});

test('a letter that no font has, and words that cannot fit, are reported', async () => {
  const { pdf, warnings } = await printPdf(
    await gameOf([['A龍B'], ['Endless '.repeat(90)], ['Ant', 1, 'bat', 'שלום']]),
  );
  expect(warnings).toEqual([
    expect.stringMatching(/^"A龍B": .* 龍 \(U\+9F8D\)/),
    expect.stringMatching(/^"Endless .*too long/),
    expect.stringMatching(/^"Ant": .*U\+05E9/),
  ]);
  expect((await readBack(pdf))[0].text).toContain('A□B');
});

test('a number that its gem has to round is reported', async () => {
  const rows = [
    ['name', 'attack', 'defense'],
    ['Ant', '20000', '99999'],
  ];
  const { game } = checkSource({
    sheets: [
      { name: 'cards', file: '', rows },
      { name: 'settings', file: '', rows: [['ruleset', 'skirmish']] },
    ],
  });
  const pictures = { cards: [{ kind: 'icon', name: '', body: '' }], images: {} };
  expect((await printPdf({ ...game, pictures })).warnings).toEqual([
    expect.stringContaining('Defense of 99,999 is printed as 100K'),
  ]);
});
