import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { runnerFor } from '../../src/lab/runner.ts';
import { observeMatches } from '../../src/lab/survey/observe.ts';
import { armada as game } from '../armada-games.ts';

const TEAMS = ['1,2,2', '1,1,2,2', '1,2,3,4'];
const { ruleset } = game.modes[0];
const { seen, teamed } = JSON.parse(
  execFileSync(process.execPath, ['test/armada/measure.mjs', ...TEAMS], { encoding: 'utf8' }),
);

test('every starter deck scores 45 to 55% against the field', () => {
  const { sides } = seen.matchups;
  expect(sides).toHaveLength(5);
  expect(sides.filter(({ overall }) => Math.abs(overall.value - 0.5) > 0.05)).toEqual([]);
});

test('a duel takes 8 to 12 turns a player, none is aborted, few are drawn, and going first is worth little', () => {
  expect(seen.length.mean / 2).toBeGreaterThan(8);
  expect(seen.length.mean / 2).toBeLessThan(12);
  expect(seen.aborted.value).toBe(0);
  expect(seen.draws.value).toBeLessThan(0.05);
  expect(Math.abs(seen.seats[0].value - 0.5)).toBeLessThan(0.05);
});

test('an empty deck seldom decides a duel', () => {
  const runner = runnerFor(ruleset, ['hard', 'hard'], 'balance');
  const defeats = [];
  const log = { push: (event) => event.type === 'defeated' && defeats.push(event.reason) };
  for (let duel = 0; duel < 60; duel++) {
    runner.deal(duel);
    runner.finish(log);
  }
  expect(defeats.filter((reason) => reason === 'health').length).toBeGreaterThanOrEqual(58);
});

test('every ability has an effect in some duel', () => {
  // Those that need a rare position are tried again, with their cards dealt on purpose.
  const idle = new Map([...seen.abilities.idle, ...seen.abilities.unproven].map(({ id, cards }) => [id, cards[0]]));
  expect(seen.abilities.working + idle.size).toBe(game.abilities.length);
  for (let first = 0; first < 600 && idle.size > 0; first += 10) {
    const series = { bot: 'medium', seed: 'rare', logged: true, planted: [...idle.values()], first, count: 10 };
    for (const { activity } of observeMatches(ruleset, series)) for (const id of activity.effective) idle.delete(id);
  }
  expect([...idle.keys()]).toEqual([]);
});

test('no card is strictly worse than another', () => {
  expect(seen.dominated).toEqual([]);
});

test.each(TEAMS)('with teams %s, none is aborted and under 5% are drawn', (teams) => {
  const { games, aborted, draws } = teamed[teams];
  expect(aborted).toBe(0);
  expect(draws / games).toBeLessThan(0.05);
});
