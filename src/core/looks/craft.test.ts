import { expect, test } from 'vitest';
import { CRAFT_PHRASES, readCraft } from './craft.ts';

test('reads the parts of a ship', () => {
  expect(readCraft('ship: dart, swept wings, twin engines, guns, dome, stripes, pair, sleek', 'any')).toEqual({
    craft: {
      form: 'ship',
      hull: 'dart',
      wings: 'swept',
      engines: 'twin',
      weapons: 'guns',
      bridge: 'dome',
      markings: 'stripes',
      formation: 'pair',
      style: 'sleek',
    },
    unknown: [],
    clashes: [],
  });
});

test.each([
  ' Ship : Dart; Swept Wings; Twin Engines ',
  'ship:twin engine|dart hull|swept-wing,',
  'ship: dart with swept wings and twin engines',
  'ship: dart, dart, swept, twin',
])('%j is the same ship', (typed) => {
  expect(readCraft(typed, 'Kite')).toEqual(readCraft('ship: dart, swept wings, twin engines', 'Kite'));
});

test.each(['ship', 'station'] as const)('every phrase for a %s picks its own part', (form) => {
  for (const phrase of CRAFT_PHRASES[form]) {
    const { craft, unknown } = readCraft(`${form}: ${phrase}`, 'Kite');
    expect(unknown).toEqual([]);
    expect(Object.values(craft)).toContain(phrase.split(' ')[0]);
  }
});

test('the name picks what is left unsaid, and naming one part changes no other', () => {
  const { craft } = readCraft('ship:', 'Kite');
  expect(readCraft('ship: ring wings', ' KITE').craft).toEqual({ ...craft, wings: 'ring' });
  const fleet = Array.from({ length: 100 }, (_, at) => JSON.stringify(readCraft('ship:', `Ship ${at}`).craft));
  expect(new Set(fleet).size).toBe(100);
});

test('an icon that is a ship is not a description', () => {
  expect(readCraft('ship-wheel', 'Kite')).toBeUndefined();
});
