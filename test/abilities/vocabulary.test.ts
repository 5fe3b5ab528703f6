import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { HOLDERS } from '../../src/abilities/expressions/holders.ts';
import { COMPARISONS } from '../../src/abilities/expressions/operators.ts';
import { WORD_PROPERTIES } from '../../src/abilities/expressions/word-tests.ts';
import { MODIFIERS } from '../../src/abilities/modifiers.ts';
import { GROUPS, PICKS } from '../../src/abilities/targets.ts';
import { SUBJECTS } from '../../src/abilities/triggers.ts';
import { Book } from '../../src/core/reading/book.ts';
import { makeRng } from '../../src/core/rng.ts';
import { checkSource, runScenarios } from '../../src/index.ts';
import { SKIRMISH_WORDS } from '../../src/rulesets/skirmish/dialect.ts';
import { readTerms } from '../../src/rulesets/skirmish/terms.ts';
import { stageOf } from '../../src/scenarios/stages.ts';
import { coverageOf, failures, inExpression, items, starts } from './coverage.ts';

const { game, files, run, rows, matters, fires } = await coverageOf('test/abilities/game');

test.each(files)('$name holds', (file) => {
  const report = runScenarios(game, [file]);
  expect([...report.problems, ...failures(report)]).toEqual([]);
  expect(report.ok).toBe(true);
});

describe('a scenario depends on an ability that uses', () => {
  const piles = SKIRMISH_WORDS.locations.filter((word) => / (board|hand|deck|discard)/.test(word));
  const kinds = {
    subject: [
      SUBJECTS.map(({ word }) => word).filter((word) => word !== 'ally'),
      (row, word) => starts(row.trigger, word),
    ],
    moment: [SKIRMISH_WORDS.moments, (row, word) => ` ${row.trigger}`.endsWith(` ${word}`)],
    effect: [SKIRMISH_WORDS.effects, (row, word) => row.effect === word],
    location: [SKIRMISH_WORDS.locations, (row, word) => items(row.location).includes(word)],
    position: [Object.keys({ ...GROUPS, ...PICKS }), (row, word) => starts(row.position, word)],
    modifier: [Object.keys(MODIFIERS), (row, word) => starts(row.modifiers, word)],
    operator: [
      [...Object.keys(COMPARISONS), ...'+ - * / min max count total highest lowest random of and or not'.split(' ')],
      inExpression,
    ],
    name: [
      [
        ...Object.keys(HOLDERS),
        ...WORD_PROPERTIES,
        ...piles.map((pile) => pile.replace(/^my (?!board)/, '').replace(' ', '_')),
        ...'atk def cost max_def damage damaged health mana event turn'.split(' '),
      ],
      inExpression,
    ],
  };
  test.each(Object.entries(kinds))('each %s', (_kind, [words, uses]) => {
    expect(words.filter((word) => !rows.some((row) => uses(row, word) && fires(row)))).toEqual([]);
  });
});

test('a scenario depends on each keyword', () => {
  const tested = (word) =>
    game.cards.some(
      (card) =>
        card.keywords.includes(word) &&
        matters([card], { sheet: 'cards', row: card.row, column: 'keywords', value: '' }),
    );
  expect(SKIRMISH_WORDS.keywords.filter((word) => !tested(word))).toEqual([]);
});

test('a scenario changes each setting', () => {
  const book = new Book(game.source);
  readTerms(book, true, true);
  const names = book.knownSettings;
  const text = readFileSync('test/abilities/game/scenarios/settings.txt', 'utf8');
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => !text.includes(`setting: ${name} =`))).toEqual([]);
});

test.each([
  ['chance 50%', 'my board: maybe\nmy hand: rat\nplay rat\nexpect enemy health: 19', 1 / 2],
  ['random(1, 3)', 'my hand: dice\nplay dice\nexpect enemy health: 17', 1 / 3],
  ['or', 'my hand: option-a\nplay option-a\nexpect enemy health: 19', 1 / 3],
  ['random 2', 'my hand: at-random\nenemy board: rat, wolf, ox\nplay at-random\nexpect enemy board: rat', 1 / 3],
])('%s follows the seed, at its odds', (_word, lines, odds) => {
  const seeds = Array.from({ length: 600 }, (_, seed) => `scenario: Luck\nseed: ${seed}\n${lines}\n`);
  expect(Math.abs(run(seeds.join('')).passed / 600 - odds)).toBeLessThan(0.06);
});

test("a bot weighs an enemy's ability without seeing the hand that it reads", () => {
  const { ruleset } = game.modes[0];
  const pile = (...ids) =>
    ids.map((id) => ({ card: game.cards.findIndex((card) => card.id === id), numbers: {}, marks: {} }));
  const [one, other] = ['rat', 'wall'].map((held) => {
    const piles = [{ board: pile('ox') }, { board: pile('grudge', 'rat'), hand: pile(held, held) }];
    const state = stageOf(ruleset).arrange(
      { sides: piles.map((own) => ({ amounts: {}, piles: own })) },
      makeRng('1'),
      () => [],
    );
    return ruleset.policies.hard(ruleset.sight(state, 0), ruleset.moves(state, 0), makeRng('1'));
  });
  expect(one).toBe(other);
});

test('in the smallest game, the first player always wins on turn 13', () => {
  const sheets = {
    settings: 'setting,value\nruleset,skirmish',
    cards: 'id,name,attack,defense,copies,abilities\nimp,Imp,0,1,30,zap',
    abilities: 'id,trigger,effect,values,location\nzap,this played,damage,3,enemy',
  };
  const smallest = checkSource({
    sheets: Object.entries(sheets).map(([name, text]) => ({
      name,
      file: name,
      rows: text.split('\n').map((line) => line.split(',')),
    })),
  }).game;
  const matches = ['random', 'hard'].map(
    (bot) => `scenario: ${bot}\ndeal\nfinish: ${bot}\nexpect result: I win\nexpect turn: 13\n`,
  );
  expect(run(matches.join(''), smallest)).toMatchObject({ ok: true, passed: 2 });
});
