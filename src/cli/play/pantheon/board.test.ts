import { expect, test } from 'vitest';
import { smallGame } from '../../../../test/pantheon/small-game.ts';
import { playOut, sitDown } from '../loop.ts';

const GAME = smallGame(
  { settings: ['fights,2', 'boss every,2', 'starting gold,9'] },
  {
    cards: ['name,attack,defense,copies,keywords,abilities', 'Imp,2,3,,taunt,grow', 'Ghoul,1,1,0,,'],
    encounters: ['name,kind,board', 'Crypt,,ghoul', 'King,boss,ghoul 5/5'],
  },
);

async function play(typed: string[], game = GAME) {
  const said = [];
  const terminal = {
    interactive: false,
    say: (lines) => said.push(...[lines].flat()),
    readLine: async () => typed.shift(),
  };
  const match = await sitDown(game, { bot: 'medium', seed: '1' }, terminal);
  const ending = await playOut(match, terminal, async () => {});
  return { text: said.join('\n'), ending, match };
}

test('a run is bought, merged and won by number or by name, with its odds in view', async () => {
  const { text, ending } = await play([
    'buy 1',
    'p',
    'b imp',
    'b1',
    '1',
    'play 1',
    'play imp at 1',
    'fight',
    'log',
    'map',
    'f',
  ]);
  expect(text).toContain('9 gold, 4 lives. Odds if you fight now: win 0%, tie 0%, loss 100%');
  expect(text).toContain('6 gold, 4 lives. Odds if you fight now: win 100%, tie 0%, loss 0%');
  expect(text).toMatch(
    /2 - Imp\* +4\/6 +T1 +Taunt\. At the end of your turn: .* Merged\. Its abilities happen twice\./,
  );
  expect(text).toContain('Their Ghoul takes 3 damage from your Imp.');
  expect(text).toContain('1  Crypt: won\n2  King (boss): you are here');
  expect([ending, text.split('\n').at(-1)]).toEqual(['finished', 'The last boss falls: you win the run.']);
});

test('a fight with a card left unplayed is asked about first', async () => {
  const turns = async (reply) => (await play(['buy 1', 'fight', reply])).match.turns;
  expect([await turns('no'), await turns('yes')]).toEqual([1, 2]);
});

test.each([
  [['2'], 'Say what to do, as in "buy 2"'],
  [['figth'], 'Did you mean "fight"?'],
  [['buy 4'], 'Choose a card of the shop from 1 to 3'],
  [['sell 1'], 'Your army is empty.'],
  [['buy 1', 'play 1 2'], 'Choose a place from 1 to 1.'],
  [['raise', 'raise'], 'Tier 3 costs 7 gold, and you have 4.'],
])('%j says what is wrong', async (typed, message) => {
  expect((await play(typed)).text).toContain(message);
});

test('a card says what its item does, and a merged one that its limit holds', async () => {
  const game = smallGame(
    { settings: ['starting gold,9'] },
    {
      cards: ['name,attack,defense,copies,abilities', 'Imp,2,3,,arm', 'Ghoul,1,1,0,'],
      abilities: ['id,trigger,effect,values,position,modifiers', 'arm,this played,equip,Mail | -2 taken,this,limit 1'],
      relics: ['id,name,abilities'],
    },
  );
  const { text } = await play(['buy 1', 'buy 1', 'buy 1', '1', 'play 1'], game);
  expect(text).toContain('so they happen no more often than before. Takes 2 less damage from each hit.');
});
