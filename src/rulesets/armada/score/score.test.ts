import { describe, expect, test } from 'vitest';
import { adding, armada, edited, fleet } from '../../../../test/armada-games.ts';
import { fleetOf } from '../fleet/fleet.ts';
import { parseFormula } from './formula.ts';
import { priceOf, splitCost } from './price.ts';
import { scoreShip } from './ship.ts';

const { terms } = fleet.scorer;
const bare = edited({ groups: null, scores: null, modules: null, gems: null, medals: null }).game;
const score = (attack, defense, ...abilities) => scoreShip(armada, { attack, defense, abilities }).score;
const priced = (points, cost) => priceOf(terms, [{ label: '', working: '', points }], cost);

describe('the figures of the rules', () => {
  test.each([
    [1, 0, [], 3],
    [5, 0, [], 75],
    [0, 10, [], 25],
    [0, 0, ['resist 1'], 5],
    [0, 0, ['resist 3'], 45],
    [0, 0, ['energy 1'], 10],
    [0, 0, ['energy 2'], 25],
    [0, 0, ['assemble 4'], 0],
    [0, 3, [], 2],
    [5, 14, ['resist 3', 'energy 2'], 194],
    [0, 0, ['resist 1', 'Resist  3'], 50],
  ])('attack %i, defense %i and %j score %i', (attack, defense, abilities, points) => {
    expect(score(attack, defense, ...abilities)).toBe(points);
  });

  test('the sum is rounded once, half up, and the ideal cost is rounded up', () => {
    expect([2.25, 2.5, 3.5, 100.49, 100.5].map((points) => priced(points).score)).toEqual([2, 3, 4, 100, 101]);
    expect(priceOf(terms, [{ points: 0.25 }, { points: 0.25 }]).score).toBe(1);
    expect([0, 1, 100, 101].map((points) => priced(points).idealCost)).toEqual([0, 1, 1, 2]);
  });

  test.each([
    [78, 1, 2, -3, 75],
    [198, 2, 2, 0, 198],
    [240, 3, 2, 47, 287],
    [240, 3, 1, 94, 334],
    [240, 3, 5, -19, 221],
  ])(
    'a score of %i, ideally %i, at cost %i is adjusted by %i to %i',
    (points, idealCost, cost, adjustment, finalScore) => {
      expect(priced(points, cost)).toMatchObject({ score: points, idealCost, adjustment, finalScore });
    },
  );

  test('colours share a cost 80 to 20, or 65 to 35, and the parts add up', () => {
    const amounts = (cost, colors) => splitCost(terms, cost, colors).map(({ color, amount }) => `${amount} ${color}`);
    expect(amounts(10, ['red'])).toEqual(['8 red', '2 any']);
    expect(amounts(20, ['red', 'blue'])).toEqual(['13 red', '7 blue']);
    expect(amounts(3, [])).toEqual(['3 any']);
    for (let cost = 0; cost < 40; cost++) {
      for (const colors of [[], ['red'], ['red', 'blue']])
        expect(splitCost(terms, cost, colors).reduce((sum, { amount }) => sum + amount, 0)).toBe(cost);
    }
  });

  test('the budget is 300 at level 1, and 20 more each level up to 120', () => {
    const budget = (level) => scoreShip(armada, { attack: 1, defense: 1, level }).budget;
    expect([1, 2, 120].map(budget)).toEqual([300, 320, 2680]);
    expect(() => budget(121)).toThrow('from 1 to 120');
  });

  test('a game without the sheets has the same figures', () => {
    expect(scoreShip(bare, { attack: 5, defense: 14, abilities: ['resist 3'] }).score).toBe(169);
  });
});

test.each([
  ['enrgy 2', 'Did you mean "energy"?'],
  ['resist -1', 'The number of resist must be a whole number from 0'],
  ['energy 1.5', 'The number of energy must be a whole number from 1'],
  ['charge 4', '"charge" takes no number.'],
])('the fault in the ability "%s" is named', (ability, message) => {
  expect(() => scoreShip(armada, { attack: 1, defense: 1, abilities: [ability] })).toThrow(message);
});

test('a ship that is within the budget, but could not be a flagship, is told so', () => {
  const ship = { attack: 1, defense: 1, abilities: ['Poison', 'charge', 'reactor 1'] };
  expect(scoreShip(armada, ship).barred).toEqual(['Poison', 'Reactor']);
});

test('each part is explained', () => {
  const { parts } = scoreShip(armada, { attack: 5, defense: 14, abilities: ['energy 2'] });
  expect(parts.map(({ working, points }) => `${working} = ${points}`)).toEqual([
    '3 × 5² = 75',
    '0.25 × 14² = 49',
    '5 + 5 × 2² = 25',
  ]);
});

test('the bundled cards are scored near what they cost', () => {
  const cards = [...fleet.blueprints.values()].filter(({ card }) => card.copies > 0);
  expect(cards.map(({ card }) => card.score)).toEqual(cards.map(({ price }) => price.finalScore));
  expect(
    cards.filter(({ price }) => Math.abs(price.idealCost - price.cost) <= 1).length / cards.length,
  ).toBeGreaterThan(0.8);
});

test("a designer's abilities are scored by their worth, and by what they cost", () => {
  const hit = (id, values, rest) => ({
    id,
    trigger: 'this played',
    effect: 'damage',
    values,
    location: 'enemy board',
    position: 'random',
    ...rest,
  });
  const abilities = [
    hit('t-small', 2),
    hit('t-large', 8),
    hit('t-own', 8, { location: 'me', position: '' }),
    hit('t-cheap', 8, { trigger: 'activated', modifiers: 'cost 1' }),
    hit('t-dear', 8, { trigger: 'activated', modifiers: 'cost 9' }),
    { id: 't-gain', trigger: 'this played', effect: 'gain', values: 2 },
  ];
  const ships = abilities.map(({ id }) => ({
    id,
    name: id,
    type: 'ship',
    attack: 0,
    defense: 20,
    cost: 1,
    abilities: id,
  }));
  const actions = [1, 4].map((cost) => ({ id: `t-${cost}`, name: cost, type: 'action', cost, abilities: 't-large' }));
  const { blueprints } = fleetOf(edited({ abilities: adding(...abilities), cards: adding(...ships, ...actions) }).game);
  const points = (id) => blueprints.get(`t-${id}`).price.parts.at(-1).points;
  expect(points('small')).toBeGreaterThan(5);
  expect(points('large')).toBeGreaterThan(2 * points('small'));
  expect(points('large')).toBeLessThan(200);
  expect(points('own')).toBeLessThan(0);
  expect(points('dear')).toBeGreaterThan(0);
  expect(points('cheap')).toBeGreaterThan(2 * points('dear'));
  expect(points('1')).toBeGreaterThan(points('4'));
  expect(points('gain')).toBe(25);
});

test('formulas and constants come from the sheets', () => {
  const { game } = edited({
    groups: 'id,formula\nmine,A * X + B',
    scores: 'part,group,constants\nattack,mine,10 | 0.5',
  });
  expect(scoreShip(game, { attack: 4, defense: 2 }).score).toBe(42);
});

test.each([
  ['2 + 3 * X ^ 2', 50],
  ['(2 + 3) * -X', -20],
  ['X / 8 / 2', 0.25],
  ['3·X²', 48],
  ['(0 - X)^2', -16],
  ['X / 0', 0],
  ['9^9^9 - 9^9^9', 0],
])('the formula %s gives %d', (text, value) => {
  expect(parseFormula(text).value({ x: 4 })).toBe(value);
});

test.each([
  [{ groups: adding({ id: 'g', formula: 'A + Z' }) }, 'formula: "z" is out of place'],
  [{ groups: adding({ id: 'g', formula: '(A + X' }) }, 'formula: this formula stops short'],
  [{ scores: 'part,group\natack,square' }, 'Did you mean "attack"?'],
  [{ scores: 'part,group\nattack,sqare' }, 'Did you mean "square"?'],
  [{ scores: 'part,group,constants\nattack,square,1 | two' }, 'constants: "1 | two" must be up to three numbers'],
  [{ modules: adding({ id: 'm', trigger: 'this played', effect: 'damge', values: 'X' }) }, 'Did you mean "damage"?'],
  [{ modules: adding({ id: 'm', keyword: 'resist' }) }, 'as in "resist X"'],
  [{ modules: adding({ id: 'm', keyword: 'charge', unlock: 'winns 3' }) }, 'Did you mean "wins"?'],
  [{ gems: 'id,module,ranks,recipe\ng,resist,1 | 99,1 alloy' }, 'the X of "resist" runs from 1 to 12'],
  [{ gems: 'id,module,recipe\ng,resist,alloy' }, 'recipe: list the components'],
  [{ gems: 'id,module,recipe,filter\ng,resist,1 alloy,num.hand.count > 1' }, 'only what is printed'],
  [{ medals: 'id,fact,steps\nm,wins,5 | 2' }, 'whole numbers that rise'],
])('a mistake in a sheet is named: %#', (changes, message) => {
  const { game, problems } = edited(changes);
  expect(game).toBeUndefined();
  expect(problems.filter(({ severity }) => severity === 'error').map((problem) => problem.message)).toEqual([
    expect.stringContaining(message),
  ]);
});
