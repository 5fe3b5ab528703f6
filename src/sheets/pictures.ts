import { type Book, outsideFolder } from '../core/book.ts';
import type { CardBasics } from '../core/cards.ts';
import type { Picture, Pictures } from '../core/picture.ts';
import { SCENE_NAMES } from '../core/scenes.ts';
import type { Cell, Sheet } from '../core/sheet.ts';
import { fold, quote } from '../core/words.ts';
import { chooseIcons } from './choose-icons.ts';
import { FileError } from './limits.ts';

export type IconSet = ReadonlyMap<string, { readonly body: string }>;

/** The files beside a game's sheets. Paths start from the game's folder and use `/`. */
export interface ImageFolder {
  /** The path of the file that `typed` names in any letter case, if there is one. */
  find(typed: string): string | undefined;
  list(folder: string): string[];
  /** May throw a `FileError`. */
  read(path: string): Promise<Uint8Array>;
}

/** A file that is really a link to somewhere outside the game's folder. */
export class OutsideError extends FileError {
  constructor(path: string) {
    super(outsideFolder(path));
  }
}

export interface ImageFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

const MEDIA_TYPES: ReadonlyMap<string, string> = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['webp', 'image/webp'],
  ['gif', 'image/gif'],
  ['svg', 'image/svg+xml'],
]);
const STAND_IN = 'Another picture is used for now.';

export function mediaType(path: string): string | undefined {
  return MEDIA_TYPES.get(fold(path.slice(path.lastIndexOf('.') + 1)));
}

function isPath(art: string): boolean {
  return /[./\\]/.test(art);
}

function iconName(art: string): string {
  return fold(art).replace('game-icons:', '').replace(/[ _]/g, '-');
}

function artCells(book: Book): { sheet: Sheet; cell: Cell }[] {
  return [...book.opened.values()]
    .flatMap((sheet) => (sheet.columns.has('art') ? sheet.rows.map((row) => ({ sheet, cell: row.cell('art') })) : []))
    .filter(({ cell }) => cell.text !== '');
}

/** Reads the images that a compiled book's `art` cells name, by the cell's text, and reports those that it cannot. */
export async function readImages(book: Book, folder: ImageFolder): Promise<Map<string, ImageFile>> {
  const images = new Map<string, ImageFile>();
  const reads = new Map<string, Promise<Uint8Array>>();
  const listings = new Map<string, string[]>();
  for (const { sheet, cell } of artCells(book).filter((art) => isPath(art.cell.text))) {
    const path = folder.find(cell.text);
    if (/^https?:/i.test(cell.text)) {
      cell.warn(`web addresses are not fetched. Save the image beside the sheet, and give its name. ${STAND_IN}`);
    } else if (mediaType(cell.text) === undefined) {
      cell.warn(`${quote(cell.text)} is not a png, jpg, webp, gif or svg image. ${STAND_IN}`);
    } else if (path === undefined) {
      const within = folder.find(cell.text.replace(/[^/\\]*$/, '')) ?? '';
      const prefix = within === '' ? '' : `${within}/`;
      const others =
        listings.get(within) ?? folder.list(within).flatMap((name) => (mediaType(name) ? [prefix + name] : []));
      listings.set(within, others);
      cell.warn(`${sheet.unknown('image', cell.text, others)} It should be in the game's folder. ${STAND_IN}`);
    } else {
      try {
        const read = reads.get(path) ?? folder.read(path);
        reads.set(path, read);
        images.set(cell.text, { path, bytes: await read });
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        if (error instanceof OutsideError) cell.error(error.message);
        else cell.warn(`${quote(cell.text)}: ${error.message} ${STAND_IN}`);
      }
    }
  }
  return images;
}

/** Reports `art` cells that name no icon or, for an environment, no scene. */
export function checkArtNames(book: Book, loadIcons: () => IconSet): void {
  const named = artCells(book).filter((art) => !isPath(art.cell.text));
  if (named.length === 0) return;
  const icons = loadIcons();
  const names = [...icons.keys()];
  for (const { sheet, cell } of named) {
    if (sheet.source.name === 'environments') {
      const known = sheet.setOf(SCENE_NAMES).has(fold(cell.text));
      if (!known) cell.warn(`${sheet.unknown('scene', cell.text, SCENE_NAMES)} ${STAND_IN}`);
    } else if (!icons.has(iconName(cell.text))) cell.warn(`${sheet.unknown('icon', cell.text, names)} ${STAND_IN}`);
  }
}

function dataUrl({ path, bytes }: ImageFile): string {
  const chunks: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192)
    chunks.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192)));
  return `data:${mediaType(path)};base64,${btoa(chunks.join(''))}`;
}

/** A picture for every card: its image, its icon, or an icon that fits its name. */
export function picturesOf(
  cards: readonly CardBasics[],
  images: ReadonlyMap<string, ImageFile>,
  icons: IconSet,
): Pictures {
  const byPath = new Map<string, string>();
  const urls = new Map<string, string>();
  for (const [art, image] of images) {
    const url = byPath.get(image.path) ?? dataUrl(image);
    byPath.set(image.path, url);
    urls.set(art, url);
  }
  const named = cards.map(({ art }) => iconName(art));
  const bare = cards.filter(({ art }, at) => !urls.has(art) && !icons.has(named[at]));
  const chosen = chooseIcons(
    bare.map(({ name }) => name),
    [...icons.keys()],
    named,
  );
  const standIns = new Map(bare.map((card, at) => [card, chosen[at]]));
  const pictures = cards.map((card, at): Picture => {
    const url = urls.get(card.art);
    const name = standIns.get(card) ?? named[at];
    return url === undefined ? { kind: 'icon', name, body: icons.get(name)?.body ?? '' } : { kind: 'image', url };
  });
  return { cards: pictures, images: Object.fromEntries(urls) };
}
