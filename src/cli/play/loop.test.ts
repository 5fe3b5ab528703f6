import { describe, expect, test } from 'vitest';
import { modeOf } from '../../core/game.ts';
import { loadGame } from '../../sheets/load.ts';
import { listBoard } from './board.ts';
import { duelBoard } from './fantasy/duel-board.ts';
import { playOut, sitDown } from './loop.ts';

const game = await loadGame('fantasy');
const { ruleset } = modeOf(game, 'classic');
const TABLE = { bot: 'hard', seed: '1', mode: 'classic' };

function keyboard(...typed) {
  const said = [];
  return { interactive: true, said, say: (lines) => said.push(...[lines].flat()), readLine: async () => typed.shift() };
}

describe('picking a deck', () => {
  test('asks again until it is whole', async () => {
    const terminal = keyboard('1 2 3 4', '1 2 3 4 5 6 7', 'bat 1 2 3 4 5', 'r 1 2 3 4 5', 'Dragon, troll 1 lib,13 RAT');
    const { hand, queue } = (await sitDown(game, TABLE, terminal)).view(0);
    const ids = [...hand, ...queue].map(({ card }) => game.cards[card].id);
    expect(ids.sort()).toEqual(['bat', 'dragon', 'librarian', 'rat', 'troll', 'wolf']);
    expect(terminal.said.slice(-4)).toEqual(
      ['2 too few', '1 too many', 'Bat twice', 'could be Rat or Rogue'].map((text) => expect.stringContaining(text)),
    );
  });

  test('Enter takes a random one, and quit leaves', async () => {
    expect((await sitDown(game, TABLE, keyboard(''))).view(0).hand).toHaveLength(3);
    expect(await sitDown(game, TABLE, keyboard('quit'))).toBeUndefined();
  });
});

test.each([
  [Array(13).fill('1'), 'finished', 26],
  [['help', '', 'nonsense', '1', ' Concede '], 'conceded', 2],
  [['1', '1'], 'input ended', 4],
])('typing %j ends as %s', async (typed, ending, moves) => {
  const match = await sitDown(game, TABLE, keyboard(''));
  expect(await playOut(match, keyboard(...typed), async () => {})).toBe(ending);
  expect(match.movesPlayed).toBe(moves);
});

describe('the boards', () => {
  const fire = game.environments.findIndex(({ id }) => id === 'fire');
  const held = (ids) =>
    ids.split(' ').map((id) => {
      const card = game.cards.findIndex((one) => one.id === id);
      return { card, values: ruleset.valuesIn(fire).values(card) };
    });
  const cards = { hand: held('rat dragon rogue'), queue: held('bat wolf troll') };
  const view = { round: 2, rounds: 13, points: [2, 0], environment: fire, history: [], ...cards };
  const board = duelBoard(ruleset);

  test("the duel's marks the numbers that the environment changed", () => {
    expect(board.show(view).slice(0, 7)).toEqual([
      'Round 3 of 13 | You 2, opponent 0',
      'Fire: +25% Strength (changed numbers are marked + or -)',
      '   Your hand    Speed   Strength   Durability   Intelligence   Mana',
      '1  Rat            100          1            1             85      1',
      '2  Dragon          13        118+          88              3     27',
      '3  Rogue           98         34+           6             45      4',
      '   Coming next',
    ]);
  });

  test.each(['2 strength', 'dragon str', '2 2', 'd, st', 'dragon', '2'])('"%s" is a move', (typed) => {
    expect(ruleset.label(view, board.read(typed, view))).toBe('Dragon, Strength 118');
  });

  test.each([
    ['', 'Choose a card from 1 to 3'],
    ['4 speed', 'Choose a card from 1 to 3'],
    ['1 6', 'Choose a stat from 1 to 5'],
    ['dragon s', '"s" could be Speed or Strength'],
    ['r speed', '"r" could be Rat or Rogue'],
    ['bat speed', 'Bat is not in your hand yet'],
    ['dargon mana', 'Did you mean "Dragon"?'],
  ])('"%s" is refused with: %s', (typed, message) => {
    expect(() => board.read(typed, view)).toThrow(message);
  });

  test('the default lists every move by its label', () => {
    const [list, moves] = [listBoard(ruleset), ruleset.moves()];
    expect(list.show(view, moves)[6]).toBe('7 - Dragon, Strength 118');
    expect(list.read('7', view, moves)).toBe(moves[6]);
  });
});
