import { expect, test } from 'vitest';
import { everyDeck } from '../../../../test/every-deck.mjs';
import { chooseMove } from '../../../bots/bots.ts';
import { modeOf } from '../../../core/game.ts';
import { makeRng } from '../../../core/rng.ts';
import { dealForPerson } from '../../../match/deal.ts';
import { Match } from '../../../match/match.ts';
import { loadGame } from '../../../sheets/load.ts';
import { winningLine } from './fair-deal.ts';

const game = await loadGame('fantasy');

test.each([
  ['classic', 0],
  ['quick', 1],
])('in %s, each of the 1,716 decks gets a deal that seat %i wins against hard', (mode, seat) => {
  const { ruleset } = modeOf(game, mode);
  const decks = everyDeck(ruleset.pool, 6);
  const bot = 1 - seat;
  expect(decks).toHaveLength(1716);
  for (const deck of decks) {
    const deal = dealForPerson(ruleset, seat, deck, deck.join());
    const match = new Match(game, { ...deal, mode, players: ['person', 'person'].with(bot, 'hard') });
    const { hand, queue } = match.view(seat);
    expect(new Set([...hand, ...queue].map(({ card }) => card))).toEqual(new Set(deck));
    for (const move of winningLine(ruleset, ruleset.start(deal.setup, makeRng(deal.seed)), seat)) {
      match.play(seat, move);
      match.play(bot, chooseMove(ruleset, 'hard', bot, match.view(bot), match.botSeed(bot)));
    }
    expect(match.outcome?.winners, `deck ${deck}`).toBe(1 << seat);
  }
});

test('about one random deal in three cannot be won', () => {
  const { ruleset } = modeOf(game, 'classic');
  const lines = Array.from({ length: 1000 }, (_, seed) =>
    winningLine(ruleset, ruleset.start({}, makeRng(`${seed}`)), 0),
  );
  expect(lines.filter((line) => line === undefined).length / 1000).toBeCloseTo(1 / 3, 1);
});

test("the computer's deck is of like strength to the person's", () => {
  const { ruleset } = modeOf(game, 'classic');
  const strength = (deck) => deck.reduce((sum, card) => sum + game.cards[card].score, 0);
  const gaps = Array.from({ length: 200 }, (_, seed) => {
    const [own, other] = dealForPerson(ruleset, 0, undefined, `${seed}`).setup.decks;
    return Math.abs(strength(own) - strength(other)) / strength(own);
  });
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(0.02);
});
