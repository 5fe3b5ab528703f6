import { expect, test } from 'vitest';
import { duelOf, exactImpacts, gameOf, shuffles, slowed } from '../../../test/known-games.ts';
import { compileGame } from '../../sheets/compile.ts';
import { cellNow, Knobs } from './knobs.ts';
import { Patient } from './patient.ts';
import { tune } from './tune.ts';

const run = (game, options = {}) => tune(game, { seed: 1, workers: 1, bot: 'easy', ...options });
const touched = ({ changes }) => [...new Set(changes.map(({ id }) => id))];
const statsOf = ({ source }) =>
  Object.fromEntries(compileGame(source).cards.map(({ id, stats }) => [id, Object.values(stats)]));
const PLANTED = { ...shuffles(10), giant: [95, 95, 95, 95], brute: [90, 40, 60, 80], wimp: [20, 40, 60, 5] };
const monsters = (rows, abilities = []) =>
  gameOf({
    settings: ['setting,value', 'ruleset,skirmish', 'starting health,10'],
    cards: ['id,atk,hp,copies,abilities', ...['a', 'b', 'c', 'd', 'e'].map((id) => `${id},2,2,4,`), ...rows],
    abilities: ['id,trigger,effect,values,location', ...abilities],
  });

test('three planted outliers are repaired, with no other card touched and no needless change', async () => {
  const result = await run(duelOf(PLANTED));
  expect(touched(result)).toEqual(['giant', 'brute', 'wimp']);
  expect(result.changes.filter(({ id }) => id !== 'giant')).toHaveLength(2);
  for (const impact of Object.values(exactImpacts(statsOf(result)))) expect(Math.abs(impact)).toBeLessThan(0.03);
  expect(result.outside).toEqual([]);
});

test('gross outliers are reined in together, and the cards that they pushed out are left alone', async () => {
  const result = await run(monsters(['big,9,9,2,', 'huge,100,100,1,', 'vast,5000,5000,1,']), {
    bot: 'medium',
    margin: 0.06,
  });
  expect([touched(result), result.outside, result.capped]).toEqual([['big', 'huge', 'vast'], [], false]);
  expect(result.games).toBeLessThan(150_000);
});

test.each([1, 2, 3])('a fair game is left alone (seed %i)', async (seed) => {
  expect((await run(duelOf(shuffles(12)), { seed })).changes).toEqual([]);
});

test('a locked outlier is reported, and the cards that it pushes out are not chased', async () => {
  const cards = { ...shuffles(8), giant: [95, 95, 95, 95] };
  expect(exactImpacts(cards).c0).toBeLessThan(-0.05);
  const { changes, outside } = await run(duelOf(cards, { giant: 'Yes' }));
  expect(changes).toEqual([]);
  expect(outside).toHaveLength(9);
  expect(outside[0]).toEqual({ id: 'giant', locked: true });
});

test('locks on cards and columns hold, from the sheet and from the options', async () => {
  const result = await run(duelOf(PLANTED, { brute: 'b | D' }), { lock: ['A', 'Wimp'], margin: 0.05 });
  expect(touched(result)).toEqual(['giant']);
  // The one number left to it cannot mend it.
  expect(result.withdrawn).toMatchObject([{ id: 'brute', column: 'c' }]);
  expect(statsOf(result).brute).toEqual(PLANTED.brute);
  expect(statsOf(result).giant[0]).toBe(95);
});

test.each([
  [{ giant: 'yse' }, {}, 'cards.csv row 12, locked: unknown word "yse"'],
  [{}, { lock: ['gaint'] }, 'Did you mean "giant"?'],
  [{}, { bot: 'expert' }, 'too slow'],
  [{}, { margin: 0 }, 'at least 0.5'],
])('%j with %j is refused', async (locked, options, message) => {
  await expect(run(duelOf(PLANTED, locked), options)).rejects.toThrow(message);
});

test('decimals stay decimals, and a stat where lower is better is raised to weaken a card', async () => {
  const rows = [3, 4, 5, 6, 7].map((at) => `car${at},${at}.5,${at}.5`);
  const game = gameOf({
    settings: ['setting,value', 'ruleset,fantasy', 'rule,trumps', 'lower is better,time'],
    cards: ['id,power,time', ...rows, 'rocket,5.7,0.5'],
  });
  const lock = ['power', ...rows.map((row) => row.split(',')[0])];
  const { changes } = await run(game, { lock, margin: 0.1 });
  expect(changes).toMatchObject([{ id: 'rocket', column: 'time', from: 0.5 }]);
  expect(changes[0].to).toBeGreaterThan(3);
  expect(String(changes[0].to)).toMatch(/^\d(\.\d)?$/);
});

test('a search that runs out of matches says so', async () => {
  expect(await run(duelOf(PLANTED), { games: 1, margin: 0.06 })).toMatchObject({ capped: true, changes: [] });
});

test('small whole numbers are repaired under their own headers, alike on one worker and two', async () => {
  const game = monsters(['titan,7,7,1,']);
  const options = { bot: 'medium', margin: 0.12 };
  const result = await run(game, options);
  expect([touched(result), result.outside]).toEqual([['titan'], []]);
  expect(result.source.sheets[1].rows[0]).toEqual(game.source.sheets[1].rows[0]);
  expect((await run(game, { ...options, workers: 2 })).changes).toEqual(result.changes);
});

test("an ability's number changes when stats cannot do it, unless another card shares it", async () => {
  const blast = ['blast,this played,damage,12,enemy'];
  const options = { bot: 'medium', margin: 0.12 };
  const own = await run(monsters(['mage,0,1,1,blast'], blast), options);
  expect(own.changes).toMatchObject([{ id: 'mage', sheet: 'abilities', ability: 'blast', from: '12' }]);
  expect(own.outside).toEqual([]);

  // Only a defense of 0 is left to try, and a monster keeps its defense.
  const shared = await run(monsters(['mage,0,1,1,blast', 'token,0,1,0,blast'], blast), options);
  expect(shared.changes).toEqual([]);
  expect(shared.outside).toContainEqual({ id: 'mage', locked: false });
});

test('a card that a drastic change only improves is left alone, and is verified as it stays', async () => {
  const cards = { ...shuffles(8), giant: [95, 95, 95, 80] };
  const game = duelOf(cards, { giant: 'a | b | c' });
  const result = await run(game, { margin: 0.06, cards: ['giant'] });
  expect(result).toMatchObject({
    changes: [],
    source: game.source,
    withdrawn: [{ id: 'giant', column: 'd', from: 80, to: 40 }],
    outside: [{ id: 'giant', locked: false }],
  });
  expect(result.verified.cards[0].impact).toBeCloseTo(exactImpacts(cards).giant, 1);
});

test('reining in a stray number is not drastic, but halving it after that is', () => {
  const game = duelOf({ ...shuffles(8), giant: [95, 95, 95, 5000] });
  const patient = new Patient(8, new Knobs(game, (_, column) => column !== 'd').of(8), 0.03);
  const drasticAt = (value) => {
    patient.adopt([patient.knobs[0].ladder.indexOf(value)]);
    return patient.drastic;
  };
  expect([5000, 80, 60, 40].map(drasticAt)).toEqual([false, false, false, true]);
});

test('in a slow game, only the cards that stand out are searched and verified, within the limit', async () => {
  const { giant } = PLANTED;
  const result = await run(slowed(duelOf({ ...shuffles(24), giant }), 400));
  expect([touched(result), result.outside, result.screened.cards.length]).toEqual([['giant'], [], 25]);
  expect(result.verified.cards.map(({ id }) => id)).toContain('giant');
  expect(result.games).toBeLessThan(2.5 * 50_000);

  const fair = await run(slowed(duelOf(shuffles(12)), 1000));
  expect(fair).toMatchObject({ changes: [], capped: false, verified: fair.screened, games: fair.screened.games });
});

test('a signal stops it', async () => {
  const controller = new AbortController();
  const onProgress = (done) => done > 20_000 && controller.abort(new Error('enough'));
  await expect(run(duelOf(PLANTED), { signal: controller.signal, onProgress })).rejects.toThrow('enough');
});

test('only the chosen cards are tuned, and a change finds its cell after the rows have moved', async () => {
  const result = await run(duelOf(PLANTED), { cards: ['brute', 'wimp'] });
  expect([touched(result), result.outside, result.verified.cards.length]).toEqual([['brute', 'wimp'], [], 2]);
  const moved = duelOf({ wimp: PLANTED.wimp, ...PLANTED });
  const change = result.changes.at(-1);
  expect(cellNow(new Knobs(moved, () => false), moved, change)).toMatchObject({ row: 2, from: change.from });
});
