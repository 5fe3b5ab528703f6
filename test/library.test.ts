import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../dist/index.js';
import * as portable from '../dist/portable/index.js';
import { examplesIn, page } from './manual.ts';

const { InputError, Match, readGame } = library;
const SHEETS = { settings: 'setting,value\nruleset,skirmish', cards: 'name,attack,defense,copies\nŁoś,1,1,10' };
const game = await readGame(SHEETS);

/** Values and types alike. */
const exportsOf = (entry) =>
  /^export \{ (.*) \};$/m
    .exec(readFileSync(`dist/${entry}.d.ts`, 'utf8'))[1]
    .split(', ')
    .map((name) => name.split(' ').at(-1));

function listedUnder(heading) {
  const section = page('api')
    .split('\n## ')
    .find((part) => part.startsWith(heading));
  const firstCells = [...section.matchAll(/^\| ([^|]*)/gm)].map(([, cell]) => cell);
  return [...firstCells.join().matchAll(/`(\w+)[^`]*`/g)].map(([, name]) => name);
}

test('docs/api.md lists just what each entry point exports', () => {
  const [core, node] = [listedUnder('The core'), listedUnder('Node only')];
  expect(core.toSorted()).toEqual(exportsOf('browser').toSorted());
  expect([...core, ...node].toSorted()).toEqual(exportsOf('index').toSorted());
  expect(listedUnder('`cardwright/ruleset`').toSorted()).toEqual(exportsOf('ruleset').toSorted());
  expect(Object.keys(portable)).toEqual(Object.keys(library).filter((name) => core.includes(name)));
});

test('every name that the manual imports is exported', () => {
  const manual = [
    'README.md',
    ...readdirSync('docs')
      .filter((file) => file.endsWith('.md'))
      .map((file) => `docs/${file}`),
  ];
  const imports = manual.flatMap((file) => [
    ...readFileSync(file, 'utf8').matchAll(/import \{([^}]*)\} from 'cardwright'/g),
  ]);
  expect(Object.keys(library)).toEqual(expect.arrayContaining(imports.flatMap(([, names]) => names.match(/\w+/g))));
});

test.each([...examplesIn('api'), examplesIn('rulesets')[2]])('example %# prints what its comments say', (code) => {
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' });
  expect(printed.trim().split('\n')).toEqual(
    [...code.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, said]) => said),
  );
});

test('sheets as text, as bytes and as files make the same game', async () => {
  const bytes = Object.entries(SHEETS).map(([name, text]) => [
    `${name}.csv`,
    new TextEncoder().encode(`\ufeff${text}`),
  ]);
  expect(game.cards[0].name).toBe('Łoś');
  for (const files of [Object.fromEntries(bytes), bytes.map(([name, content]) => new File([content], name))])
    expect((await readGame(files)).source).toEqual(game.source);
  await expect(readGame({ settings: SHEETS.settings })).rejects.toThrow('cards: this sheet is missing');
});

const TAKE_NOTHING = ['BOT_NAMES', 'InputError', 'bundledGames', 'keepHeapSmall', 'reportFonts'];

test.each(Object.keys(library).filter((name) => !TAKE_NOTHING.includes(name)))(
  '%s refuses nonsense by name',
  async (name) => {
    const call = async (...given) => (name === 'Match' ? new Match(...given) : Reflect.get(library, name)(...given));
    for (const nonsense of [null, true, Promise.resolve(), { nonsense: 1 }]) {
      const error = await call(nonsense, nonsense).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(new RegExp(`^(new )?${name}\\(`));
    }
  },
);

test.each([
  [() => library.simulate('fantasy'), 'game must be a game, as loadGame or readGame gives, not "fantasy".'],
  [() => library.simulate(library.loadGame('fantasy')), 'not a promise (put "await" before it).'],
  [() => library.simulate(game, { bots: 'hard' }), 'options.bots must be a list, not "hard".'],
  [() => library.simulate(game, { games: '10' }), 'options.games must be a number, not "10".'],
  [() => library.balance(game, { bots: 'hard' }), 'unknown option "bots". Did you mean "bot"?'],
  [() => library.printPdf(game), 'as loadIllustratedGame gives'],
  [() => library.saveGame(game, 'copy'), 'such as game.source'],
  [() => new Match(game, { players: ['easy', 'easy'], setup: { teams: 2 } }), 'options.setup.teams must be a list'],
  [() => new Match(game, { players: ['easy', 'easy'] }).view(2), 'a seat from 0 to 1, or "spectator", not 2.'],
  [() => new Match(game, { players: ['easy', 'easy'] }).watch(0), 'show must be a function'],
  [() => portable.simulate(game, { workers: 2 }), 'A browser plays on the calling thread.'],
])('mistake %# is told', async (call, message) => {
  await expect(async () => call()).rejects.toThrow(message);
});
