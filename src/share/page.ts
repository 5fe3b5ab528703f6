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
import { wrap } from './parcel.ts';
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
  /** A trophy's picture as a data URL, given its address. */
  trophyPicture(address: string): Promise<string>;
}

/** A model is shown as its still picture: turning it would need more code than the rest of the page together. */
async function embedded(collection: ShownCollection, { trophyPicture }: Supplies): Promise<ShownCollection> {
  const trophies = collection.trophies.map(async ({ shape: _, ...trophy }) => ({
    ...trophy,
    picture: await trophyPicture(trophy.picture),
  }));
  return { ...collection, trophies: await Promise.all(trophies) };
}

/** A large image is cut down. A JPEG is always written afresh, since a photo may record where it was taken. */
async function lightened(text: string, { convert }: Supplies): Promise<string> {
  const isPhoto = text.startsWith('data:image/jpeg;');
  if (!isPhoto && !(/^data:image\/(png|webp);/.test(text) && text.length > SMALL_IMAGE)) return text;
  const converted = await convert(text, 'webp').catch(() => text);
  return isPhoto || converted.length < text.length ? converted : text;
}

/** One page that plays the games with no server. All but the title is packed, so no text in a game can end a tag. */
export async function sharedPage(games: readonly SharedGame[], supplies: Supplies): Promise<string> {
  const collections = new Map<string, ShownCollection>();
  for (const collection of games.flatMap(({ trophies }) => trophies)) {
    if (!collections.has(collection.id)) collections.set(collection.id, await embedded(collection, supplies));
  }
  const published = games.map(({ id, key, game, pictures, tutorials, trophies }): [string, PublishedGame] => [
    publishedPath(id),
    {
      key,
      source: withoutNotes(game),
      pictures,
      tutorials,
      trophies: trophies.flatMap((collection) => collections.get(collection.id) ?? []),
    },
  ]);
  const { files, texts } = wrap({
    [LIST_PATH]: games.map(({ id, key, game, pictures }) => listingOf(id, key, game, pictures)),
    [TROPHIES_PATH]: [...collections.values()],
    ...Object.fromEntries(published),
  });
  const parcel = { files, texts: await inBatches(texts, {}, (text) => lightened(text, supplies)) };
  const fields: Record<string, string> = {
    title: escapeXml(games.length === 1 ? games[0].game.title : 'Cardwright'),
    games: base64(gzipSync(strToU8(JSON.stringify(parcel)), { mtime: 0 })),
  };
  return supplies.template.replace(/\{\{(title|games)\}\}/g, (_, field: string) => fields[field]);
}
