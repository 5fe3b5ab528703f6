import { expect, test } from 'vitest';
import { modeOf } from '../../../core/game.ts';
import { makeRng } from '../../../core/rng.ts';
import { duelMove } from '../../../rulesets/fantasy/duel/view.ts';
import { loadGame } from '../../../sheets/load.ts';
import { readDeck } from '../deck.ts';
import { duelBoard } from './duel-board.ts';

const game = await loadGame('fantasy');
const [classic, adventure] = ['classic', 'adventure'].map((id) => modeOf(game, id).ruleset);
const NAMES = ['wolf', 'bat', 'rat', 'mage', 'troll', 'dragon'];

test("a deck's names find the cards of the chosen mode", () => {
  const ids = (ruleset, names) => readDeck(game, ruleset, names).map((card) => game.cards[card].id);
  expect(ids(classic, NAMES)).toEqual(NAMES);
  expect(ids(adventure, NAMES)).toEqual(NAMES.map((name) => `${name}-adventurer`));
  expect(() => ids(classic, NAMES.with(0, 'Yeti'))).toThrow('"yeti" is a card of Adventure');
});

test('Adventure shows rules text, the next environment, and where the cards seen are', () => {
  const deck = readDeck(game, adventure, NAMES);
  const state = adventure.start({ decks: [deck, deck] }, makeRng('1'));
  for (let move = 0; move < 8; move++) adventure.apply(state, move % 2, duelMove(0, 0));
  const view = adventure.view(state, 0);
  const shown = duelBoard(adventure).show(view).join('\n');
  const [back, ...away] = view.history.map((plays) => game.cards[plays[1].card].title);
  for (const card of deck) expect(shown).toContain(game.cards[card].text);
  expect(shown).toContain(`In 2 rounds: ${game.environments[view.next.environment].name} (`);
  expect(shown).toMatch(new RegExp(`They hold\\n +${back} `));
  expect(shown).toContain(`They cannot play ${away[0]}, ${away[1]} or ${away[2]} this round.`);
});

test('a card alone plays the stat that is highest as the card stands', () => {
  const view = adventure.view(adventure.start({}, makeRng('1')), 0);
  const hand = view.hand.with(0, { ...view.hand[0], values: [1, 2, 900, 4, 5] });
  expect(duelBoard(adventure).read('1', { ...view, hand })).toBe(duelMove(0, 2));
});
