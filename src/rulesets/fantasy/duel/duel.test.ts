import { describe, expect, test } from 'vitest';
import { modeOf } from '../../../core/game.ts';
import { makeRng } from '../../../core/rng.ts';
import { loadGame } from '../../../sheets/load.ts';
import { scaled } from '../content.ts';
import { playerAt } from './state.ts';
import { duelMove, slotOf } from './view.ts';

const game = await loadGame('fantasy');
const placeOf = (items, id) => items.findIndex((item) => item.id === id);
const idsOf = (held) => held.map(({ card }) => game.cards[card].id).join(' ');
const OTHERS = 'wolf knight bat goblin rogue fairy';

/** A match whose decks lie in the order given. */
function table(own, other = OTHERS, environment = 'fire', mode = 'classic') {
  const { ruleset } = modeOf(game, mode);
  const state = ruleset.start({}, makeRng('table'));
  for (const [seat, deck] of [own, other].entries()) {
    playerAt(state, seat).deck.set(deck.split(' ').map((id) => placeOf(game.cards, id)));
  }
  state.environment = placeOf(game.environments, environment);
  const view = (seat = 0) => ruleset.view(state, seat);
  return {
    view,
    outcome: () => ruleset.outcome(state),
    round(...plays) {
      for (const [seat, [slot, stat]] of plays.entries()) {
        ruleset.apply(state, seat, duelMove(slot, placeOf(game.stats, stat)));
      }
    },
    /** The different plays of a bot over many streams. */
    playsOf(bot) {
      const moves = Array.from({ length: 300 }, (_, seed) =>
        ruleset.policies[bot](ruleset.sight(state, 0), ruleset.moves(state, 0), makeRng(`${seed}`)),
      );
      return [...new Set(moves)].sort((a, b) => slotOf(a) - slotOf(b)).map((move) => ruleset.label(view(), move));
    },
  };
}

test.each(['classic', 'quick'])('%s has its 13 cards and 5 environments, with their numbers', (mode) => {
  const { pool, terms } = modeOf(game, mode).ruleset;
  expect(pool.map((card) => `${game.cards[card].name} ${Object.values(game.cards[card].stats).join(' ')}`)).toEqual([
    'Bat 65 15 65 15 65',
    'Cannoneer 0 85 75 45 0',
    'Dragon 13 94 88 3 27',
    'Fairy 81 1 1 81 91',
    'Goblin 79 18 6 76 2',
    'Knight 11 52 34 18 3',
    'Librarian 27 17 17 100 67',
    'Mage 19 9 9 69 100',
    'Paladin 1 65 100 25 5',
    'Rat 100 1 1 85 1',
    'Rogue 98 27 6 45 4',
    'Troll 8 100 68 1 14',
    'Wolf 37 37 37 37 37',
  ]);
  expect(terms.environments.map((at) => `${game.environments[at].name} ${game.environments[at].text}`)).toEqual([
    'Fire +25% Strength',
    'Jungle +25% Mana',
    'Water +25% Intelligence',
    'Earth +25% Durability',
    'Ice −25% Speed',
  ]);
});

describe('environments', () => {
  test.each([
    ['dragon', 'fire', [13, 118, 88, 3, 27]],
    ['dragon', 'earth', [13, 94, 110, 3, 27]],
    ['rat', 'ice', [75, 1, 1, 85, 1]],
  ])('%s in %s is %j for both players, and never scaled again', (card, environment, values) => {
    const deck = `${card} wolf knight bat goblin rogue`;
    const match = table(deck, deck, environment);
    for (let lap = 0; lap < 2; lap++) {
      for (const seat of [0, 1]) expect(match.view(seat).hand[0].values).toEqual(values);
      for (let round = 0; round < 6; round++) match.round([0, 'mana'], [0, 'mana']);
    }
  });

  test('an exact half rounds up', () => {
    expect([scaled(50, 15, 0), scaled(18, 25, 0), scaled(98, -25, 0), scaled(1.5, 10, 1)]).toEqual([58, 23, 74, 1.7]);
  });
});

describe('a round', () => {
  const DECK = 'dragon troll rat mage paladin librarian';

  test('sends the played card to the back of the queue, whose front joins the hand', () => {
    const match = table(DECK);
    match.round([1, 'speed'], [0, 'speed']);
    expect([idsOf(match.view().hand), idsOf(match.view().queue)]).toEqual([
      'dragon rat mage',
      'paladin librarian troll',
    ]);
    match.round([2, 'speed'], [0, 'speed']);
    expect([idsOf(match.view().hand), idsOf(match.view().queue)]).toEqual([
      'dragon rat paladin',
      'librarian troll mage',
    ]);
    expect(idsOf(match.view(1).hand)).toBe('bat goblin rogue');
  });

  test.each([
    ['the higher value scores, whatever the stats', 'water', [2, 'speed'], [0, 'strength'], [1, 0]],
    ['either seat can score', 'water', [2, 'mana'], [0, 'strength'], [0, 1]],
    ['equal values score nothing', 'water', [2, 'speed'], [1, 'strength'], [0, 0]],
    ['the environment counts', 'fire', [2, 'speed'], [0, 'strength'], [0, 1]],
  ])('%s', (_, environment, own, other, points) => {
    const match = table(DECK, DECK, environment);
    match.round(own, other);
    expect(match.view().points).toEqual(points);
  });
});

describe('a match', () => {
  /** Both seats hold the same cards, and each of them has more Strength than Mana. */
  const DECK = 'dragon troll cannoneer knight paladin rogue';
  const STATS = { W: ['strength', 'mana'], L: ['mana', 'strength'], T: ['mana', 'mana'] };

  test.each([
    ['classic', 'WWWWWWWWWWWWW', { winners: 1, drawn: false }],
    ['classic', 'TTTTTTTTTTTTL', { winners: 2, drawn: false }],
    ['classic', 'WWWWWWTLLLLLL', { winners: 0, drawn: true }],
    ['quick', 'WWWW', { winners: 1, drawn: false }],
    ['quick', 'LLTTL', { winners: 2, drawn: false }],
    ['quick', 'WWWTLLL', { winners: 0, drawn: true }],
    ['quick', 'WLWLWLW', { winners: 1, drawn: false }],
  ])('of %s ends after %s, and no sooner', (mode, results, outcome) => {
    const match = table(DECK, DECK, 'ice', mode);
    for (const result of results) {
      expect(match.outcome()).toBeUndefined();
      match.round(...STATS[result].map((stat) => [0, stat]));
    }
    expect(match.outcome()).toEqual(outcome);
  });

  test('deals each seat 3 cards in hand and 3 queued, all different, from the deck it brought', () => {
    const { ruleset } = modeOf(game, 'classic');
    const deck = ruleset.pool.slice(0, 6);
    const firstCards = new Set();
    for (let seed = 0; seed < 100; seed++) {
      const state = ruleset.start({ decks: [deck] }, makeRng(`${seed}`));
      const { hand, queue } = ruleset.view(state, 0);
      expect([hand.length, queue.length]).toEqual([3, 3]);
      expect(new Set([...hand, ...queue].map(({ card }) => card))).toEqual(new Set(deck));
      expect(new Set(ruleset.dealt(state, 1)).size).toBe(6);
      firstCards.add(hand[0].card);
    }
    expect(firstCards.size).toBe(6);
  });
});

describe('the bots', () => {
  test('easy plays any card with any stat', () => {
    expect(table(OTHERS).playsOf('easy')).toHaveLength(15);
  });

  test('medium plays any card with its highest printed stat, the first on a tie', () => {
    expect(table('rat bat wolf mage troll dragon', OTHERS, 'ice').playsOf('medium')).toEqual([
      'Rat, Speed 75',
      'Bat, Speed 49',
      'Wolf, Speed 28',
    ]);
  });

  test.each([
    ['rat dragon wolf', 'fire', 'Dragon, Strength 118'],
    ['rat dragon wolf', 'earth', 'Dragon, Durability 110'],
    ['wolf knight rat', 'ice', 'Rat, Intelligence 85'],
    ['wolf mage troll', 'ice', 'Mage, Mana 100'],
    ['troll wolf mage', 'ice', 'Troll, Strength 100'],
  ])('hard, holding %s in %s, plays %s', (hand, environment, play) => {
    expect(table(`${hand} paladin librarian fairy`, OTHERS, environment).playsOf('hard')).toEqual([play]);
  });
});
