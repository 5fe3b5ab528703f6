import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOT_NAMES, checkContract, checkSource, chooseMove } from '../../dist/index.js';
import { makeRng, pick } from '../../src/core/rng.ts';
import { firstSeat } from '../../src/core/ruleset.ts';
import { expectNoDuelLeak } from './duel-secrets.ts';
import { duelRowsOf, duelSheetsOf, randomDuel } from './random-duels.ts';
import { randomGame, rowsOf, sheetsOf } from './random-games.ts';
import { expectNoLeak } from './secrets.ts';

/** For a longer search: `GAMES=5000 SEED=2 npx vitest run test/abilities/random`. */
const GAMES = Number(process.env.GAMES ?? 40);
const SEED = Number(process.env.SEED ?? 1);
/** The contract suite examines every position many times over, so it is spared the rare match longer than this. */
const MOST_MOVES_EXAMINED = 300;
const MOST_MOVES = 500_000;
const GARBLED = /\b(undefined|NaN|null|Infinity)\b|\[object/;

/** Drops the rows that are refused, each of which must be told where and why. */
function compile(spec, rows, sheets = sheetsOf) {
  const { game, problems } = checkSource(sheets(spec, rows));
  if (game !== undefined) return { game, rows };
  const errors = problems.filter(({ severity }) => severity === 'error');
  for (const { message } of errors) {
    expect(message).toMatch(/^(abilities|cards) row \d+, \w+: .{12,}[.?]$/);
    expect(message).not.toMatch(GARBLED);
  }
  const blamed = ({ id }, at) =>
    errors.some(({ sheet, row, message }) => (sheet === 'abilities' ? row === at + 2 : message.includes(`"${id}"`)));
  expect(rows.some(blamed)).toBe(true);
  return compile(
    spec,
    rows.filter((row, at) => !blamed(row, at)),
    sheets,
  );
}

const withoutPool = (ruleset) =>
  new Proxy(ruleset, { get: (_, key) => (key === 'pool' ? [] : (ruleset[key]?.bind?.(ruleset) ?? ruleset[key])) });

/** Plays a match to its end, and gives how often the secrets could be checked. */
function play(ruleset, rows, seed) {
  const rng = makeRng(seed);
  const state = ruleset.start({}, rng);
  let compared = 0;
  for (let made = 0; ruleset.waiting(state) !== 0; made++) {
    if (made >= MOST_MOVES) expect.fail('the match does not end');
    const seat = firstSeat(ruleset.waiting(state));
    const moves = ruleset.moves(state, seat);
    const bot = BOT_NAMES[made];
    const move = bot ? chooseMove(ruleset, bot, seat, ruleset.view(state, seat), seed) : pick(rng, moves);
    if (bot) expect(moves).toContain(move);
    if (made < MOST_MOVES_EXAMINED && state.drafts.length === 0)
      compared += +expectNoLeak(ruleset, rows, state, [seat, move], pick(rng, [0, 1, 'spectator']), rng);
    ruleset.apply(state, seat, move);
  }
  expect(ruleset.lead(state, 0)).toSatisfy(Number.isFinite);
  return compared;
}

test('a random ability is refused clearly, or has text and plays soundly', { timeout: 5000 * GAMES }, () => {
  const counts = { written: 0, valid: 0, compared: 0, examined: 0 };
  const property = fc.property(randomGame, (spec) => {
    const { game, rows } = compile(spec, rowsOf(spec));
    counts.written += rowsOf(spec).length;
    counts.valid += rows.length;
    expect(game.abilities).toHaveLength(rows.length);
    for (const { text } of game.abilities) expect(text).toMatch(/^\p{Lu}.+[.)]$/su);
    for (const { text, score } of game.cards) expect(`${text} ${score}`).not.toMatch(GARBLED);

    const { ruleset } = game.modes[0];
    counts.compared += play(ruleset, rows, spec.seed);
    // A random card may well be unplayable, so the suite is given no pool to search for.
    const failures = checkContract(withoutPool(ruleset), { seeds: [spec.seed], mostMoves: MOST_MOVES_EXAMINED });
    if (failures[0]?.message.includes('has not ended after')) return;
    counts.examined++;
    if (failures.length > 0) throw new Error(failures[0].message, { cause: failures[0].cause });
  });
  fc.assert(property, { seed: SEED, numRuns: GAMES, unbiased: true, endOnFailure: true });
  expect(counts.valid / counts.written).toBeGreaterThan(0.7);
  expect(counts.examined / GAMES).toBeGreaterThan(0.8);
  expect(counts.compared / GAMES).toBeGreaterThan(3);
});

test("so it is in Card Fantasy's dialect, where no hidden card shows through", { timeout: 5000 * GAMES }, () => {
  const counts = { written: 0, valid: 0, compared: 0 };
  const property = fc.property(randomDuel, (spec) => {
    const { game, rows } = compile(spec, duelRowsOf(spec), duelSheetsOf);
    counts.written += duelRowsOf(spec).length;
    counts.valid += rows.length;
    for (const { text, score } of game.cards) {
      expect(`${text} ${score}`).not.toMatch(GARBLED);
      expect(text).not.toMatch(/\b(turn|while|deck|monster)s?\b/i);
    }
    const { ruleset } = game.modes.find(({ id }) => id === spec.mode);
    const rng = makeRng(spec.seed);
    const state = ruleset.start({}, rng);
    for (let round = 0; ruleset.waiting(state) !== 0; round++) {
      const seat = pick(rng, [0, 1]);
      const bot = BOT_NAMES[round % BOT_NAMES.length];
      ruleset.apply(state, seat, chooseMove(ruleset, bot, seat, ruleset.view(state, seat), spec.seed));
      const reply = pick(rng, ruleset.moves());
      counts.compared += +expectNoDuelLeak(ruleset, rows, state, seat, reply, pick(rng, [1 - seat, 'spectator']), rng);
      ruleset.apply(state, 1 - seat, reply);
    }
    expect(checkContract(ruleset, { seeds: [spec.seed] })).toEqual([]);
  });
  fc.assert(property, { seed: SEED, numRuns: GAMES, unbiased: true, endOnFailure: true });
  expect(counts.valid / counts.written).toBeGreaterThan(0.7);
  expect(counts.compared / GAMES).toBeGreaterThan(3);
});
