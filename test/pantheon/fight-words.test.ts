import { expect, test } from 'vitest';
import { runScenarios } from '../../src/index.ts';
import { sayMerged } from '../../src/rulesets/pantheon/words.ts';
import { smallGame } from './small-game.ts';

/** A game whose Imp has that ability. */
const gameWith = (ability: string) =>
  smallGame(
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

/** What goes wrong in a scenario of that game. */
function failureOf(ability: string, lines: string[]) {
  const { problems, scenarios } = runScenarios(gameWith(ability), [
    { name: 'one', text: ['scenario: one', ...lines].join('\n') },
  ]);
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

test.each([
  ['', [2, 4], 'Its abilities happen twice.'],
  ['once per turn', [1, 1], 'Its abilities are limited, so they happen no more often than before.'],
  ['limit 3', [2, 3], 'Its abilities happen twice, but their limits are not raised.'],
  ['every 2', [1, 2], 'Each occasion counts twice for its abilities.'],
])('a merged card with the modifiers "%s" does what it says', (modifiers, gains, text) => {
  const ability = `reroll,,buff,1 attack,this,${modifiers}`;
  const rerolls = gains.flatMap((gain) => ['reroll', `expect my board: imp ${2 + gain}/2`]);
  expect(failureOf(ability, ['my board: imp (merged)', ...rerolls])).toEqual([[], null]);
  expect(sayMerged(gameWith(ability).modes[0].ruleset.content.catalogue.cards[0])).toBe(text);
});
