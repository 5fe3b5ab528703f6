import { describe, expect, test } from 'vitest';
import { duelOf, exactImpacts, gameOf, shuffles, slowed } from '../../../test/known-games.ts';
import { modeOf } from '../../core/game.ts';
import { branchRng, copyRng, makeRng } from '../../core/rng.ts';
import { loadGame } from '../../sheets/load.ts';
import { balance } from './balance.ts';
import { Gains, sureZ } from './gains.ts';
import { sharingDeals } from './rounds.ts';
import { playTrials } from './trials.ts';

const run = (game, options = {}) => balance(game, { seed: 1, workers: 1, bot: 'easy', strongerGames: 0, ...options });
const seeds = (count, game, options) =>
  Promise.all(Array.from({ length: count }, (_, seed) => run(game, { ...options, seed })));
const accused = ({ cards }) =>
  Object.fromEntries(cards.flatMap((c) => (c.verdict === 'ok' ? [] : [[c.id, c.verdict]])));
const coverage = (results, truth) => {
  const cards = results.flatMap((result) => result.cards);
  return cards.filter(({ id, low, high }) => low <= truth[id] && truth[id] <= high).length / cards.length;
};

const EQUALS = shuffles(20);
const PLANTED = { ...EQUALS, giant: [40, 60, 60, 90], twin: [20, 40, 60, 80], wimp: [10, 20, 40, 60] };

test('a planted strong and a planted weak card are found, at their exact impacts', async () => {
  const result = await run(duelOf(PLANTED));
  const truth = exactImpacts(PLANTED);
  expect(accused(result)).toEqual({ giant: 'strong', wimp: 'weak' });
  for (const { id, impact } of result.cards) expect(Math.abs(impact - truth[id])).toBeLessThan(0.02);
  expect(result).toMatchObject({ capped: false, bot: 'easy', margin: 0.03 });
  expect(result.precision).toBeLessThanOrEqual(0.01);
});

test.each([0.03, 0])('20 equal cards are left in peace in 19 seeds of 20, at a margin of %d', async (margin) => {
  const results = await seeds(60, duelOf(EQUALS), { games: 12_000, margin });
  expect(results.filter((result) => Object.keys(accused(result)).length > 0).length).toBeLessThanOrEqual(3);
  // The noise is real: many a card measures beyond the margin.
  expect(results.flatMap(({ cards }) => cards).filter(({ impact }) => impact > 0.03).length).toBeGreaterThan(100);
});

test.each([
  ['2 pairs a card', { games: 92 }, 1],
  ['10 pairs a card', { games: 460 }, 0.999],
  ['300 pairs a card', { games: 13_800 }, 0.97],
  ['a run that goes on for close calls', { precision: 0.06, margin: 0.02 }, 0.985],
])('intervals cover the truth with %s', async (_, options, most) => {
  const covered = coverage(await seeds(50, duelOf(PLANTED), options), exactImpacts(PLANTED));
  expect(covered).toBeGreaterThan(0.935);
  expect(covered).toBeLessThanOrEqual(most);
});

test.each([
  [10, 0.985],
  [100, 0.96],
])('over every outcome of %i pairs, coverage is about 95% or more, and on average under %d', (pairs, most) => {
  const ways = (count) => (count === 0 ? 1 : count * ways(count - 1));
  const outcomes = [];
  for (let won = 0; won <= pairs; won++) {
    for (let lost = 0; won + lost <= pairs; lost++) {
      const gains = new Gains();
      gains.add(
        new Array(pairs)
          .fill(0)
          .fill(2, 0, won)
          .fill(-2, won, won + lost),
      );
      outcomes.push({
        won,
        lost,
        orders: ways(pairs) / ways(won) / ways(lost) / ways(pairs - won - lost),
        ...gains.estimate(),
      });
    }
  }
  const chances = [0.01, 0.05, 0.1, 0.2, 0.3, 0.45];
  const covered = chances.flatMap((win) =>
    chances.map((loss) =>
      outcomes
        .filter(({ low, high }) => low <= win - loss && win - loss <= high)
        .reduce(
          (sum, { won, lost, orders }) =>
            sum + orders * win ** won * loss ** lost * (1 - win - loss) ** (pairs - won - lost),
          0,
        ),
    ),
  );
  expect(Math.min(...covered)).toBeGreaterThan(0.945);
  expect(covered.reduce((sum, share) => sum + share) / covered.length).toBeLessThan(most);
});

test.each([
  ['skirmish', undefined, 0.6],
  ['fantasy', 'classic', 0.85],
  ['fantasy', 'adventure', 0.7],
])('sharing deals in %s %s saves matches and changes no gain', async (id, mode, share) => {
  const { ruleset } = modeOf(await loadGame(id), mode);
  const spans = ruleset.pool.slice(0, 13).map((card, at) => ({ card, seed: 'table', first: at % 3, count: 40 }));
  const together = playTrials(ruleset, { bot: 'medium', spans });
  const apart = spans.map((span) => playTrials(ruleset, { bot: 'medium', spans: [span] }));
  expect(together.gains).toEqual(apart.map(({ gains }) => gains[0]));
  expect(together.games).toBeLessThan(share * apart.reduce((sum, { games }) => sum + games, 0));
});

test('a slow game keeps to its limit, spends the last of it on the likeliest outliers, and stays honest', async () => {
  const results = await seeds(10, slowed(duelOf(PLANTED), 2000), { strongerGames: undefined });
  for (const { games, capped, cards } of results) {
    expect([games <= 10_000, capped]).toEqual([true, true]);
    expect(Math.max(...cards.map((card) => card.games))).toBeGreaterThan(
      3 * Math.min(...cards.map((card) => card.games)),
    );
    expect(Object.keys(accused({ cards })).filter((id) => !['giant', 'wimp'].includes(id))).toEqual([]);
  }
  expect(coverage(results, exactImpacts(PLANTED))).toBeGreaterThan(0.9);
});

test('cards of one kin share a table, and no other card sits at it', () => {
  const tables = sharingDeals([0, 1, 2, 3], 'seed', (card) => `${card % 2}`).map(({ seed }) => seed);
  expect(tables.map((seed) => tables.indexOf(seed))).toEqual([0, 1, 0, 1]);
});

test('pairs that are all alike leave room for an effect too rare to have shown', () => {
  const gains = new Gains();
  gains.add(new Array(100).fill(0));
  // An effect in 3 pairs of 100 goes unseen one time in 20.
  expect(gains.estimate().high).toBeGreaterThan(0.03);
  expect(gains.estimate().high).toBeLessThan(0.04);
});

test.each([
  [1, 1.96],
  [20, 3.0233],
  [10_000, 4.5648],
])("Bonferroni's bound for %i claims is %d", (claims, z) => {
  expect(sureZ(claims)).toBeCloseTo(z, 3);
});

test('a card near the margin gets four times the matches', async () => {
  const margin = exactImpacts(PLANTED).giant;
  const giantAt = async (given) => (await run(duelOf(PLANTED), { margin: given, precision: 0.02 })).cards[0];
  expect((await giantAt(margin - 0.01)).games).toBe(4 * (await giantAt(0.03)).games);
});

test('Classic with hard bots has the known best and worst cards, and skips the slow bot', async () => {
  const { cards, stronger } = await run(await loadGame('fantasy'), { bot: 'hard', strongerGames: undefined });
  const ids = cards.map(({ id }) => id);
  expect(ids.slice(0, 4).sort()).toEqual(['librarian', 'mage', 'paladin', 'troll']);
  expect(ids.slice(-4).sort()).toEqual(['bat', 'goblin', 'knight', 'wolf']);
  expect(stronger).toEqual({ bot: 'expert', games: 0, precision: null });
});

test('one worker and two agree', async () => {
  const game = gameOf({
    settings: ['setting,value', 'ruleset,skirmish', 'starting health,8'],
    cards: ['id,attack,defense,copies', 'small,1,2,5', 'big,3,2,5', 'token,1,1,0'],
  });
  const options = { bot: 'medium', precision: 0.04, strongerGames: 400 };
  const one = await run(game, options);
  expect(await run(game, { ...options, workers: 2 })).toEqual({ ...one, seconds: expect.any(Number) });
  expect(one.cards).toHaveLength(game.cards.filter(({ copies }) => copies > 0).length);
});

test.each([80, 1002, 50_000])('%i matches are played when that many are asked for', async (games) => {
  const result = await run(duelOf(EQUALS), { games, strongerGames: undefined });
  expect(result.games).toBe(games);
  expect(result.cards.reduce((sum, card) => sum + card.games, result.stronger.games)).toBe(games);
});

describe('the stronger bot', () => {
  test('flags a card that only good play makes strong', async () => {
    const game = duelOf({ ...EQUALS, trick: [0, 30, 70, 99] });
    const { cards, stronger } = await run(game, { strongerGames: undefined });
    expect(cards.filter((card) => card.stronger.differs)).toMatchObject([
      { id: 'trick', verdict: 'ok', stronger: { verdict: 'strong' } },
    ]);
    expect(stronger).toMatchObject({ bot: 'medium', precision: expect.any(Number) });
  });

  test('flags nothing when it plays just as the first, though its verdicts are less sure', async () => {
    const options = { bot: 'random', games: 50_000, strongerGames: 5000, margin: 0.08 };
    const cards = (await seeds(10, duelOf(PLANTED), options)).flatMap((result) => result.cards);
    expect(cards.filter((card) => card.stronger.verdict !== card.verdict).length).toBeGreaterThan(3);
    expect(cards.filter((card) => card.stronger.differs)).toEqual([]);
  });
});

describe('against an old game', () => {
  test('an unchanged game has changed by exactly nothing', async () => {
    const { against, games } = await run(duelOf(PLANTED), { against: duelOf(PLANTED), games: 9200 });
    expect(new Set(against.cards.map(({ change }) => change))).toEqual(new Set([0]));
    expect([games, against.added, against.removed, against.edited]).toEqual([9200, [], [], []]);
  });

  test('cards are matched by id, and the edited one moves by its exact amount', async () => {
    const old = { gone: [20, 40, 60, 80], giant: [20, 60, 60, 90], ...EQUALS };
    const now = { ...EQUALS, giant: [85, 60, 60, 90], fresh: [20, 40, 60, 80] };
    const { against } = await run(duelOf(now), { against: duelOf(old), precision: 0.02 });
    const edited = [{ id: 'giant', column: 'a', from: 20, to: 85 }];
    expect(against).toMatchObject({ added: ['fresh'], removed: ['gone'], edited });
    const truth = exactImpacts(now).giant - exactImpacts(old).giant;
    expect(against.cards[0]).toMatchObject({ id: 'giant', sure: true, change: expect.closeTo(truth, 1.3) });
  });
});

test('a Skirmish trial changes one card of the hand, and deals the others as chance would', () => {
  const game = gameOf({
    settings: ['setting,value', 'ruleset,skirmish', 'starting hand,3'],
    cards: ['id,attack,defense,copies', 'common,1,1,5', 'other,2,2,16'],
  });
  const { ruleset } = modeOf(game);
  const root = makeRng('hands');
  let [copies, places] = [0, 0];
  for (let deal = 0; deal < 4000; deal++) {
    const [held, lacked] = [true, false].map((holds) => {
      const state = ruleset.start({ trial: { seat: 1, card: 0, holds } }, branchRng(root, deal, copyRng(root)));
      return ruleset.dealt(state, 1);
    });
    expect(held.filter((card, at) => card !== lacked[at])).toEqual([0]);
    copies += lacked.filter((card) => card === 0).length;
    places += lacked.length - 1;
  }
  expect(Math.abs(copies / places - 5 / 20)).toBeLessThan(0.015);
});

test('results stream in round by round, and a signal stops the run', async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = (done, _total, soFar) => {
    if (soFar !== undefined && seen.push([done, soFar.precision]) === 2) controller.abort(new Error('enough'));
  };
  const running = run(duelOf(EQUALS), { games: 2e9, signal: controller.signal, onProgress });
  await expect(running).rejects.toThrow('enough');
  expect(seen[1][0]).toBeGreaterThan(seen[0][0]);
  expect(seen[1][1]).toBeLessThan(seen[0][1]);
});

test.each([
  [{ games: 79 }, 'Ask for at least 80'],
  [{ games: 1.5 }, 'number of games'],
  [{ games: 100, strongerGames: 80 }, 'Ask for at least 160'],
  [{ margin: -0.01 }, 'margin'],
  [{ precision: 0 }, 'precision'],
  [{ games: 1000, precision: 0.01 }, 'not both'],
  [{ bot: 'expert', strongerGames: 1000 }, 'No bot is stronger'],
])('%j is refused', async (options, message) => {
  await expect(run(duelOf(EQUALS), options)).rejects.toThrow(message);
});

test('chosen cards are measured alone, against the whole pool, and an id that is not dealt is refused', async () => {
  const { cards } = await run(duelOf(PLANTED), { cards: ['Giant', 'wimp'] });
  expect(cards.map(({ id, verdict }) => [id, verdict])).toEqual([
    ['giant', 'strong'],
    ['wimp', 'weak'],
  ]);
  for (const { id, impact } of cards) expect(Math.abs(impact - exactImpacts(PLANTED)[id])).toBeLessThan(0.02);
  await expect(run(duelOf(PLANTED), { cards: ['gaint'] })).rejects.toThrow('Did you mean "giant"?');
});
