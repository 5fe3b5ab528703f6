import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode } from 'fast-png';
import { expect, onTestFinished, test } from 'vitest';
import { stillOf } from '../src/art/model/still.ts';
import {
  copyGame,
  getTrophyInfo,
  getTrophyStats,
  loadGame,
  serve,
  unlockRandomTrophy,
  unlockTrophy,
} from '../src/index.ts';
import { checkTrophies } from '../src/profile/trophies/load.ts';
import { readMaterials, readModel } from '../src/profile/trophies/obj.ts';
import { cardwright, scratch } from './run-command.ts';

const POINTS = 'v 0 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\n';
const CUP = { name: 'Cup', number: 1, desc: 'A cup.', model: 'cup.obj', drop_rate: 1 };
const DEED = { ...CUP, drop_rate: undefined };
const fantasy = await loadGame('fantasy');

function designed(list, files = {}) {
  const folder = join(scratch(), 'mine');
  cpSync('games/fantasy', folder, { recursive: true });
  const json = typeof list === 'string' ? list : JSON.stringify(list);
  for (const [name, text] of Object.entries({ 'trophies.json': json, 'cup.obj': `${POINTS}f 1 2 3 4`, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function problemsOf(folder) {
  return (await checkTrophies(folder, fantasy)).problems.map(({ severity, message }) => `${severity}: ${message}`);
}

test.each([
  ['[{"name": "Cup"\n"number": 1}]', 'trophies.json: this is not JSON'],
  [{ format: 2, trophies: [] }, 'only "format": 1'],
  [CUP, 'not a list'],
  [[null], 'trophy 1: this is not a trophy'],
  [Array(501).fill(CUP), 'over 500'],
  [[{ ...CUP, desc: undefined }], 'trophies.json, trophy 1 ("Cup"), desc: this is missing.'],
  [[{ ...CUP, stat: {} }], 'Did you mean "stats"?'],
  [[CUP, CUP], 'number: 1 is used twice'],
  [[CUP, { ...CUP, number: 3 }], 'number: 3 is out of sequence'],
  [[{ ...CUP, sprite: 'cup.png' }], 'exactly one of "model" and "sprite"'],
  [[DEED], 'exactly one of "drop_rate" and "deed"'],
  [[{ ...CUP, drop_rate: 0 }], 'drop_rate: this cannot be used. Give a number above 0'],
  [[{ ...CUP, model: '../cup.obj' }], "leads outside the game's folder"],
  [[{ ...CUP, model: 'mug.obj' }], 'no such file'],
  [[{ ...CUP, model: undefined, sprite: 'cup.obj' }], 'not a png'],
  [[{ ...DEED, deed: { text: 'Go.', bot: 'herd' } }], 'deed.bot: this cannot be used. Use random, easy'],
  [[{ ...DEED, deed: { text: 'Go.', played: 'dargon' } }], 'Did you mean "dragon"?'],
  [[{ ...DEED, deed: { text: 'Go.', in_a_row: true, total: 'turns' } }], 'use only one of'],
  [[{ ...DEED, deed: { text: 'Go.', tutorial: 'any', bot: 'hard' } }], 'Remove "bot"'],
])('a bad list is refused (%#)', async (list, message) => {
  expect(await problemsOf(designed(list))).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['empty', '', 'empty'],
  ['not a model', '<html>', 'no faces'],
  ['flat', `${POINTS}f 1 1 2`, 'no faces'],
  ['decimal commas', 'v 0 0,5 0', 'line 1: "0,5" is not a usable number'],
  ['cut short', `${POINTS}f 1 2`, 'line 5: a face needs'],
  ['a missing point', `${POINTS}f 1 2 5`, 'line 5: a face uses the point "5"'],
  ['too fine', POINTS + 'f 1 2 3\n'.repeat(50_001), 'over 50,000 triangles'],
  ['too large', '#'.repeat(6_000_000), 'limit of 5 MB'],
])('a bad model is an error: %s', async (_, obj, message) => {
  const [problem] = await problemsOf(designed([CUP], { 'cup.obj': obj }));
  expect(problem).toMatch(/^error: trophies.json, trophy 1 \("Cup"\), model: "cup.obj": /);
  expect(problem).toContain(message);
});

test('a link out of the folder is refused', async () => {
  const folder = designed([{ ...CUP, model: 'link.obj' }]);
  writeFileSync(join(folder, '../far.obj'), `${POINTS}f 1 2 3`);
  symlinkSync(join(folder, '../far.obj'), join(folder, 'link.obj'));
  expect(await problemsOf(folder)).toEqual([expect.stringContaining("outside the game's folder")]);
});

test('files saved on Windows are read, and a copy of the game takes them along', async () => {
  const list = `\ufeff${JSON.stringify({ format: 1, trophies: [{ ...CUP, number: 2, model: 'Mug.OBJ' }, CUP] })}`;
  const mug = `\ufeffmtllib my mug.mtl\n${POINTS}vn 0 0 1\nusemtl red\nf -4//1 -3//1 \\\n-2//1 # top\n`;
  const files = { 'trophies/mug.obj': mug.replaceAll('\n', '\r\n'), 'trophies/my mug.mtl': 'newmtl red\r\nKd 1 0 0' };
  const copy = join(scratch(), 'copy');
  await copyGame(designed(list, files), copy);
  const { collection, problems } = await checkTrophies(copy, fantasy);
  expect(problems).toEqual([]);
  expect(collection.figures[1].materials).toMatchObject([{ color: [1, 0, 0] }]);
});

test.each([
  ['a material', `${POINTS}usemtl red\nf 1 2 3 4`],
  ['vertex colours', `${POINTS.replaceAll('\n', ' 1 0 0\n')}f 4 3 2 1`],
])('a still picture shows a model coloured by %s', (_, obj) => {
  const { width, data } = decode(stillOf(readModel(obj, readMaterials('newmtl red\nKd 1 0 0'))));
  const [red, green, , alpha] = data.slice(4 * (width / 2) * (width + 1));
  expect([red > 2 * green, alpha, data[3]]).toEqual([true, 255, 0]);
});

test('the server follows a saved model, and keeps the last good one', async () => {
  const folder = designed([{ ...CUP, model: 'mug.obj' }], { 'trophies/mug.obj': `${POINTS}f 1 2 3` });
  const reports = [];
  const { url, close } = await serve({ games: [folder], port: 0, report: (message) => reports.push(message) });
  onTestFinished(close);
  async function servedAfter(faces) {
    writeFileSync(join(folder, 'trophies/mug.obj'), POINTS + faces);
    const [, { trophies }] = await (await fetch(`${url}trophies.json`)).json();
    return (await (await fetch(url + trophies[0].shape)).json()).obj;
  }
  expect(await servedAfter('f 2 3 4\n')).toContain('f 2 3 4');
  expect(await servedAfter('f 2 3 999\n')).toMatch(/f 2 3 4$/);
  expect(reports.at(-1)).toContain('a face uses the point "999"');
});

test('the four calls keep count in the profile', async () => {
  const data = scratch();
  expect(await unlockTrophy(1, { data })).toMatchObject({ first: true, trophy: { name: 'Ember Crown' } });
  expect(await unlockTrophy(1, { data })).toMatchObject({ first: false, copies: 2 });
  await expect(unlockTrophy(0, { data })).rejects.toThrow('There is no trophy 0');
  const game = designed([CUP]);
  expect(await unlockRandomTrophy({ data, game })).toMatchObject({ first: true, trophy: { name: 'Cup' } });
  expect(await getTrophyInfo(1, { data })).toMatchObject({ model: 'ember_crown.obj', copies: 2 });
  expect(await getTrophyStats({ data })).toMatchObject({ unlocked: 1 });
  expect(await getTrophyStats({ data, game })).toEqual({ total: 1, unlocked: 1 });
});

test('the terminal checks, announces and lists trophies', () => {
  const data = ['--data', scratch()];
  const broken = cardwright(['check', designed([DEED])]);
  expect(broken).toMatchObject({ status: 1, stdout: expect.stringContaining('error: trophies.json, trophy 1') });

  const deeds = [1, 10].map((count, at) => ({ ...DEED, number: at + 1, deed: { text: 'Finish.', count } }));
  const game = designed(deeds);
  const { stdout } = cardwright(['play', game, '--bot', 'easy', ...data], '1\n'.repeat(20));
  expect(stdout).toContain('| New trophy! Your first copy.\n|\n| No. 1  Cup');
  expect(cardwright(['trophies', game, ...data]).stdout).toMatch(/1 of 2 unlocked.*locked +Cup +Finish. \(1 of 10\)/s);
  expect(cardwright(['trophies', game, '--show', '1', ...data]).stdout).toContain('Copies: 1');
});
