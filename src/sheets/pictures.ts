import type { Card } from '../core/cards.ts';
import type { Game } from '../core/game.ts';
import { CRAFT_PHRASES, readCraft } from '../core/looks/craft.ts';
import type { Picture, Pictures } from '../core/looks/picture.ts';
import { SCENE_NAMES } from '../core/looks/scenes.ts';
import { type Book, outsideFolder } from '../core/reading/book.ts';
import type { Cell, Sheet } from '../core/reading/sheet.ts';
import { fold, quote, series } from '../core/words.ts';
import { fleetIn } from '../rulesets/armada/fleet/fleet.ts';
import { standInFinder } from './choose-icons.ts';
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
const MOST_PARTS_REPORTED = 4;
const STAND_IN = 'Another picture is used for now.';

export function mediaType(path: string): string | undefined {
  return MEDIA_TYPES.get(fold(path.slice(path.lastIndexOf('.') + 1)));
}

function isPath(art: string): boolean {
  return /[./\\]/.test(art) && readCraft(art, '') === undefined;
}

export function iconName(art: string): string {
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

/** Reports the parts of a ship or station that cannot be drawn. False for any other kind of picture. */
function checkCraft(sheet: Sheet, cell: Cell): boolean {
  const reading = readCraft(cell.text, '');
  if (reading === undefined) return false;
  const { form } = reading.craft;
  for (const phrase of reading.unknown.slice(0, MOST_PARTS_REPORTED))
    cell.warn(
      `${sheet.unknown(`${form} part`, phrase, CRAFT_PHRASES[form])} It is left out. docs/art.md lists the parts.`,
    );
  for (const [first, second] of reading.clashes.slice(0, MOST_PARTS_REPORTED))
    cell.warn(
      `a ${form} cannot have both ${quote(first)} and ${quote(second)}. Remove one; the first is used for now.`,
    );
  return true;
}

const MOST_ICONS_OFFERED = 5;

/** What to offer for the first word of icons' names: `wolf-head` suits `wolf` better than the nearest spelling does. */
function offersFor(names: readonly string[]): Map<string, string[]> {
  const offers = new Map<string, string[]>();
  for (const name of names) {
    const [word] = name.split('-');
    offers.set(word, [...(offers.get(word) ?? []), quote(name)].slice(0, MOST_ICONS_OFFERED));
  }
  return offers;
}

/** Reports `art` cells that name no icon, an unknown part of a ship or, for an environment, no scene. */
export function checkArtNames(book: Book, iconNames: () => readonly string[]): void {
  const named = artCells(book).filter((art) => !isPath(art.cell.text));
  if (named.length === 0) return;
  const names = iconNames();
  let offers: Map<string, string[]> | undefined;
  for (const { sheet, cell } of named) {
    if (sheet.source.name === 'environments') {
      const known = sheet.setOf(SCENE_NAMES).has(fold(cell.text));
      if (!known) cell.warn(`${sheet.unknown('scene', cell.text, SCENE_NAMES)} ${STAND_IN}`);
    } else if (!checkCraft(sheet, cell) && !sheet.setOf(names).has(iconName(cell.text))) {
      const meant = (['ship', 'station'] as const).find(
        (form) => readCraft(`${form}: ${cell.text}`, '')?.unknown.length === 0,
      );
      offers ??= offersFor(names);
      const offered = offers.get(iconName(cell.text));
      const problem =
        meant && cell.text.includes(',')
          ? `to draw a ${meant} from these parts, start the cell with "${meant}:".`
          : offered
            ? `unknown icon ${quote(cell.text)}. Did you mean ${series(offered, 'or')}?`
            : sheet.unknown('icon', cell.text, names);
      cell.warn(`${problem} ${STAND_IN}`);
    }
  }
}

export function base64(bytes: Uint8Array): string {
  const chunks: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192)
    chunks.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192)));
  return btoa(chunks.join(''));
}

export function dataUrl({ path, bytes }: ImageFile): string {
  return `data:${mediaType(path)};base64,${base64(bytes)}`;
}

const FORM_OF_KIND: ReadonlyMap<string | undefined, string> = new Map([
  ['ship', 'ship:'],
  ['flagship', 'ship:'],
  ['structure', 'station:'],
]);

/** The ship or station that a card's cell describes or, failing that, that its kind and name call for. */
function craftPicture({ art, name, look }: Pick<Card, 'art' | 'name' | 'look'>): Picture | undefined {
  const reading = readCraft(art, name) ?? readCraft(FORM_OF_KIND.get(look?.kind) ?? '', name);
  return reading && { kind: 'craft', craft: reading.craft, colors: look?.colors ?? [] };
}

/** Indexing a set of icons is slow, so it is done once, and only when a card needs it. */
const finders = new WeakMap<IconSet, (name: string) => string>();

function standInFor(name: string, icons: IconSet): string {
  const find = finders.get(icons) ?? standInFinder([...icons.keys()]);
  finders.set(icons, find);
  return find(name);
}

/** A picture for every card: its image, its icon, its ship or station, or an icon that fits its name. */
export function picturesOf(
  cards: readonly Pick<Card, 'art' | 'name' | 'look'>[],
  images: ReadonlyMap<string, ImageFile>,
  icons: IconSet,
  otherArt: readonly string[] = [],
): Pictures {
  const byPath = new Map<string, string>();
  const urls = new Map<string, string>();
  for (const [art, image] of images) {
    const url = byPath.get(image.path) ?? dataUrl(image);
    byPath.set(image.path, url);
    urls.set(art, url);
  }
  const pictures = cards.map((card): Picture => {
    const url = urls.get(card.art);
    if (url !== undefined) return { kind: 'image', url };
    const icon = (name: string): Picture => ({ kind: 'icon', name, body: icons.get(name)?.body ?? '' });
    const named = iconName(card.art);
    return icons.has(named) ? icon(named) : (craftPicture(card) ?? icon(standInFor(card.name, icons)));
  });
  const others = otherArt.flatMap((art): [string, Picture][] => {
    const [url, icon] = [urls.get(art), icons.get(iconName(art))];
    if (url !== undefined) return [[art, { kind: 'image', url }]];
    return icon === undefined ? [] : [[art, { kind: 'icon', name: iconName(art), body: icon.body }]];
  });
  const drawn = { cards: pictures, images: Object.fromEntries(urls) };
  return others.length === 0 ? drawn : { ...drawn, others: Object.fromEntries(others) };
}

/** The pictures of a game's cards, and of any skillgems. */
export function gamePictures(game: Game, images: ReadonlyMap<string, ImageFile>, icons: IconSet): Pictures {
  const gems = [...(fleetIn(game)?.gems.values() ?? [])];
  const all = picturesOf([...game.cards, ...gems], images, icons, game.otherArt);
  const count = game.cards.length;
  return gems.length === 0 ? all : { ...all, cards: all.cards.slice(0, count), gems: all.cards.slice(count) };
}
