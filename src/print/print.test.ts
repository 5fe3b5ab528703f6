import { expect, test } from 'vitest';
import { cardBackSvg } from '../art/card.ts';
import { sceneSvg } from '../art/scene.ts';
import { SCENE_NAMES } from '../core/looks/scenes.ts';
import { bundledGames, loadIllustratedGame } from '../sheets/load.ts';
import { addressOf } from './address.ts';
import { readDrawing } from './drawing.ts';
import { distinctStems } from './file-names.ts';
import { copiesOf, jobOf } from './job.ts';
import { layoutOf } from './layout.ts';
import { Lettering } from './lettering.ts';
import { nodeMachine } from './node-machine.ts';
import { trace } from './pdf/outline.ts';
import { makePdf } from './pdf/pdf.ts';
import { makeTabletop } from './tabletop.ts';

const lettering = new Lettering(await nodeMachine.fonts());
const fantasy = await loadIllustratedGame('fantasy');

test.each(bundledGames().map(({ id }) => id))('each sort of card in %s prints with no warning', async (id) => {
  const game = await loadIllustratedGame(id);
  const job = jobOf(game, game.pictures);
  const longestLast = job.pieces.toSorted((a, b) => a.face.text.length - b.face.text.length);
  const sorts = new Map(
    longestLast.map((piece) => [`${piece.kind} ${piece.face.rarity} ${piece.face.look?.kind}`, piece]),
  );
  const pieces = [...sorts.values()].map((piece) => ({ ...piece, copies: 1 }));
  const { warnings, pages } = await makePdf({ ...job, pieces, total: pieces.length }, nodeMachine, {});
  expect([warnings, pages]).toEqual([[], Math.ceil(pieces.length / 9)]);
  expect(readDrawing(cardBackSvg(game.ruleset), lettering).marks.length).toBeGreaterThan(0);
});

test('every scene can be read, and what cannot be printed throws', () => {
  for (const name of SCENE_NAMES) expect(readDrawing(sceneSvg(name, name), lettering).marks).not.toEqual([]);
  expect(() => readDrawing('<svg><circle/></svg>', lettering)).toThrow('"circle" cannot be printed');
  expect(() => readDrawing('<svg><g filter="x"/></svg>', lettering)).toThrow('"filter" cannot be printed');
});

test("a path's bounds follow its curves, and its numbers have no exponents", () => {
  expect(trace('M1e-9 0q5 10 10 0H2v-1z')).toEqual({
    traced: '0 0 m\n3.33 6.67 6.67 6.67 10 0 c\n2 0 l\n2 -1 l\nh\n',
    bounds: { x: expect.closeTo(0), y: -1, width: expect.closeTo(10), height: expect.closeTo(6) },
  });
});

test.each([false, true])('with bleed %s, crop marks line up with every cut and touch no card', (bleed) => {
  const { fronts, cropMarks, bleed: edge } = layoutOf({ bleed });
  const marks = cropMarks.split(/(?=M)/).map((mark) => trace(mark).bounds);
  for (const { x, y, width, height } of fronts.map(({ cut }) => cut)) {
    for (const cut of [x, x + width])
      expect(marks.filter((mark) => mark.width === 0 && mark.x === cut)).not.toEqual([]);
    for (const cut of [y, y + height])
      expect(marks.filter((mark) => mark.height === 0 && mark.y === cut)).not.toEqual([]);
    const touches = (mark) =>
      mark.x <= x + width + edge &&
      mark.x + mark.width >= x - edge &&
      mark.y <= y + height + edge &&
      mark.y + mark.height >= y - edge;
    expect(marks.filter(touches)).toEqual([]);
  }
});

test("a mode has its own cards and environments, and no other's", () => {
  const { pieces } = jobOf(fantasy, fantasy.pictures, { mode: 'classic' });
  const ids = (kind) => pieces.filter((piece) => piece.kind === kind).map(({ face }) => face.id);
  expect(ids('card')).toEqual(fantasy.modes[0].ruleset.pool.map((card) => fantasy.cards[card].id));
  expect(ids('environment')).toEqual(['fire', 'jungle', 'water', 'earth', 'ice']);
});

test('a ready-made deck is printed card for card', async () => {
  const game = await loadIllustratedGame('examples/mana-duel');
  const [{ name, cards }] = game.modes[0].ruleset.presets;
  const printed = copiesOf(jobOf(game, game.pictures, { deck: name.toUpperCase(), tokens: 0 }));
  expect(printed.map(({ face }) => face.id).sort()).toEqual(cards.map((card) => game.cards[card].id).sort());
  expect(() => jobOf(game, game.pictures, { deck: 'none such' })).toThrow('Unknown deck');
});

test.each([
  [{ deck: 'mine' }, 'no ready-made decks'],
  [{ sets: 0 }, 'number of sets'],
  [{ tokens: 1.5 }, 'number of tokens'],
  [{ sets: 1e9 }, 'at most 9,000'],
])('%o is refused', (selection, message) => {
  expect(() => jobOf(fantasy, fantasy.pictures, selection)).toThrow(message);
});

test('file names are safe and distinct', () => {
  const names = ['Imp', 'IMP', 'imp 2', '../..', '?', 'CON', 'Straße', 'Strasse', '龍'.repeat(300)];
  const stems = ['imp', 'imp-2', 'imp-2-2', 'card', 'card-2', 'con-card', 'straße', 'strasse-2', '龍'.repeat(50)];
  expect(distinctStems(names, 'card')).toEqual(stems);
});

test.each([
  ['https://example.com/deck/', 'https://example.com/deck/'],
  ['"C:\\My decks"', 'file:///C:\\My decks\\'],
  ['/home/me/deck', 'file:////home/me/deck/'],
])('the folder %s is addressed as %s', (folder, address) => {
  expect(addressOf(folder)).toBe(address);
  expect(() => addressOf('deck')).toThrow('full path');
});

test('a full sheet is 10 × 7 with the back last, and the 70th card starts the next', async () => {
  const job = jobOf(fantasy, fantasy.pictures);
  const pieces = Array(70).fill(job.pieces[0]);
  const drawn = [];
  const rasterise = async (size, tiles) => {
    drawn.push([
      size.width,
      size.height,
      tiles.length,
      tiles.at(-1).left,
      tiles.at(-1).top,
      /<use/.test(tiles.at(-1).svg),
    ]);
    return new Uint8Array();
  };
  const { files } = await makeTabletop({ ...job, pieces }, { ...nodeMachine, rasterise }, 'https://example.com/d', {});
  expect(drawn.slice(1)).toEqual([
    [4080, 3990, 70, 9 * 408, 6 * 570, false],
    [816, 1140, 2, 408, 570, false],
  ]);
  const [{ DeckIDs, CustomDeck }] = JSON.parse(new TextDecoder().decode(files.get('card-fantasy.json'))).ObjectStates;
  expect(DeckIDs.slice(-2)).toEqual([168, 200]);
  expect(CustomDeck).toMatchObject({
    1: { NumWidth: 10, NumHeight: 7, BackIsHidden: true },
    2: { NumWidth: 2, NumHeight: 2 },
  });
  for (const url of [CustomDeck[2].FaceURL, CustomDeck[2].BackURL]) {
    expect(files.has(url.replace('https://example.com/d/', ''))).toBe(true);
  }
});
