import { expect, test } from 'vitest';
import { modeOf } from '../core/game.ts';
import { makeRng } from '../core/rng.ts';
import { loadGame } from '../sheets/load.ts';
import { BOT_NAMES, chooseMove, parseBotName } from './bots.ts';

const { ruleset } = modeOf(await loadGame('fantasy'), 'classic');
const state = ruleset.start({}, makeRng('bots'));
const view = JSON.parse(JSON.stringify(ruleset.view(state, 1)));

test('a name is read in any case, and a misspelt one gets a suggestion', () => {
  expect(parseBotName(' Hard ')).toBe('hard');
  expect(() => parseBotName('meduim')).toThrow('Unknown bot "meduim". Did you mean "medium"?');
});

test.each(BOT_NAMES)('%s makes a legal move from a view alone, the same for the same seed', (name) => {
  const move = chooseMove(ruleset, name, 1, view, 'seed');
  expect(ruleset.moves(state, 1)).toContain(move);
  expect(chooseMove(ruleset, name, 1, view, 'seed')).toBe(move);
});

test('random reaches every legal move', () => {
  const moves = Array.from({ length: 300 }, (_, seed) => chooseMove(ruleset, 'random', 1, view, `${seed}`));
  expect(new Set(moves)).toEqual(new Set(ruleset.moves(state, 1)));
});
