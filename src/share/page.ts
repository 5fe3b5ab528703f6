/** Fills the player's template with games. It needs no Node API, so the Studio calls it too. */
import { gzipSync, strToU8 } from 'fflate';
import { escapeXml } from '../art/svg.ts';
import type { Game } from '../core/game.ts';
import type { Pictures } from '../core/looks/picture.ts';
import { inBatches } from '../print/batches.ts';
import type { Machine } from '../print/machine.ts';
import { listingOf } from '../server/cover.ts';
import {
  LIST_PATH,
  type PublishedGame,
  publishedPath,
  type ShownCollection,
  TROPHIES_PATH,
} from '../server/published.ts';
import { base64 } from '../sheets/pictures.ts';
import { editionTag } from './edition.ts';
import { type Files, unwrap, wrap } from './parcel.ts';
import { withoutNotes } from './without-notes.ts';

/** Beside the app's own page. */
export const TEMPLATE_PATH = 'player.html';
/** Characters of a data URL. */
const SMALL_IMAGE = 40_000;

export interface SharedGame extends Pick<PublishedGame, 'key' | 'tutorials'> {
  /** As in its address: lower-case letters, digits and hyphens. */
  readonly id: string;
  readonly game: Game;
  readonly pictures: Pictures;
  /** The shared collection, then any of its own. */
  readonly trophies: readonly ShownCollection[];
}

export interface Supplies extends Pick<Machine, 'convert'> {
  readonly template: string;
  /** A trophy's picture or shape, given its address. */
  trophyFile(address: string): Promise<Blob>;
}

async function embedded(collection: ShownCollection, { trophyFile }: Supplies): Promise<ShownCollection> {
  const trophies = collection.trophies.map(async (trophy) => {
    const file = await trophyFile(trophy.picture);
    return { ...trophy, picture: `data:${file.type};base64,${base64(new Uint8Array(await file.arrayBuffer()))}` };
  });
  return { ...collection, trophies: await Promise.all(trophies) };
}

/** The 3D models, by address. */
async function shapesOf(collections: readonly ShownCollection[], { trophyFile }: Supplies): Promise<Files> {
  const addresses = collections.flatMap(({ trophies }) => trophies.flatMap(({ shape }) => shape ?? []));
  const shapes = addresses.map(async (address) => [address, JSON.parse(await (await trophyFile(address)).text())]);
  return Object.fromEntries(await Promise.all(shapes));
}

/** A large image is cut down. A JPEG is always written afresh, since a photo may record where it was taken. */
async function lightened(text: string, { convert }: Pick<Machine, 'convert'>): Promise<string> {
  const isPhoto = text.startsWith('data:image/jpeg;');
  if (!isPhoto && !(/^data:image\/(png|webp);/.test(text) && text.length > SMALL_IMAGE)) return text;
  const converted = await convert(text, 'webp').catch(() => text);
  return isPhoto || converted.length < text.length ? converted : text;
}

/** What a server would answer about these games, by path, without the designer's notes and with large images cut down. */
export async function publishedFiles(games: readonly SharedGame[], machine: Pick<Machine, 'convert'>): Promise<Files> {
  const published = games.map(({ id, key, game, pictures, tutorials, trophies }): [string, PublishedGame] => [
    publishedPath(id),
    { key, source: withoutNotes(game), pictures, tutorials, trophies },
  ]);
  const { files, texts } = wrap({
    [LIST_PATH]: games.map(({ id, key, game, pictures }) => listingOf(id, key, game, pictures)),
    [TROPHIES_PATH]: collectionsOf(games),
    ...Object.fromEntries(published),
  });
  return unwrap({ files, texts: await inBatches(texts, {}, (text) => lightened(text, machine)) });
}

function collectionsOf(games: readonly SharedGame[]): ShownCollection[] {
  return [...new Map(games.flatMap(({ trophies }) => trophies).map((one) => [one.id, one])).values()];
}

export function titleOf(games: readonly SharedGame[]): string {
  return games.length === 1 ? games[0].game.title : 'Cardwright';
}

/** One page that plays the games with no server. All but the title is packed, so no text in a game can end a tag. */
export async function sharedPage(games: readonly SharedGame[], supplies: Supplies): Promise<string> {
  const collections = await Promise.all(collectionsOf(games).map((collection) => embedded(collection, supplies)));
  const withPictures = games.map((game) => ({
    ...game,
    trophies: collections.filter(({ id }) => game.trophies.some((own) => own.id === id)),
  }));
  const files = { ...(await publishedFiles(withPictures, supplies)), ...(await shapesOf(collections, supplies)) };
  const fields: Record<string, string> = {
    title: escapeXml(titleOf(games)),
    edition: editionTag('file', games),
    games: base64(gzipSync(strToU8(JSON.stringify(wrap(files))), { mtime: 0 })),
  };
  return supplies.template.replace(/\{\{(title|edition|games)\}\}/g, (_, field: string) => fields[field]);
}
