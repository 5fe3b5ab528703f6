import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { gamePath, loadGame } from '../sheets/load.ts';
import { checkTutorials } from './load.ts';

async function check(path) {
  const { tutorials, problems } = await checkTutorials(path, await loadGame(path));
  return { ids: tutorials.map(({ id }) => id), problems: problems.map((one) => `${one.severity}: ${one.message}`) };
}

/** A copy of a bundled game with one edit to one file. */
function edited(game, file, from, to) {
  const folder = mkdtempSync(join(tmpdir(), 'tutorial-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(gamePath(game), folder, { recursive: true });
  const text = readFileSync(join(folder, file), 'utf8');
  expect(text.replace(from, to)).not.toBe(text);
  writeFileSync(join(folder, file), text.replace(from, to));
  return folder;
}

test.each([
  ['fantasy', ['classic', 'adventure']],
  ['skirmish', ['basics']],
  ['armada', ['basics']],
])('every route through the tutorials of %s ends in a win', async (game, ids) => {
  expect(await check(game)).toEqual({ ids, problems: [] });
});

test.each([
  [
    'fantasy',
    'cards.csv',
    'Dragon,13,94',
    'Dragon,13,80',
    ['adventure'],
    /step 8: the player .*"Dragon, Strength 100"/,
  ],
  ['fantasy', 'cards.csv', 'owl,Owl', 'hawk,Hawk', ['classic'], /the deal: unknown card id "owl"/],
  ['skirmish', 'abilities.csv', 'damage,3', 'damage,4', [], /step 7: the log does not say "3 damage"/],
  ['skirmish', 'tutorial.json', '"starting health": 6', '"starting health": 9', [], /the end: the player has not won/],
  ['skirmish', 'tutorial.json', '"Play Blade Mantis 5/1"', '"Play Ogre 3/3"', [], /step 11: the opponent cannot/],
])('%s with %s edited from %s only loses a tutorial', async (game, file, from, to, ids, fault) => {
  const found = await check(edited(game, file, from, to));
  expect(found).toEqual({ ids, problems: [expect.stringMatching(fault)] });
  expect(found.problems[0]).toMatch(/^warning: tutorial.json: "\w+" is not offered/);
});

test('the example in the manual works', async () => {
  const [, example] = /```json\n([^`]+)```/.exec(readFileSync('docs/tutorials.md', 'utf8')) ?? [];
  expect(await check(edited('skirmish', 'tutorial.json', /.*/s, example))).toEqual({ ids: ['first'], problems: [] });
});

test("a tutorial's settings take the place of the game's own", async () => {
  const folder = edited('fantasy', 'settings.csv', 'ruleset,', 'Rounds,21\nruleset,');
  expect(await check(folder)).toEqual({ ids: ['classic', 'adventure'], problems: [] });
});

test.each([
  ['"format": 1', '"format": 2', 'tutorial.json: only "format": 1 can be read'],
  ['"format": 1,', '"format": 1', 'tutorial.json: this is not JSON'],
  ['"holding"', '"holdng"', 'tutorial 1, step 3: unknown field "holdng". Did you mean "holding"?'],
  [/"seed": "\w+",/, '', 'tutorial 1, seed: this is missing. Give some words'],
  ['"show": "hand"', '"show": "hnad"', 'tutorial 1, step 2, show: unknown part "hnad"'],
  ['"play": "Rat, Speed 100"', '"play": 3', 'tutorial 1, step 3, play, 1: this cannot be used. Give some words'],
  ['"id": "adventure"', '"id": "classic"', 'tutorial 2, id: "classic" is used twice'],
])('a file with %s changed to %s is an error', async (from, to, message) => {
  const found = await check(edited('fantasy', 'tutorial.json', from, to));
  expect(found).toEqual({ ids: [], problems: [expect.stringContaining(message)] });
  expect(found.problems[0]).toMatch(/^error/);
});
