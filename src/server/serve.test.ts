import { once } from 'node:events';
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { scratch } from '../../test/run-command.ts';
import { InputError } from '../core/errors.ts';
import { unzipFiles } from '../sheets/archive.ts';
import { compileGame } from '../sheets/compile.ts';
import { bundledGames } from '../sheets/load.ts';
import { alreadyServing } from './running.ts';
import { serve } from './serve.ts';

async function serving(options = {}) {
  const reports = [];
  const { url, close } = await serve({ port: 0, report: (message) => reports.push(message), ...options });
  onTestFinished(close);
  return { url, reports, json: async (path) => (await fetch(url + path)).json() };
}

function copyOfFantasy(name) {
  const folder = join(scratch(), name);
  cpSync('games/fantasy', folder, { recursive: true });
  return folder;
}

test('serves the page and every bundled game on this computer only', async () => {
  const { url, json } = await serving();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain('<title>Cardwright</title>');
  const listed = await json('games.json');
  expect(listed.map(({ id }) => id)).toEqual(bundledGames().map(({ id }) => id));
  for (const { id, title } of listed) {
    const { source, pictures } = await json(`games/${id}.json`);
    expect(compileGame(source)).toMatchObject({ title, cards: { length: pictures.cards.length } });
  }
  for (const path of ['games/none.json', '..%2f..%2fpackage.json']) expect((await fetch(url + path)).status).toBe(404);
});

test('gives games of the same name addresses of their own', async () => {
  const { json } = await serving({ games: [copyOfFantasy('My Game'), copyOfFantasy('my_game'), copyOfFantasy('竜')] });
  expect((await json('games.json')).map(({ id }) => id)).toEqual(['my-game', 'my-game-2', 'game']);
});

test('follows saved sheets, and keeps the last good game through a broken save', async () => {
  const folder = copyOfFantasy('mine');
  const settings = join(folder, 'settings.csv');
  const original = readFileSync(settings, 'utf8');
  const { json, reports } = await serving({ games: [folder] });
  const title = async () => compileGame((await json('games/mine.json')).source).title;

  writeFileSync(settings, original.replace('Card Fantasy', 'Second'));
  expect(await title()).toBe('Second');
  writeFileSync(settings, original.replace('ruleset,fantasy', 'ruleset,fantsy'));
  expect([await title(), await title()]).toEqual(['Second', 'Second']);
  expect(reports.filter((message) => message.includes('Did you mean "fantasy"?'))).toHaveLength(1);
  writeFileSync(settings, original);
  expect(await title()).toBe('Card Fantasy');
});

test.each([
  ['localhost', 200],
  ['127.0.0.1', 200],
  ['[::1]', 200],
  ['cards.example', 403],
  ['127.0.0.1.cards.example', 403],
])('a request for the host %s gets %i', async (host, status) => {
  const { url } = await serving();
  const [response] = await once(
    get(`${url}games.json`, { headers: { host: `${host}:${new URL(url).port}` } }),
    'response',
  );
  response.resume();
  expect(response.statusCode).toBe(status);
});

test('a port that is taken or impossible, or a missing game, is an error that says what to do', async () => {
  const { url } = await serving();
  const taken = serve({ port: Number(new URL(url).port) });
  await expect(taken).rejects.toThrow(InputError);
  await expect(taken).rejects.toThrow(`open ${url} in your browser`);
  await expect(serve({ port: 70_000 })).rejects.toThrow('Choose one from 1024 to 65535');
  await expect(serve({ port: 0, games: [join(scratch(), 'none')] })).rejects.toThrow(InputError);
});

test('localhost leads to 127.0.0.1, so that a browser keeps one profile for both', async () => {
  const { url } = await serving({ host: 'localhost' });
  const [response] = await once(get(url, { headers: { host: `localhost:${new URL(url).port}` } }), 'response');
  response.resume();
  expect([response.statusCode, response.headers.location]).toEqual([302, `http://127.0.0.1:${new URL(url).port}/`]);
});

test('a port held by another program is not taken for Cardwright', async () => {
  const other = createServer((_, response) => response.end('{}')).listen(0, '127.0.0.1');
  onTestFinished(() => other.close());
  await once(other, 'listening');
  const refusal = await serve({ port: other.address().port }).catch((error) => error);
  await expect(alreadyServing(refusal, [])).rejects.toThrow('stop the program that uses it');
});

test('tells an open page of each save, and makes nothing of the steps by which Excel saves', async () => {
  const folder = copyOfFantasy('mine');
  const settings = join(folder, 'settings.csv');
  const original = readFileSync(settings, 'utf8');
  const { url, json, reports } = await serving({ games: [settings] });
  const events = (await fetch(`${url}news`)).body.pipeThrough(new TextDecoderStream()).getReader();
  const heard = async () => JSON.parse((await events.read()).value.slice('data: '.length))[0];
  const { version } = await heard();

  writeFileSync(join(folder, '~$settings.csv'), 'lock');
  writeFileSync(join(folder, '3F2A1000'), original.replace('Card Fantasy', 'Second'));
  await json('games.json');
  renameSync(settings, join(folder, 'B71C22E4.tmp'));
  const midway = json('games.json');
  await setTimeout(50);
  renameSync(join(folder, '3F2A1000'), settings);
  await midway;
  const second = await heard();
  expect(second).toMatchObject({ title: 'Second', refused: false });
  expect(second.version).not.toBe(version);
  rmSync(join(folder, 'B71C22E4.tmp'));
  await json('games.json');
  expect(reports).toHaveLength(1);

  writeFileSync(join(folder, 'cards.csv'), 'name,speed\nBat,fast');
  const broken = await heard();
  expect(broken).toMatchObject({ title: 'Second', version: second.version, refused: true });
  expect(broken.problems).toContain('cards.csv row 2, speed: "fast" is not a number.');
});

test("offers the Studio a designer's game and the bundled ones, with their files", async () => {
  const { url, json } = await serving({ games: [copyOfFantasy('mine')] });
  expect((await json('starters.json')).map(({ id }) => id)).toEqual(['mine', ...bundledGames().map(({ id }) => id)]);
  const files = unzipFiles(new Uint8Array(await (await fetch(`${url}starters/skirmish.zip`)).arrayBuffer()));
  expect([...files.keys()]).toEqual(expect.arrayContaining(['cards.csv', 'scenarios/rules.txt']));
});
