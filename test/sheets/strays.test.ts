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
