import { parseXml, XmlElement } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RARITIES } from '../core/cards.ts';
import { CRAFT_PHRASES, readCraft } from '../core/looks/craft.ts';
import { COLORS, SCENERIES } from '../core/looks/look.ts';
import { SCENE_NAMES } from '../core/looks/scenes.ts';
import { loadIllustratedGame } from '../sheets/load.ts';
import { type CardFace, cardBackSvg, cardSvg } from './card.ts';
import { statIcon } from './cards/stat-icons.ts';
import { faceOf } from './face.ts';
import { paletteOf } from './palette.ts';
import { baseSvg, medalSvg, pieceSvg, pipSvg } from './pieces.ts';
import { sceneColors, sceneSvg } from './scene.ts';

const game = await loadIllustratedGame('fantasy');
const dragonAt = game.cards.findIndex(({ id }) => id === 'dragon');
const dragon = faceOf(game, game.pictures, dragonAt);

const stat = (id, printed, value = printed, lowerIsBetter = false) => ({
  id,
  name: id,
  printed,
  value,
  max: 100,
  lowerIsBetter,
});

const TAGS = 'svg defs g path use text tspan image clipPath linearGradient radialGradient stop'.split(' ');

/** Parses strictly, and checks that the drawing is self-contained and uses only what print can draw. */
function elementsOf(drawing: string): XmlElement[] {
  const walk = (node) => (node instanceof XmlElement ? [node, ...node.children.flatMap(walk)] : []);
  const elements = walk(parseXml(drawing).root);
  const ids = elements.flatMap(({ attributes }) => attributes.id ?? []);
  const values = elements.flatMap(({ attributes }) => Object.values(attributes)).join(' ');
  const references = [...drawing.matchAll(/(?:"url\(|href=")#([\w-]+)/g)].map((match) => match[1]);
  expect(elements.filter(({ name }) => !TAGS.includes(name))).toEqual([]);
  expect(new Set(ids).size).toBe(ids.length);
  expect(new Set(references)).toEqual(new Set(ids));
  expect(values).not.toMatch(/NaN|Infinity|undefined/);
  return elements;
}

const textsOf = (face: CardFace) => elementsOf(cardSvg(face)).filter(({ name }) => name === 'text');
const wordsOf = (face: CardFace) => textsOf(face).map(({ text }) => text);
const idsOf = (drawing: string) => elementsOf(drawing).flatMap(({ attributes }) => attributes.id ?? []);

describe('a card', () => {
  test('shows its title, stats and flavor, and compact drops the small print', () => {
    expect(wordsOf(dragon)).toEqual(expect.arrayContaining(['Dragon', 'Strength', '94', dragon.flavor]));
    expect(wordsOf({ ...dragon, layout: 'compact' })).toEqual(['13', '94', '88', '3', '27', 'Dragon']);
  });

  test('takes current numbers, and its bars from the whole game', () => {
    const { stats } = faceOf(game, game.pictures, dragonAt, { strength: 118 });
    const strongest = Math.max(...game.cards.map((card) => card.stats.strength));
    expect(stats[0]).toMatchObject({ value: 13, printed: 13 });
    expect(stats[1]).toMatchObject({ name: 'Strength', value: 118, printed: 94, max: strongest });
  });

  test.each([
    ['a rise', stat('speed', 50, 60), '#7dff9b', false],
    ['a fall', stat('speed', 50, 40), '#ff8f85', true],
    ['a fall where low wins', stat('time', 50, 40, true), '#7dff9b', true],
  ])('marks %s with a colour and an arrow', (_, changed, color, down) => {
    const arrow = elementsOf(cardSvg({ ...dragon, layout: 'compact', stats: [changed] })).find(
      ({ name, attributes }) => name === 'path' && attributes.fill === color,
    );
    expect(arrow.parent.attributes.transform.includes('rotate(180)')).toBe(down);
  });

  test.each([
    [1985, 'full', '1985'],
    [0.1 + 0.2, 'full', '0.3'],
    [1_412_000_001, 'full', '1,412,000,001'],
    [1_412_000_001, 'compact', '1.41B'],
  ])('writes %d on a %s card as %s', (value, layout, written) => {
    expect(wordsOf({ ...dragon, layout, stats: [stat('size', value)] })).toContain(written);
  });

  test('sets keywords in bold, and calls a duel card with no attack or defense a spell', () => {
    const spell = {
      ...dragon,
      frame: 'skirmish',
      tribe: '',
      stats: [stat('cost', 2)],
      text: 'Give taunt.',
      keywords: ['taunt'],
    };
    expect(cardSvg(spell)).toContain('Give <tspan font-weight="700" data-keyword="taunt">taunt.</tspan>');
    expect(wordsOf(spell)).toContain('Spell');
  });

  test.each([
    ['<img onerror=x>', '<img onerror=x>'],
    [`"A" & 'B'`, `"A" & 'B'`],
    ['=1+1', '=1+1'],
    ['Łucja', 'Łucja'],
    ['a\u0000b\u001b\ud800c', 'abc'],
  ])('keeps %j as text', (typed, shown) => {
    const face = { ...dragon, title: typed, text: typed, stats: [{ ...stat('x', 1), name: typed }] };
    expect(wordsOf(face).filter((words) => words === shown)).toHaveLength(3);
  });

  test('keeps an image address inside its attribute', () => {
    const url = 'data:image/png;base64,AA" onload="x';
    const image = elementsOf(cardSvg({ ...dragon, picture: { kind: 'image', url } })).find(
      ({ name }) => name === 'image',
    );
    expect(image.attributes.href).toBe(url);
  });

  test('is well formed whatever it is given', () => {
    const words = fc.string({ unit: 'binary', maxLength: 300, size: 'max' });
    const number = fc.oneof(fc.integer({ min: -5, max: 200 }), fc.double({ min: -1e15, max: 1e15, noNaN: true }));
    const stats = fc.tuple(fc.oneof(fc.constantFrom('attack', 'defense', 'cost'), words), number, number, fc.boolean());
    const faces = fc.record({
      id: words,
      title: words,
      tribe: words,
      text: words,
      flavor: words,
      frame: fc.constantFrom('fantasy', 'skirmish', 'armada', 'pantheon', 'constructor'),
      rarity: fc.constantFrom(...RARITIES),
      layout: fc.constantFrom('full', 'compact'),
      stats: fc.array(
        stats.map((parts) => stat(...parts)),
        { maxLength: 40, size: 'max' },
      ),
    });
    fc.assert(
      fc.property(faces, (face) => void elementsOf(cardSvg({ ...dragon, ...face }, face.id))),
      { seed: 1, numRuns: 30 },
    );
  });

  test('differs by id, tribe, rarity and frame alone', () => {
    const changes = [
      { id: 'other' },
      { tribe: 'sea' },
      { frame: 'skirmish' },
      ...RARITIES.map((rarity) => ({ rarity })),
    ];
    expect(new Set(changes.map((change) => cardSvg({ ...dragon, ...change }, 'same'))).size).toBe(changes.length);
  });

  test('shares no id with its twin, and repeats exactly within a scope', () => {
    const ids = [
      cardSvg(dragon),
      cardSvg(dragon),
      cardSvg(dragon, ':a:'),
      cardSvg(dragon, '«a»'),
      cardBackSvg('fantasy'),
    ].flatMap(idsOf);
    expect(new Set(ids).size).toBe(ids.length);
    expect(cardSvg(dragon, 'here')).toBe(cardSvg(dragon, 'here'));
  });
});

test('the stats of a table of twelve have icons of their own', () => {
  expect(new Set(Array.from({ length: 12 }, (_, at) => statIcon(`stat ${at}`, at).body)).size).toBe(12);
});

describe('a scene', () => {
  test('is well formed and unlike the others', () => {
    const drawings = SCENE_NAMES.map((name) => sceneSvg(name, 'id', 'same'));
    for (const drawing of drawings)
      expect(elementsOf(drawing)[0].attributes.preserveAspectRatio).toBe('xMidYMid slice');
    expect(new Set(drawings).size).toBe(SCENE_NAMES.length);
  });

  test('is found however it is typed, or else picked by id', () => {
    expect(sceneColors(' Volcano ', 'a')).toEqual(sceneColors('volcano', 'b'));
    expect(sceneSvg('', 'moon', 'same')).toBe(sceneSvg('no such scene', 'moon', 'same'));
    expect(new Set([...'abcdefgh'].map((id) => sceneColors('', id).ground)).size).toBeGreaterThan(3);
  });
});

/** Parses each drawing, and expects no two to be alike once their ids are set aside. */
function expectAllDifferent(drawings: string[]) {
  for (const drawing of drawings) elementsOf(drawing);
  expect(new Set(drawings.map((drawing) => drawing.replace(/cart\d+/g, ''))).size).toBe(drawings.length);
}

describe('a space card', () => {
  const craft = (art, colors = ['blue']) => ({ kind: 'craft', craft: readCraft(art, 'Kite').craft, colors });
  const price = [
    { color: 'blue', amount: 7 },
    { color: 'any', amount: 2 },
  ];
  const kite = {
    ...dragon,
    title: 'Kite',
    frame: 'armada',
    flavor: '',
    picture: craft('ship:'),
    stats: [stat('attack', 4), stat('defense', 13), stat('cost', 9)],
    look: { kind: 'ship', family: 'Navy', colors: ['blue'], price },
  };
  const flagship = { flip: false, state: 'play', medals: [] };

  test('shows its kind, the parts of its price, its numbers and its count of assembly', () => {
    expect(new Set(wordsOf({ ...kite, assemble: 3 }))).toEqual(
      new Set(['Navy ship', 'Kite', '3', '7', '2', '4', '13']),
    );
  });

  test.each(['ship', 'station'])('draws every part of a %s in its own way', (form) => {
    const bare = form === 'ship' ? 'swept wings' : 'star';
    const pictures = CRAFT_PHRASES[form].map((phrase) => craft(`${form}: ${phrase}, ${bare}`));
    // A blue ship is sleek already.
    const designs = new Map(
      pictures.map((picture) => [JSON.stringify({ ...picture.craft, style: picture.craft.style ?? 'sleek' }), picture]),
    );
    expect(designs.size).toBeGreaterThan(30);
    expectAllDifferent([...designs.values()].map((picture) => pieceSvg({ ...kite, picture })));
  });

  test.each([
    ['ship', kite.picture],
    ['icon', dragon.picture],
    ['image', { kind: 'image', url: 'data:image/png;base64,AA' }],
  ])("shows each state, tint, flip and medal of a flagship's %s", (_, picture) => {
    const changes = [
      {},
      { state: 'hand' },
      { state: 'destroyed' },
      { tint: 0 },
      { flip: true },
      { medals: [{ id: 'ace', rank: 2 }] },
    ];
    const faces = [{}, { mercenary: true }, ...changes.map((change) => ({ flagship: { ...flagship, ...change } }))];
    expectAllDifferent(faces.map((face) => cardSvg({ ...kite, layout: 'compact', picture, ...face })));
  });

  test('tells colours apart by their emblems, and ranks of medal by their studs', () => {
    expect(new Set([...COLORS, 'any'].map((color) => paletteOf(color).emblem)).size).toBe(COLORS.length + 1);
    const medals = [1, 2, 3].map((rank) => medalSvg({ id: 'ace', rank }));
    expect(medals.map((medal) => medal.match(/a2.2 2.2/g).length / 2)).toEqual([1, 2, 3]);
    expectAllDifferent([
      ...medals,
      ...COLORS.map(pipSvg),
      baseSvg('red', 'a'),
      baseSvg(undefined, 'a'),
      cardBackSvg('armada'),
    ]);
  });

  test('holds eight abilities without cutting them short', () => {
    const text = 'When this leaves play: deal 3 damage to a random enemy ship. '.repeat(8).trim();
    expect(wordsOf({ ...kite, text }).join(' ')).toContain(text);
  });
});

test("a god's card differs by kind, tier, colour, scenery and merging", () => {
  const look = { kind: 'unit', family: 'Old', colors: ['red'], tier: 1 };
  const changes = [
    ...['horror', 'relic', 'spell'].map((kind) => ({ kind })),
    ...SCENERIES.map((scenery) => ({ scenery })),
    { tier: 2 },
    { colors: ['teal'] },
    { merged: true },
  ];
  expectAllDifferent(changes.map((change) => cardSvg({ ...dragon, frame: 'pantheon', look: { ...look, ...change } })));
});
