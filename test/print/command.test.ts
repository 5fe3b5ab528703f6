import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cardwright, scratch } from '../run-command.ts';

import { folderOf, HOSTILE } from './games.ts';

test('the command writes a PDF, PNGs and a deck', async () => {
  const game = folderOf([...HOSTILE.map((name) => [name]), ['Back', 2], ['Egg', 0]], [['Marsh', 'swamp', '']]);
  const [out, png, tts] = ['cards.pdf', 'png', 'my deck'].map((name) => join(scratch(), name));
  const { stdout, status } = cardwright(['print', game, '--out', out, '--png', png, '--tts', tts, '--json']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).written.map(({ format, cards }) => `${format} ${cards}`)).toEqual([
    'pdf 9',
    'png 7',
    'tts 9',
  ]);
  expect(readFileSync(out, 'latin1')).toMatch(/^%PDF/);
  const stems = ['img-onerror-alert-1', '1-1', 'łucja', 'ж-b', 'back', 'back-2', 'egg', 'marsh'];
  expect(readdirSync(png).sort()).toEqual([...stems.map((stem) => `${stem}.png`), 'credits.txt'].sort());
  expect(await sharp(join(png, 'egg.png')).metadata()).toMatchObject({ width: 744, height: 1039 });

  const [deck, tokens, environment] = JSON.parse(readFileSync(join(tts, 'mine.json'), 'utf8')).ObjectStates;
  expect([deck.DeckIDs, tokens.DeckIDs, environment.CardID]).toEqual([[100, 101, 102, 103, 104, 104], [105, 105], 106]);
  expect(deck.ContainedObjects.map(({ Nickname }) => Nickname).slice(0, 4)).toEqual(
    HOSTILE.with(3, '../(Ж) \\ $& (b)'),
  );
  const { FaceURL, NumWidth, NumHeight } = deck.CustomDeck[1];
  const sheet = await sharp(FaceURL.replace('file:///', '')).metadata();
  expect([NumWidth, NumHeight, sheet.width, sheet.height]).toEqual([4, 2, 4 * 408, 2 * 570]);
});

test("the command refuses too many cards, and others' files, before it writes anything", () => {
  const game = folderOf([['Ant']]);
  const before = readdirSync(game);
  const refusal = (folder, ...flags) => {
    const { status, stderr } = cardwright(['print', folder, '--out', join(game, 'cards.pdf'), ...flags]);
    expect([status, readdirSync(game)]).toEqual([1, before]);
    return stderr;
  };
  expect(refusal(folderOf([['Ant', 10_000]]))).toContain('That is 10,000 cards');
  expect(refusal(game, '--png', game)).toContain('already exists');
  expect(refusal(game, '--out', join(game, 'cards.csv'))).toContain('ends in .pdf');
});
