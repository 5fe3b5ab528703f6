import { describe, expect, test } from 'vitest';
import { gameOf } from '../../../test/known-games.ts';
import { openReplay } from '../../match/replay-file.ts';
import { loadGame } from '../../sheets/load.ts';
import { dominatedIn } from './dominated.ts';
import { survey } from './survey.ts';

const grunts = (count) => Array.from({ length: count }, (_, at) => `grunt${at},2,2,0,,,1`);
const duel = ({ cards, abilities = [] as string[], settings = [] as string[], decks = [] as string[] }) =>
  gameOf({
    settings: ['setting,value', 'ruleset,skirmish', ...settings],
    cards: ['id,attack,defense,cost,tribe,abilities,copies', ...cards],
    abilities: ['id,trigger,condition,effect,values,location,position,filter', ...abilities],
    decks: ['deck,card,copies', ...decks],
  });
const trumps = (cards, settings = [] as string[]) =>
  gameOf({ settings: ['setting,value', 'ruleset,fantasy', ...settings], cards: ['name,speed,mana,tribe', ...cards] });
const run = (game, options = {}) => survey(game, { seed: 1, workers: 1, games: 4000, ...options });
const ids = (game, cards) => cards.map((card) => game.cards[card].id);
const covers = ({ low, high }, truth) => low <= truth && truth <= high;

test('a game of equal cards is all draws, and nothing else is reported', async () => {
  const result = await run(trumps(Array.from({ length: 12 }, (_, at) => `c${at},5,5,`)));
  expect(result).toMatchObject({
    seats: [{ value: 0.5 }, { value: 0.5 }],
    length: { mean: 13, low: 13, high: 13, counts: [{ turns: 13, matches: 4000 }] },
    draws: { value: 1 },
    aborted: { value: 0 },
    comebacks: { matches: 0 },
    skill: [{ value: 0.5 }, { value: 0.5 }, { value: 0.5 }],
    pairs: { tested: 66, strong: [] },
    matchups: { sides: [] },
    dominated: [],
    abilities: { idle: [], unproven: [] },
    loops: { found: 0 },
  });
});

test('a game that the first blow wins goes to the first player', async () => {
  const { seats, length } = await run(
    duel({ cards: ['giant,30,1,0,,rush,9'], abilities: ['rush,this played,,grant,charge,my board,this,'] }),
  );
  expect([seats[0].value, seats[1].value, length.median]).toEqual([1, 0, 1]);
});

test('comebacks never happen where the same card wins every round, and always where the leader is doomed', async () => {
  const steady = await run(trumps(['a,1,1,', 'b,2,2,', 'c,3,3,'], ['deck size,1']));
  expect(steady.comebacks.value).toBe(0);
  expect(covers(steady.draws, 1 / 3)).toBe(true);
  expect(steady.comebacks.matches).toBe(Math.round(4000 * (1 - steady.draws.value)));

  // After three turns the first player has two walls to one, and on the seventh runs out of cards.
  const race = await run(duel({ cards: ['wall,0,9,0,,,5'], settings: ['empty deck,loss'] }));
  expect([race.length.median, race.comebacks.value, race.comebacks.matches]).toEqual([7, 1, 4000]);
});

test('a deck that kills its owner loses its match-up', async () => {
  const doomed = duel({
    cards: ['pact,0,9,0,,doom,9', 'wall,0,1,0,,,9'],
    abilities: ['doom,turn end,num.turn.count > 6,damage,99,me,,'],
    decks: ['Pact,pact,9', 'Wall,wall,9'],
  });
  const { matchups } = await run(doomed);
  expect(matchups).toMatchObject({
    kind: 'deck',
    sides: [
      { name: 'Wall', overall: { value: 1 }, against: [null, { value: 1 }] },
      { name: 'Pact', against: [{ value: 0 }, null] },
    ],
  });
});

test('each bot beats the one below in Card Fantasy, whose seats are even', async () => {
  const { skill, seats } = await run(await loadGame('fantasy'), { games: 40_000 });
  expect(skill.map(({ bot, against }) => `${bot} ${against}`)).toEqual(['easy random', 'medium easy', 'hard medium']);
  expect(covers(skill[2], 0.87)).toBe(true);
  expect(covers(seats[0], 0.5)).toBe(true);
});

test('the better tribe wins its match-up', async () => {
  const cards = Array.from({ length: 12 }, (_, at) => (at < 6 ? `c${at},9,9,elf` : `c${at},1,1,orc`));
  const { matchups } = await run(trumps(cards, ['deck size,1']));
  expect(matchups).toMatchObject({ kind: 'tribe', sides: [{ name: 'Elf', overall: { value: 1 } }, { name: 'Orc' }] });
});

describe('pairs', () => {
  const settings = ['starting hand,4', 'draws per turn,0', 'starting health,10'];
  test('two cards that win only together are found', async () => {
    const game = duel({
      cards: [...grunts(10), 'fuse,2,2,0,,,1', 'keg,2,2,0,,arm,1', 'bomb,2,2,0,,boom,0'],
      abilities: ['arm,this played,,transform,bomb,my hand,,id = fuse', 'boom,this played,,damage,99,enemy,,'],
      settings,
    });
    const { pairs } = await run(game, { games: 10_000 });
    expect(pairs.strong.map(({ cards }) => ids(game, cards))).toEqual([['fuse', 'keg']]);
  });

  test('cards that are merely good, or share a good deck, are no pair', async () => {
    const cards = [...grunts(10), 'ogre,4,4,0,,,1', 'troll,4,4,0,,,1', 'rat,0,1,0,,,1', 'bat,0,1,0,,,1'];
    const deck = (name, extra) =>
      [...extra, 'grunt0', 'grunt1', 'grunt2', 'grunt3', 'grunt4', 'grunt5'].map((card) => `${name},${card},1`);
    for (const decks of [[], [...deck('Good', ['ogre', 'troll']), ...deck('Bad', ['rat', 'bat'])]]) {
      const { pairs } = await run(duel({ cards, settings, decks }), { games: 10_000 });
      expect(pairs.tested).toBeGreaterThan(50);
      expect(pairs.strong).toEqual([]);
    }
  });
});

describe('dominated cards', () => {
  const found = (game) =>
    dominatedIn(game, game.modes[0].ruleset.pool).map(({ card, by }) => ids(game, [card, by]).join('<'));
  const slay = (filter) => [`slay,this played,,destroy,,enemy board,,${filter}`];
  test.each([
    ['a lower stat', ['a,2,2,1,,,1', 'b,2,3,1,,,1'], '', ['a<b']],
    ['a higher cost', ['a,2,2,1,,,1', 'b,2,2,2,,,1'], '', ['b<a']],
    ['a trade', ['a,2,2,1,,,1', 'b,3,3,2,,,1', 'twin,2,2,1,,,1'], '', []],
    ['a token', ['a,2,2,1,,,1', 'b,3,3,1,,,0'], '', []],
    ['another ability', ['a,2,2,1,,slay,1', 'b,3,3,1,,,1'], '', []],
    ['a tribe that nothing reads', ['a,2,2,1,elf,,1', 'b,3,3,1,orc,,1'], '', ['a<b']],
    ['a tribe that a filter reads', ['a,2,2,1,elf,,1', 'b,3,3,1,orc,,1'], 'tribe = orc', []],
    ['a tribe compared with another', ['a,2,2,1,elf,,1', 'b,3,3,1,orc,,1'], 'tribe = origin.tribe', []],
    ['a threshold', ['a,3,2,1,,,1', 'b,4,2,1,,,1', 'c,5,2,1,,,1'], 'atk >= 5', ['a<b']],
    ['a cost that a filter reads', ['a,2,2,1,,,1', 'b,2,2,3,,,1'], 'cost <= 2', []],
  ])('%s', (_name, cards, filter, expected) => {
    expect(found(duel({ cards, abilities: slay(filter) }))).toEqual(expected);
  });

  test('among 5,000 cards that trade one stat for another, the one worse card is found', () => {
    const cards = Array.from({ length: 4999 }, (_, at) => `c${at},${2 * at},${10_000 - 2 * at},`);
    expect(found(trumps([...cards, 'dud,199,9799,']))).toEqual(['dud<c100']);
  });
});

test('abilities that do nothing are told from those that work, silently or seldom', async () => {
  const abilities = [
    'never,this played,num.turn.count > 900,draw,1,me,,',
    'aimless,this played,,damage,1,enemy board,,attack > 50',
    'hollow,passive,,buff,1 | 0,my board,others,attack > 50',
    'dear,this played,,draw,1,me,,',
    'aura,passive,,buff,1 | 0,my board,others,',
    'slay,this played,,destroy,,enemy board,random,',
    'seldom,this played,num.turn.count = 1,draw,1,me,,',
  ];
  const cards = abilities.map((row) => row.split(',')[0]).map((id) => `${id},2,2,${id === 'dear' ? 99 : 0},,${id},1`);
  const result = await run(duel({ cards: [...cards, ...grunts(5)], abilities }));
  expect(result.abilities.idle.map(({ id, reason }) => `${id} ${reason}`)).toEqual([
    'never unstarted',
    'aimless fruitless',
    'hollow unstarted',
    'dear unplayed',
  ]);
  expect(result.abilities).toMatchObject({ working: 3, unproven: [] });
});

test('a loop is named without its bystanders, retold, and saved as a replay that ends in it', async () => {
  const game = duel({
    cards: [...grunts(8), 'phoenix,1,1,0,,rise|burn,1', 'mourner,2,9,0,,weep,3'],
    abilities: [
      'rise,this dies,,summon,phoenix,my board,,',
      'burn,this summoned,,damage,5,my board,this,',
      'weep,friend dies,,heal,1,me,,',
    ],
  });
  const { loops, aborted } = await run(game, { games: 100, bot: 'random' });
  const [loop] = loops.listed;
  expect([loops.found, loop.abilities]).toEqual([1, ['burn', 'rise']]);
  expect(loop.rate).toEqual(aborted);
  expect(aborted.value).toBeGreaterThan(0.5);
  expect(loop.steps.join(' ')).toMatch(/phoenix acts.*takes 5 damage.*is destroyed.*phoenix acts/);
  expect(openReplay(JSON.stringify(loop.replay)).match.outcome?.aborted).toEqual(['burn', 'rise']);
});

test('Skirmish has no idle ability and no loop, and its survey is the same on two workers', async () => {
  const game = await loadGame('skirmish');
  const seen: number[] = [];
  const result = await run(game, { onProgress: (done, total) => seen.push(done / total) });
  expect(result).toMatchObject({ abilities: { idle: [], unproven: [] }, loops: { found: 0 } });
  expect([seen, seen.at(-1)]).toEqual([seen.toSorted((a, b) => a - b), 1]);
  expect(await run(game, { workers: 2 })).toEqual(result);
});

test('a match that nobody can win is a loop of no abilities', async () => {
  const game = duel({ cards: ['wall,0,9,0,,,9'], settings: ['draws per turn,0'] });
  const { listed } = (await run(game, { games: 20 })).loops;
  expect(listed).toMatchObject([{ abilities: [], rate: { value: 1 } }]);
  expect(listed[0].steps.at(-1)).toContain('too long');
});

test.each([
  ['fantasy', 'adventure'],
  ['examples/mana-duel', 'duel'],
])('every ability of %s is seen to work', async (path, mode) => {
  const { abilities } = await run(await loadGame(path), { mode, games: 2000 });
  expect([abilities.idle, abilities.unproven]).toEqual([[], []]);
  expect(abilities.working).toBeGreaterThan(20);
});

test('a signal stops it', async () => {
  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error('enough'));
  await expect(run(await loadGame('fantasy'), { signal: controller.signal, onProgress })).rejects.toThrow('enough');
});
