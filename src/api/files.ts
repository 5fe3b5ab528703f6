/** Games on disk. Node only. */
import { FLAG, FUNCTION, type Kind, kind, options, TEXT } from '../core/arguments.ts';
import { quote, series } from '../core/words.ts';
import * as bundled from '../sheets/bundled.ts';
import type { ImportOptions } from '../sheets/import/import-table.ts';
import type { LoadOptions, RulesetOption } from '../sheets/load.ts';
import type { CopyOptions, SaveOptions } from '../sheets/save.ts';
import { DEFINITION, lazy, SOURCE, TEXTS } from './checked.ts';

export const PATH = kind('a path, as text', (path) => typeof path === 'string' && path !== '');
export const GAME_PATH = kind("a bundled game's id or a path, as text", (path) => typeof path === 'string');
const ruleset: Kind = (given, name) => (typeof given === 'string' ? undefined : DEFINITION(given, name));
const LOADING = { game: GAME_PATH, options: options<LoadOptions>({ ruleset, onWarnings: FUNCTION }) };
const SAVING = { xlsx: FLAG, others: kind('a Map from file name to contents', (files) => files instanceof Map) };
const oneOf = (...words: string[]): Kind =>
  kind(series(words.map(quote), 'or'), (word) => words.includes(word as string));

/** Reads a folder of sheets, a workbook or a bundled game. Rejects with an `InputError` that lists every error. */
export const loadGame = lazy('loadGame', LOADING, async () => (await import('../sheets/load.ts')).loadGame);

/** As `loadGame`, with the `pictures` that printing and the report need. */
export const loadIllustratedGame = lazy(
  'loadIllustratedGame',
  LOADING,
  async () => (await import('../sheets/load.ts')).loadIllustratedGame,
);

/** Lists every problem in a game's sheets and images, and gives the game if none is an error. */
export const checkGame = lazy(
  'checkGame',
  { game: GAME_PATH, options: options<RulesetOption>({ ruleset }) },
  async () => (await import('../sheets/load.ts')).checkGame,
);

/** Runs a JavaScript file, and gives the ruleset that is its default export. */
export const loadRuleset = lazy(
  'loadRuleset',
  { file: PATH },
  async () => (await import('../sheets/ruleset-file.ts')).loadRuleset,
);

/** The ids and folders of the games that come with the package. */
export const bundledGames = bundled.bundledGames;

/** Writes a game's `source` to a new folder, and gives the names of the files. */
export const saveGame = lazy(
  'saveGame',
  { source: SOURCE, folder: PATH, options: options<SaveOptions>(SAVING) },
  async () => (await import('../sheets/save.ts')).saveGame,
);

/** Copies a game to a new folder, with all that belongs to it. */
export const copyGame = lazy(
  'copyGame',
  { game: GAME_PATH, folder: PATH, options: options<CopyOptions>({ ...SAVING, source: SOURCE, ruleset }) },
  async () => (await import('../sheets/save.ts')).copyGame,
);

/** Makes a game, in a new folder, from any table of names and numbers. */
export const importTable = lazy(
  'importTable',
  {
    table: PATH,
    folder: PATH,
    options: options<ImportOptions>({
      rule: TEXT,
      lower: TEXTS,
      name: TEXT,
      title: TEXT,
      decimal: oneOf('point', 'comma'),
      xlsx: FLAG,
    }),
  },
  async () => (await import('../sheets/import/import-table.ts')).importTable,
);

/** Runs the scenario files in a game's folder. */
export const testGame = lazy(
  'testGame',
  { game: GAME_PATH },
  async () => (await import('../scenarios/test-game.ts')).testGame,
);
