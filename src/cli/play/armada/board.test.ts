import { describe, expect, test } from 'vitest';
import { makeRng } from '../../../core/rng.ts';
import { rulesetFor } from '../../../core/setup.ts';
import { Match } from '../../../match/match.ts';
import { readSetting, withSettings } from '../../../scenarios/settings.ts';
import { stageOf } from '../../../scenarios/stages.ts';
import { loadGame } from '../../../sheets/load.ts';
import { playOut } from '../loop.ts';
import { armadaBoard } from './board.ts';

const game = await loadGame('test/armada/game');
const rules = rulesetFor(game.modes[0].ruleset, { teams: [1, 2, 2] });
const board = armadaBoard(rules);
const card = (id, numbers = {}) => ({ card: game.cards.findIndex((one) => one.id === id), numbers, marks: {} });
const sides = [
  {
    amounts: { red: 2 },
    piles: {
      hand: ['raider', 'raider', 'ghost', 'mine', 'tank'].map((id) => card(id)),
      board: [card('drone')],
      flagship: [card('anvil')],
    },
  },
  { amounts: { resist: 1 }, piles: { board: [card('ghost', { slot: 3 })], environment: [card('storm')] } },
  { amounts: {}, piles: {} },
];
const state = stageOf(rules).arrange({ sides }, makeRng(''));
const [view, moves] = [rules.view(state, 0), rules.moves(state, 0)];

test('the table shows bases, slots and moves, with like cards as one', () => {
  const shown = board.show(view, moves).join('\n');
  expect(shown).toContain('Player 2 (enemy): base 30/30, resist 1');
  expect(shown).toContain('flagship anvil: ready in 2 turns');
  expect(shown).toMatch(/\n3 +- +ghost 2\/3! \(shield 3\)/);
  expect(shown.split('Your moves:\n')[1].split('\n')).toEqual([
    '1 - Play raider 3/2 [1 red]',
    '2 - Play mine (structure) [1 red] At the start of your turn: gain 1 red energy.',
    '3 - Attack Player 2, and end your turn',
    '4 - Face Player 3',
  ]);
});

test.each([
  ['1 4', 'Play raider 3/2 in slot 4'],
  ['play raid in slot 7', 'Play raider 3/2 in slot 7'],
  ['mine', 'Play mine'],
  ['face 3', 'Face Player 3'],
  ['e', 'Attack Player 2, and end your turn'],
])('"%s" is understood', (typed, label) => {
  expect(rules.label(view, board.read(typed, view, moves))).toBe(label);
});

test.each([
  ['raider 1', 'Choose an empty slot: 2, 3, 4, 5, 6 or 7.'],
  ['mine 2', 'takes no slot'],
  ['ghost', 'It needs 1 blue energy, and you have 0.'],
  ['tank', 'It costs 3 energy in all, and you have 2.'],
  ['flagship', 'will be ready in 2 turns'],
])('"%s" is refused with the reason', (typed, reason) => {
  expect(() => board.read(typed, view, moves)).toThrow(reason);
});

test('a ship asks for its slot', () => {
  const question = board.read('1', view, moves);
  expect(question.shown).toContain('3 - facing ghost 2/3! (shield 3)');
  expect(rules.label(view, question.read('5'))).toBe('Play raider 3/2 in slot 5');
});

describe('a person whose base falls while the duel goes on', () => {
  /** They do nothing, and so run out of cards first. */
  async function play(fate) {
    const brief = withSettings(game, ['starting health = 999', 'starting hand = 4'].map(readSetting));
    const setup = { teams: [1, 2, 1], loadouts: [{ deck: Array(5).fill('drone') }, { deck: Array(7).fill('drone') }] };
    const match = new Match(brief, { setup, seed: '1', players: ['person', 'easy', 'easy'] });
    const said = [];
    const readLine = async (prompt) => (prompt.startsWith('What now') ? fate : 'end');
    const ending = await playOut(
      match,
      { interactive: true, say: (lines) => said.push(...[lines].flat()), readLine },
      async () => {},
    );
    const text = said.join('\n');
    expect([ending, match.outcome.winners]).toEqual(['finished', 0b101]);
    return text.slice(text.indexOf('3 - Take over Player 3'));
  }

  test('may watch', async () => {
    const rest = await play('watch');
    expect(rest).toContain("Player 3's turn");
    expect(rest).not.toContain('Your moves');
  });

  test('may leave, and learns only who wins', async () => {
    expect((await play('leave')).split('\n').slice(1)).toEqual(['You and Player 3 win the duel.']);
  });

  test('may take over an ally', async () => {
    const rest = await play('3');
    expect(rest).toContain('Player 1 (ally): defeated');
    expect(rest).toContain('Your moves');
  });
});
