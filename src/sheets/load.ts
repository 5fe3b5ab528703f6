import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Pictures } from '../core/looks/picture.ts';
import { Book } from '../core/reading/book.ts';
import { type Problem, problemAt } from '../core/source.ts';
import { compileBook, errorOf } from './compile.ts';
import { type GameFolder, openGame } from './folder.ts';
import { loadIcons } from './icons.ts';
import { checkArtNames, gamePictures, type ImageFile, readImages } from './pictures.ts';
import { readSource } from './read.ts';

export { bundledGames } from './bundled.ts';
export { gamePath } from './folder.ts';

export type IllustratedGame = Game & { readonly pictures: Pictures };

export interface CheckedGame {
  /** Absent when any problem is an error; so are the pictures. */
  readonly game?: Game;
  readonly pictures?: Pictures;
  readonly problems: readonly Problem[];
}

export interface StoredGame {
  readonly game: Game;
  readonly folder: GameFolder;
  /** By the text of the `art` cell that names each. */
  readonly images: ReadonlyMap<string, ImageFile>;
}

/** Called once, if a game that loads has warnings, such as a row that was left out. */
type WarningListener = (warnings: readonly Problem[]) => void;

async function inspect(
  nameOrPath: string,
  checkMore?: (book: Book) => void,
): Promise<{ stored?: StoredGame; problems: readonly Problem[] }> {
  const { folder, files } = openGame(nameOrPath);
  const { source, problems } = await readSource(files);
  if (source === undefined) return { problems };
  const book = new Book(source);
  const game = compileBook(book);
  const images = await readImages(book, folder);
  checkMore?.(book);
  return {
    stored: game && !book.failed ? { game, folder, images } : undefined,
    problems: [...problems, ...book.report()],
  };
}

/** Reads a game and lists all its problems. Bad input is a problem, never an exception. */
export async function checkGame(nameOrPath: string): Promise<CheckedGame> {
  try {
    const { stored, problems } = await inspect(nameOrPath, (book) => checkArtNames(book, loadIcons));
    if (stored === undefined) return { problems };
    let pictures: Pictures | undefined;
    return {
      game: stored.game,
      problems,
      // Choosing stand-in icons is slow, and a check has no use for them.
      get pictures(): Pictures {
        pictures ??= gamePictures(stored.game, stored.images, loadIcons());
        return pictures;
      },
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: [problemAt('error', error.message)] };
  }
}

/** A game with its folder and image files, or an `InputError` that lists every error. */
export async function loadStoredGame(nameOrPath: string, onWarnings?: WarningListener): Promise<StoredGame> {
  const { stored, problems } = await inspect(nameOrPath);
  if (stored === undefined) throw errorOf(problems);
  if (problems.length > 0) onWarnings?.(problems);
  return stored;
}

/** Reads a game without its pictures, or throws an `InputError` that lists every error. */
export async function loadGame(nameOrPath: string, onWarnings?: WarningListener): Promise<Game> {
  return (await loadStoredGame(nameOrPath, onWarnings)).game;
}

/** As `loadGame`, with the pictures too. */
export async function loadIllustratedGame(nameOrPath: string, onWarnings?: WarningListener): Promise<IllustratedGame> {
  const { game, images } = await loadStoredGame(nameOrPath, onWarnings);
  return { ...game, pictures: gamePictures(game, images, loadIcons()) };
}
