import { describe, expect, test } from 'vitest';
import { InputError } from '../core/errors.ts';
import { loadGame } from '../sheets/load.ts';
import { Match } from './match.ts';

const game = await loadGame('fantasy');
const deal = (options) =>
  new Match(game, { mode: 'classic', setup: {}, seed: 's', players: ['person', 'hard'], ...options });

function finish(match) {
  while (match.outcome === undefined) match.play(match.waiting()[0], 0);
  return match;
}

describe('a match refuses', () => {
  test.each([
    [{ mode: 'quik' }, 'Did you mean "quick"?'],
    [{ players: ['person'] }, 'needs 2 players, not 1'],
    [{ setup: { decks: [[0, 1, 2, 3, 4]] } }, 'exactly 6 different cards'],
    [{ setup: { decks: [[0, 1, 2, 3, 4, 4]] } }, 'exactly 6 different cards'],
    [{ setup: { decks: [[0, 1, 2, 3, 4, 999]] } }, 'a card that this mode does not use'],
    [{ setup: { decks: [null, null, null] } }, 'only 2 seats'],
  ])('to start with %j', (options, message) => {
    expect(() => deal(options)).toThrow(InputError);
    expect(() => deal(options)).toThrow(message);
  });

  test.each([
    [0, 1, "not seat 1's move"],
    [2, 0, "not seat 3's move"],
    [33, 0, "not seat 34's move"],
    [1, 5, 'cannot make that move'],
    [1, -1, 'cannot make that move'],
    [1, 0.5, 'cannot make that move'],
    [1, '0', 'cannot make that move'],
  ])("seat %j's move %j once seat 0 has moved, and changes nothing", (seat, move, message) => {
    const match = deal();
    match.play(0, 0);
    const standing = () => [match.view(0), match.view(1), match.replay()];
    const before = standing();
    expect(() => match.play(seat, move)).toThrow(message);
    expect(standing()).toEqual(before);
  });

  test('a move after the end', () => {
    const match = finish(deal());
    expect([match.waiting(), match.moves(0)]).toEqual([[], []]);
    expect(() => match.play(0, 0)).toThrow('The match is over.');
  });
});

test("a watcher gets the deal, never the other seat's sealed move, and nothing once stopped", () => {
  const match = deal();
  const events = [];
  const stop = match.watch(1, ({ event }) => events.push(event));
  match.play(0, 3);
  stop();
  match.play(1, 0);
  expect(events).toEqual([
    { type: 'environment', environment: match.view(1).environment },
    { type: 'sealed', seat: 0, move: null },
  ]);
});

test('a resumed match stands where it stood, with the same seed for its bot', () => {
  const match = deal();
  const firstSeed = match.botSeed(1);
  for (const seat of [0, 1, 0]) match.play(seat, 2);
  const resumed = Match.resume(game, JSON.parse(JSON.stringify(match.replay())));
  expect([resumed.view(0), resumed.botSeed(1)]).toEqual([match.view(0), match.botSeed(1)]);
  expect(resumed.botSeed(1)).not.toBe(firstSeed);
  expect(finish(resumed).replay()).toEqual(finish(match).replay());
});
