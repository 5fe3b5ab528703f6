import { expect, test } from 'vitest';
import { RARITIES } from '../../src/core/cards.ts';
import { fleetOf } from '../../src/rulesets/armada/fleet/fleet.ts';
import { checkGame } from '../../src/sheets/load.ts';

const { game, pictures, problems } = await checkGame('games/armada');
const { factions, starters, blueprints } = fleetOf(game);
const collectible = game.cards.filter(({ copies, kind }) => copies > 0 && kind !== 'flagship');
const repeated = (texts) => texts.filter((text, at) => texts.indexOf(text) < at);
const textOf = (card) => game.cards.find(({ id }) => id === card).text;

test('it has its numbers of cards, and no warning', () => {
  expect(problems).toEqual([]);
  expect(collectible.length).toBeGreaterThanOrEqual(130);
  expect(collectible.filter(({ kind }) => kind === 'ship').length).toBeGreaterThanOrEqual(80);
  expect(collectible.filter((card) => card.factions.length === 2).length).toBeGreaterThanOrEqual(10);
  expect(factions).toHaveLength(5);
});

test.each(['', ...factions.map(({ id }) => id)])('"%s" has every type and rarity of card', (faction) => {
  const own = collectible.filter((card) => card.factions.join() === faction);
  expect(new Set(own.map(({ kind }) => kind))).toEqual(new Set(['ship', 'structure', 'action', 'environment']));
  expect(new Set(own.map(({ rarity }) => rarity))).toEqual(new Set(RARITIES));
});

test('each faction has a starter deck of its own cards, with a flagship', () => {
  const used = starters.map(({ cards, flagship }) => [
    ...new Set([...cards, flagship].flatMap((card) => blueprints.get(card).card.factions)),
  ]);
  expect(used).toEqual(factions.map(({ id }) => [id]));
});

test('every card has a picture and a line of flavour of its own', () => {
  const outlines = pictures.cards.map(
    ({ name, craft }) => name ?? `${craft.hull} ${craft.wings} ${craft.weapons} ${craft.arms} ${craft.modules}`,
  );
  expect(repeated(outlines)).toEqual([]);
  expect(repeated(['', ...game.cards.map(({ flavor }) => flavor)])).toEqual([]);
});

test('every card costs what its score calls for', () => {
  const off = [...blueprints].filter(([, { price }]) => price.cost !== price.idealCost);
  expect(off.map(([id, { price }]) => `${id} scores ${price.score} and costs ${price.cost}`)).toEqual([]);
});

test('every text is short enough for a full-sized picture', () => {
  expect(game.cards.filter(({ text }) => text.length > 130).map(({ text }) => text)).toEqual([]);
});

test.each([
  ['echo-blade', /^When you play an action: /],
  ['trade-lane', /At the start of each player's turn, if they have .*: they gain \d+ energy\./],
  ['asteroid-belt', /^At the start of each player's turn: deal \d+ damage to all their ships /],
])('%s reads as a player would say it', (card, text) => {
  expect(textOf(card)).toMatch(text);
});
