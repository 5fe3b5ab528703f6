import { describe, expect, test } from 'vitest';
import { makeRng } from '../../../core/rng.ts';
import { checkContract, checkSource, simulate } from '../../../index.ts';
import { fill } from './state.ts';

const rowsOf = (text: string) => text.split('\n').map((line) => line.split(','));

function check(cards: string, settings = 'rule,trumps') {
  const sheets = { settings: `setting,value\nruleset,fantasy\n${settings}`, cards };
  return checkSource({
    sheets: Object.entries(sheets).map(([name, text]) => ({ name, file: name, rows: rowsOf(text) })),
  });
}
const messages = (cards: string, settings?: string) =>
  check(cards, settings).problems.map(({ severity, message }) => `${severity} ${message}`);
const trumps = (cards: string, settings?: string) => check(cards, settings).game.modes[0].ruleset;

const LOWER = 'rule,trumps\nlower is better,Time';
const CARS = 'name,power,time\nA,100,9.5\nB,100,-0.25\nC,300,4\nD,50,4.01';
const pack = (size: number) =>
  [
    'name,power,time,price,seats,copies',
    ...Array.from({ length: size }, (_, at) => {
      return `Car ${at},${(at * 37) % 101},${((at * 53) % 47) / 4},${2 ** ((at * 7) % 13)},${at % 3},${at === 0 ? 3 : 1}`;
    }),
  ].join('\n');

/** Piles are listed bottom first; seat 0 leads. */
function table(ruleset, first: number[], second: number[]) {
  const state = ruleset.start({}, makeRng('table'));
  fill(state.players[0].pile, first);
  fill(state.players[1].pile, second);
  state.leader = 0;
  const said: string[] = [];
  const log = { push: (event) => said.push(ruleset.describe(event, 0)) };
  return { state, said, call: (stat: number) => ruleset.apply(state, state.leader, stat, log) };
}

test("a card's score is its share of the pack beaten, whatever each stat's scale and direction", () => {
  expect(check(CARS, LOWER).game.cards.map(({ score }) => Math.round(score))).toEqual([25, 75, 83, 17]);
});

describe('a match', () => {
  test('a tie feeds the pot, which the next winner takes, and lower can be better', () => {
    const { state, said, call } = table(trumps(CARS, LOWER), [3, 0], [2, 1]);
    call(0);
    call(1);
    expect(said).toEqual([
      'Round 1: you call Power. The higher number wins.',
      'Power: your A (100) ties with their B (100).',
      'Both cards go to the pot, which now holds 2.',
      'Round 2: you call Time. The lower number wins.',
      'Time: their C (4) beats your D (4.01).',
      'Your opponent takes both cards and 2 from the pot.',
      'Your opponent wins the match, 4 cards to 0.',
    ]);
    expect(state.outcome).toEqual({ winners: 2, drawn: false });
  });

  test('at the round limit most cards wins, as an ordinary result', () => {
    const ruleset = trumps(CARS, `${LOWER}\nround limit,3`);
    const { state, said, call } = table(ruleset, [3, 1], [2, 0]);
    call(1);
    call(0);
    expect([state.leader, ruleset.lead(state, 0)]).toEqual([1, 0]);
    call(1);
    expect(said.at(-1)).toMatch(/^That was the last round: .* the match, 3 cards to 1\.$/);
    expect(state.outcome).toMatchObject({ drawn: false, aborted: undefined });
  });

  test('a pack of equal cards is a draw', () => {
    const { state, call } = table(trumps('name,power,copies\nA,1,2'), [0], [0]);
    call(0);
    expect(state.outcome).toEqual({ winners: 0, drawn: true });
  });

  test('every copy is dealt, and the odd one starts the pot', () => {
    const ruleset = trumps(pack(3));
    const state = ruleset.start({}, makeRng('deal'));
    const { pot } = ruleset.view(state, 0);
    expect(pot).toHaveLength(1);
    expect([...ruleset.dealt(state, 0), ...ruleset.dealt(state, 1), ...pot].sort()).toEqual([0, 0, 0, 1, 2]);
  });

  test.each([2, 11, 120])('a trial among %i cards changes one place of the pile', (size) => {
    const ruleset = trumps(pack(size));
    for (let seed = 0; seed < 30; seed++) {
      const [held, spared] = [true, false].map((holds) =>
        ruleset.start({ trial: { seat: 1, card: 1, holds } }, makeRng(`${seed}`)),
      );
      const others = ruleset.dealt(spared, 1);
      expect(ruleset.dealt(held, 1).filter((card, at) => card !== others[at])).toEqual([1]);
      expect([ruleset.dealt(held, 0), held.leader]).toEqual([ruleset.dealt(spared, 0), spared.leader]);
      expect([...others, ...ruleset.dealt(spared, 0)]).not.toContain(1);
    }
  });

  test.each([2, 11, 120])('keeps the contract with %i cards', (size) => {
    const failures = checkContract(trumps(pack(size), LOWER), { seeds: ['1', '2', '3', '4'] });
    expect(failures.map(({ message }) => message)).toEqual([]);
  });

  test.each([
    ['easy', 'random'],
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('%s beats %s', async (...bots) => {
    const { wins, aborted } = await simulate(check(pack(28), LOWER).game, { games: 2000, bots, seed: '1', workers: 1 });
    expect(wins[0]).toBeGreaterThan(1.2 * wins[1]);
    expect(aborted).toBe(0);
  });
});

describe('the sheets', () => {
  const modes = (settings: string) => check(CARS, settings).game.modes.map(({ id }) => id);

  test('Trumps comes first, and duels follow unless lower is better', () => {
    expect(modes('')).toEqual(['classic', 'quick']);
    expect(modes('rule,Trumps')).toEqual(['trumps', 'classic', 'quick']);
    expect(modes(LOWER)).toEqual(['trumps']);
  });

  test.each([
    [CARS, 'lower is better,time', /^error .*a duel compares one stat with another/],
    [CARS, 'rule,trumps\nlower is better,tiem', /^error .*Did you mean "time"/],
    ['name,power\nA,1', 'rule,trumps', /^error .*this pack has 1 card\./],
    ['name,power,time\nA,1,\nB,-,2', '', /^error cards row 2, time: this stat is blank/],
    ['name,power,time\nA,1,-\nB,-,2', LOWER, /^warning cards row 2, time: "-" is read as 0/],
    ['name,speed,strength,durability,intelligence,mana,luck\nA,1,2,3,4,5,6', '', /^warning cards, luck: .*"stats"/],
  ])('%j with %j is reported', (cards, settings, message) => {
    expect(messages(cards, settings)).toEqual([expect.stringMatching(message)]);
  });
});
