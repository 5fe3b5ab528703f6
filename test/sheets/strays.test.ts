import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { checkGame, loadGame } from '../../src/sheets/load.ts';
import { csvFiles, FANTASY, fantasy, folderOf, MANA_DUEL, meaningOf, messagesOf } from './games.ts';

const withLine = (tables, sheet) =>
  folderOf(csvFiles({ ...tables, [sheet]: tables[sheet].toSpliced(2, 0, ['redo these']) }));

test.each([
  ['environments', FANTASY],
  ['abilities', MANA_DUEL],
])('a stray line in %s is left out, with a warning', async (sheet, tables) => {
  const { game, problems } = await checkGame(withLine(tables, sheet));
  expect(problems).toMatchObject([{ severity: 'warning', sheet, row: 3, message: expect.stringContaining('remark') }]);
  expect(meaningOf(game)).toEqual(meaningOf(await loadGame(folderOf(csvFiles(tables)))));
});

test('a stray line in decks is an error, as the rows below might belong to it', async () => {
  expect(await messagesOf(withLine(MANA_DUEL, 'decks'))).toEqual([
    expect.stringMatching(/^error decks.csv row 3.*remark/),
  ]);
});

test.each(['utf8', 'windows-1252'])('accents far down a long %s file are read', async (encoding) => {
  const plain = Array.from(
    { length: 4000 },
    (_, at) => `The quiet little imp that lives in the house at number ${at},1`,
  );
  const last = 'Éclair of the café à la crème';
  const game = await loadGame(
    fantasy({ 'cards.csv': iconv.encode(['name,speed', ...plain, `${last},2`].join('\n'), encoding) }),
  );
  expect(game.cards.at(-1).name).toBe(last);
});

test("other games' words for rarity, type and yes are read, and a card is summoned by the name that made its id", async () => {
  const { cards } = await loadGame(
    folderOf({
      'settings.csv': 'ruleset,skirmish\nstrike back,On',
      'cards.csv': 'name,type,defense,rarity,abilities\nCaller,Minion,1,Rare,call\nFire Imp,creature,2,LEGENDARY',
      'abilities.csv': 'id,trigger,effect,values\ncall,this played,summon,Fire Imp',
    }),
  );
  expect(cards).toMatchObject([{ rarity: 'elite', text: 'When played: summon a 0/2 Fire Imp.' }, { rarity: 'legend' }]);
});

test('percentages for a stat that no card has are pointed out', async () => {
  const environments = 'name,speed,luck,rain notes,text\nIce,-25%,+10%,5%,slower by 25%';
  expect(await messagesOf(fantasy({ 'environments.csv': environments }))).toEqual([
    expect.stringMatching(/^warning environments.csv row 2, luck: the cards have no such stat/),
  ]);
});

test("a Card Fantasy buff with too few values is shown the game's own stats", async () => {
  const game = fantasy({
    'cards.csv': 'name,speed,mana,abilities\nImp,1,2,grow',
    'abilities.csv': 'id,trigger,effect,values,position\ngrow,this played,buff,1,this',
  });
  expect(await messagesOf(game)).toEqual([expect.stringContaining('as in "5 speed" or "5 all"')]);
});
