import { Book } from '../../../core/reading/book.ts';
import type { GameSource, Problem } from '../../../core/source.ts';
import { fold } from '../../../core/words.ts';
import { coverOf } from '../../../server/cover.ts';
import { compileBook } from '../../../sheets/compile.ts';
import { checkArtNames, gamePictures, type IconSet, type ImageFolder, readImages } from '../../../sheets/pictures.ts';

/** What only the whole game can say about one card. */
export interface CardFacts {
  readonly row: number;
  readonly id: string;
  readonly score: number;
}

/** A check's result. It is small and plain, as it crosses from a worker after every edit. */
export interface Verdict {
  readonly problems: readonly Problem[];
  /** By the text of an `art` cell: the path of its image. */
  readonly images: ReadonlyMap<string, string>;
  /** Absent when any problem is an error. */
  readonly facts?: {
    readonly cards: readonly CardFacts[];
    /** The highest value of each stat, by id. */
    readonly maxima: ReadonlyMap<string, number>;
    /** The row of the card that stands for the game in the list of projects. */
    readonly coverRow: number | undefined;
  };
}

export function readableFolder(files: ReadonlyMap<string, Uint8Array>): ImageFolder {
  return { ...folderOf([...files.keys()]), read: async (path) => files.get(path) as Uint8Array };
}

/** Finds files by their paths alone. It reads every one as empty. */
export function folderOf(paths: readonly string[]): ImageFolder {
  const everything = paths.flatMap((path) => path.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/')));
  const bySpelling = new Map([...everything.map((path) => [fold(path), path] as const), ['', '']]);
  const exact = new Set(everything);
  return {
    find(typed: string): string | undefined {
      const path = typed
        .split(/[/\\]/)
        .filter((part) => part !== '' && part !== '.')
        .join('/');
      return exact.has(path) ? path : bySpelling.get(fold(path));
    },
    list(folder: string): string[] {
      const prefix = folder === '' ? '' : `${folder}/`;
      return paths.flatMap((path) => (path.startsWith(prefix) ? [path.slice(prefix.length)] : []));
    },
    read: async () => new Uint8Array(),
  };
}

/** Checks a project as the `check` command checks a folder. `icons` need hold only the names. */
export async function checkProject(source: GameSource, paths: readonly string[], icons: IconSet): Promise<Verdict> {
  const book = new Book(source);
  const game = compileBook(book);
  const found = await readImages(book, folderOf(paths));
  checkArtNames(book, () => [...icons.keys()]);
  const images = new Map([...found].map(([art, { path }]) => [art, path]));
  if (game === undefined || book.failed) return { problems: book.report(), images };
  const pictures = gamePictures(game, found, icons);
  const [cover] = coverOf(game, pictures);
  const cards = game.cards.map(({ row, id, score }) => ({ row, id, score }));
  const highest = (id: string): number => game.cards.reduce((most, { stats }) => Math.max(most, stats[id] ?? 0), 0);
  const maxima = new Map(game.stats.map(({ id }) => [id, highest(id)]));
  return {
    problems: book.report(),
    images,
    facts: { cards, maxima, coverRow: cards.find(({ id }) => id === cover?.id)?.row },
  };
}
