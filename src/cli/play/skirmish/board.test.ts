import { expect, test } from 'vitest';
import { gameOf } from '../../../../test/known-games.ts';
import { loadGame } from '../../../sheets/load.ts';
import { playOut, sitDown } from '../loop.ts';

function skirmishOf(settings: string[], cards: string[], abilities: string[] = []) {
  return gameOf({
    settings: ['setting,value', 'ruleset,skirmish', ...settings],
    cards: ['name,title,attack,defense,cost,keywords,abilities,copies', ...cards],
    abilities: ['id,trigger,effect,values,location,position', ...abilities],
  });
}

async function play(game, typed: string[], { interactive = false, deck = undefined } = {}) {
  const said = [];
  const terminal = { interactive, say: (lines) => said.push(...[lines].flat()), readLine: async () => typed.shift() };
  const match = await sitDown(game, { bot: 'medium', seed: '1', deck }, terminal);
  const ending = await playOut(match, terminal, async () => {});
  return { text: said.join('\n'), ending, match };
}

const GROWERS = skirmishOf([], ['u.grower,Hungry Vine,1,9,,,,30']);

test('the table lists both healths, both boards and the hand, by name', async () => {
  const { text } = await play(GROWERS, ['1', '1']);
  expect(text).toContain(`your health: 20 | enemy's health: 20

enemy's cards in play:
1 - {u.grower: 1,9}

your cards in play:
1 - {u.grower!: 1,9}
2 - {u.grower: 1,9}

your hand:
1 - {u.grower: 1,9}
2 - {u.grower: 1,9}

your moves:
1 - attack with {u.grower!: 1,9}`);
  expect(text).toContain('You play u.grower.');
  expect(text).not.toContain('Hungry Vine');
});

test.each([[['attack 1 2']], [['a 1 2']], [['1 2']], [['1', '2']], [['gro', 'back', 'attack with u.grower 2']]])(
  '%j attacks the second enemy card',
  async (typed) => {
    const { match } = await play(GROWERS, ['p 1', 'p1', 'a', 'play grower', ...typed]);
    expect(match.view(0).sides[1].board.map(({ damage }) => damage)).toEqual([1, 1]);
  },
);

test.each([
  [['end'], 'You must play a card first.'],
  [['play 9'], 'Choose a card from 1 to 3'],
  [['attack 1 1'], 'You have no cards in play.'],
  [['1', '1', 'a 2 1'], 'You cannot attack with u.grower now. It has just arrived, and can attack on your next turn.'],
  [['1', '1', 'a 1 enemy'], 'Destroy their monsters first.'],
  [['1', '1', 'play 1'], 'You cannot play u.grower now. You can play no more cards this turn.'],
  [['read u.growr'], 'Did you mean "u.grower"?'],
])('%j is refused with: %s', async (typed, message) => {
  expect((await play(GROWERS, typed)).text).toContain(message);
});

test('mana, choices and card text are shown', async () => {
  const game = skirmishOf(
    ['optional plays,yes', 'plays per turn,unlimited'],
    ['Imp,,1,1,1,taunt,zap,30'],
    ['zap,this played,damage,3,all players,chosen'],
  );
  const { text, match } = await play(game, ['read imp', 'imp', 'enemy', 'play 1']);
  expect(text).toContain('your mana: 1/1');
  expect(text).toContain('{Imp: 1,1} 1 mana Taunt. When played: deal 3 damage to a chosen player.');
  expect(text).toContain('choose:\n1 - yourself\n2 - the enemy');
  expect(text).toContain('You cannot play Imp now. It costs 1 mana, and you have 0.');
  expect(match.view(0).sides.map(({ health }) => health)).toEqual([20, 17]);
});

test('a deck is drafted card by card', async () => {
  const game = skirmishOf(['decks,draft', 'deck size,4'], ['Ant,,1,1', 'Bee,,2,1', 'Cat,,1,2']);
  const { text, match } = await play(game, ['bee', 'bee', 'bee', 'bee']);
  expect(text).toContain('pick card 4 of 4 for your deck:');
  expect(match.view(0).sides[0].hand.map(({ card }) => card)).toEqual([1, 1, 1]);
});

test('a ready-made deck is picked by name, or asked for', async () => {
  const game = await loadGame('examples/mana-duel');
  expect((await play(game, [], { deck: ['ember'] })).text).toContain('you play Ember Academy against');
  expect((await play(game, ['3'], { interactive: true })).text).toContain('you play Restless Dead against');
});

test.each(['skirmish', 'examples/mana-duel'])('typing 1 again and again finishes a match of %s', async (path) => {
  expect((await play(await loadGame(path), Array(2000).fill('1'))).ending).toBe('finished');
});
