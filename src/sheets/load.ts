import { readdir, readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import Papa from 'papaparse';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Picture, Pictures } from '../core/picture.ts';
import type { GameSource, Problem } from '../core/source.ts';
import { fold } from '../core/words.ts';
import { bundledGames } from './bundled.ts';
import { checkSource, compileGame } from './compile.ts';
import { loadIcons } from './icons.ts';

export { bundledGames };

export type IllustratedGame = Game & { readonly pictures: Pictures };

export interface CheckedGame {
  /** Absent when any problem is an error; so are the pictures. */
  readonly game?: Game;
  readonly pictures?: Pictures;
  readonly problems: readonly Problem[];
}

/** The folder or workbook that a bundled game's id or a path stands for. */
export function gamePath(nameOrPath: string): string {
  return bundledGames().find(({ id }) => id === fold(nameOrPath))?.folder ?? nameOrPath;
}

async function readSource(nameOrPath: string): Promise<GameSource> {
  const folder = gamePath(nameOrPath);
  const files = await readdir(folder).catch(() => {
    throw new InputError(`There is no game at "${nameOrPath}".`);
  });
  const sheets = files
    .filter((file) => file.endsWith('.csv'))
    .map(async (file) => {
      const rows = Papa.parse<string[]>(await readFile(join(folder, file), 'utf8')).data;
      return { name: fold(parse(file).name), file, rows };
    });
  return { sheets: await Promise.all(sheets) };
}

function picturesOf(game: Game): Pictures {
  const cards = game.cards.map(({ art }): Picture => {
    const name = loadIcons().has(art) ? art : 'card-random';
    return { kind: 'icon', name, body: loadIcons().get(name)?.body ?? '' };
  });
  return { cards, images: {} };
}

/** Reads a game and lists all its problems. Bad input is a problem, never an exception. */
export async function checkGame(nameOrPath: string): Promise<CheckedGame> {
  try {
    const { game, problems } = checkSource(await readSource(nameOrPath));
    return { game, pictures: game && picturesOf(game), problems };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: [{ severity: 'error', sheet: null, row: null, column: null, message: error.message }] };
  }
}

/** Reads a game without its pictures, or throws an `InputError` that lists every error. */
export async function loadGame(nameOrPath: string): Promise<Game> {
  return compileGame(await readSource(nameOrPath));
}

/** As `loadGame`, with the pictures too. */
export async function loadIllustratedGame(nameOrPath: string): Promise<IllustratedGame> {
  const game = await loadGame(nameOrPath);
  return { ...game, pictures: picturesOf(game) };
}
