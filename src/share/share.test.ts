import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { isFilled } from '../core/reading/header.ts';
import { nodeMachine } from '../print/node-machine.ts';
import { compileGame } from '../sheets/compile.ts';
import { bundledGames, loadGame } from '../sheets/load.ts';
import { sharedPage } from './page.ts';
import { unwrap, wrap } from './parcel.ts';
import { withoutNotes } from './without-notes.ts';

const sheet = (name: string, ...lines: string[]) => ({ name, file: name, rows: lines.map((line) => line.split(',')) });
const game = compileGame({
  sheets: [
    sheet('settings', 'setting,value,why', 'ruleset,skirmish,secret', 'title,</title>$& {{games}},'),
    sheet(
      'cards',
      'secret plans',
      'name,secret notes,attack,defense',
      'Ant,secret,1,2',
      'secret remark',
      'Bee,secret,3,4',
    ),
    sheet('secret budget', 'secret,1'),
  ],
});

test("the designer's own sheets, columns and remarks are left out, and the game is the same", () => {
  const source = withoutNotes(game);
  expect(JSON.stringify(source)).not.toContain('secret');
  expect(compileGame(source).cards).toEqual(game.cards);
  expect(game.cards.map(({ name }) => name)).toEqual(['Ant', 'Bee']);
});

test.each([...bundledGames().map(({ id }) => id), 'examples/mana-duel'])(
  '%s loses no cell but its notes',
  async (name) => {
    const whole = await loadGame(name);
    const shared = withoutNotes(whole).sheets;
    for (const { name, rows } of whole.source.sheets) {
      const cells = (some) => some.flatMap((row) => row.filter((cell, at) => isFilled(cell) && rows[0][at] !== 'note'));
      expect(cells(shared.find((one) => one.name === name).rows)).toEqual(cells(rows));
    }
  },
);

test('a long text is held once, and every text comes back', () => {
  const long = 'x'.repeat(500);
  const files = { a: [long, '\x000', 3], b: { long } };
  expect(JSON.stringify(wrap(files)).split(long)).toHaveLength(2);
  expect(unwrap(wrap(files))).toEqual(files);
});

test('a page holds several games, with photos made small and rid of what the camera recorded', async () => {
  const photo = await sharp({ create: { width: 1800, height: 900, channels: 3, background: 'red' } })
    .withExif({ IFD0: { Copyright: 'secret' } })
    .jpeg()
    .toBuffer();
  const picture = { kind: 'image', url: `data:image/jpeg;base64,${photo.toString('base64')}` };
  const one = {
    id: 'one',
    key: 'one',
    game,
    pictures: { cards: [picture, picture], images: {} },
    tutorials: [],
    trophies: [],
  };
  const supplies = { template: '{{title}}|{{games}}', convert: nodeMachine.convert };
  expect((await sharedPage([one], supplies)).split('|')[0]).toBe('&#60;/title&#62;$&#38; {{games}}');

  const [, packed] = (await sharedPage([one, { ...one, id: 'two' }], supplies)).split('|');
  const files = unwrap(JSON.parse(gunzipSync(Buffer.from(packed, 'base64'))));
  expect(files['games.json'].map(({ id }) => id)).toEqual(['one', 'two']);
  const { width, exif } = await sharp(
    Buffer.from(files['games/two.json'].pictures.cards[1].url.split(',')[1], 'base64'),
  ).metadata();
  expect([width, exif]).toEqual([1600, undefined]);
});
