import { expect, test } from 'vitest';
import { runScenarios } from '../../src/index.ts';
import { smallGame } from './small-game.ts';

/** What goes wrong in a scenario, in a game whose Imp has that ability. */
function failureOf(ability: string, lines: string[]) {
  const game = smallGame(
    {},
    {
      cards: ['id,attack,defense,copies,abilities', 'imp,1,1,,trick', 'egg,5,1,,hatch', 'ghoul,1,1,0,'],
      abilities: [
        'id,trigger,condition,effect,values,position,modifiers',
        `trick,${ability}`,
        'hatch,this dies,,summon,ghoul,,',
      ],
      relics: ['id,name,abilities'],
    },
  );
  const { problems, scenarios } = runScenarios(game, [{ name: 'one', text: ['scenario: one', ...lines].join('\n') }]);
  return [problems, scenarios[0].failure];
}

test.each([
  [
    'the last card to die is still in combat',
    'this dies,phase = combat,gain,1,,',
    ['my board: imp', 'enemy board: ghoul 9/9', 'fight', 'expect log: gain 1 gold'],
  ],
  [
    'what follows the last blow is not in the shop',
    'friend summoned,phase = shop,buff,1 | 1,this,permanent',
    ['my board: imp 0/50', 'my hand: egg', 'enemy board: ghoul', 'play egg', 'fight', 'expect my board: imp 1/51, egg'],
  ],
  [
    'a fight is part of one turn',
    'this damaged,,buff,1 attack,this,once per turn | permanent',
    ['my board: imp 1/50', 'enemy board: ghoul 1/12', 'fight', 'expect my board: imp 2/50'],
  ],
  [
    "the turn's number stays the run's",
    'this attacks,,buff,num.turn.count attack,this,',
    [
      'turn: 3',
      'my board: imp 1/50',
      'enemy board: ghoul 0/11',
      'fight',
      'expect log: 4 damage',
      'expect log: 7 damage',
    ],
  ],
])('%s', (_, ability, lines) => {
  expect(failureOf(ability, lines)).toEqual([[], null]);
});
