import { InputError } from '../core/errors.ts';
import type { Game, RulesetDefinition } from '../core/game.ts';
import type { Pictures } from '../core/looks/picture.ts';
import { Book } from '../core/reading/book.ts';
import { type Problem, problemAt } from '../core/source.ts';
import { compileBook, errorOf } from './compile.ts';
import { type GameFolder, openGame } from './folder.ts';
import { iconNames } from './icon-names.ts';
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

export interface RulesetOption {
  /** For a game with a ruleset of your own: the path of its file, which is then run, or the ruleset itself. */
  readonly ruleset?: string | RulesetDefinition;
}

export interface LoadOptions extends RulesetOption {
  /** Called once, if a game that loads has warnings, such as a row that was left out. */
  readonly onWarnings?: (warnings: readonly Problem[]) => void;
}

export async function ownRuleset({ ruleset }: RulesetOption): Promise<RulesetDefinition | undefined> {
  return typeof ruleset === 'string' ? (await import('./ruleset-file.ts')).loadRuleset(ruleset) : ruleset;
}

async function inspect(
  nameOrPath: string,
  options: RulesetOption,
  checkMore?: (book: Book) => void,
): Promise<{ stored?: StoredGame; problems: readonly Problem[] }> {
  const { folder, files } = openGame(nameOrPath);
  const { source, problems } = await readSource(files);
  if (source === undefined) return { problems };
  const book = new Book(source);
  const game = compileBook(book, await ownRuleset(options));
  const images = await readImages(book, folder);
  checkMore?.(book);
  return {
    stored: game && !book.failed ? { game, folder, images } : undefined,
    problems: [...problems, ...book.report()],
  };
}

/** Reads a game and lists all its problems. Bad input is a problem, never an exception. */
export async function checkGame(nameOrPath: string, options: RulesetOption = {}): Promise<CheckedGame> {
  try {
    const { stored, problems } = await inspect(nameOrPath, options, (book) => checkArtNames(book, iconNames));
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
export async function loadStoredGame(nameOrPath: string, options: LoadOptions = {}): Promise<StoredGame> {
  const { stored, problems } = await inspect(nameOrPath, options);
  if (stored === undefined) throw errorOf(problems);
  if (problems.length > 0) options.onWarnings?.(problems);
  return stored;
}

/** Reads a game without its pictures, or throws an `InputError` that lists every error. */
export async function loadGame(nameOrPath: string, options: LoadOptions = {}): Promise<Game> {
  return (await loadStoredGame(nameOrPath, options)).game;
}

/** As `loadGame`, with the pictures too. */
export async function loadIllustratedGame(nameOrPath: string, options: LoadOptions = {}): Promise<IllustratedGame> {
  const { game, images } = await loadStoredGame(nameOrPath, options);
  return { ...game, pictures: gamePictures(game, images, loadIcons()) };
}
