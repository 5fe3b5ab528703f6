import type { CardFace } from '../art/face.ts';
import type { Pictures } from '../core/looks/picture.ts';
import type { GameSource } from '../core/source.ts';
import type { Collection, Trophy } from '../profile/trophies/trophy.ts';
import type { Tutorial } from '../tutorial/tutorial.ts';

/** Fixed, because a browser keeps a player's profile under the address, port and all. */
export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 4747;
export const USUAL_URL = `http://${DEFAULT_HOST}:${DEFAULT_PORT}/`;

/** Where the page finds the list of `GameListing`s, relative to itself. */
export const LIST_PATH = 'games.json';

/** Where the page finds a `PublishedGame`, relative to itself. */
export function publishedPath(id: string): string {
  return `games/${id}.json`;
}

/** Where the Studio finds the `GameListing`s of the games that a project can start from. */
export const STARTERS_PATH = 'starters.json';

/** Where the Studio finds a zip of one of them, with its sheets and other files. */
export function starterPath(id: string): string {
  return `starters/${id}.zip`;
}

/** Where the page hears every game's `GameNews`, as server-sent events. */
export const NEWS_PATH = 'news';

/** How the latest save of a game's sheets went. */
export interface GameNews {
  readonly id: string;
  readonly title: string;
  /** Changes whenever the game is reloaded, but not when the server is merely restarted. */
  readonly version: string;
  /** Whether the save had errors, so that the game stays as it was. */
  readonly refused: boolean;
  readonly problems: readonly string[];
}

/** Enough to draw a game's tile without compiling it. */
export interface GameListing {
  /** Lower-case letters, digits and hyphens. */
  readonly id: string;
  /** What a profile files the game under. */
  readonly key: string;
  readonly title: string;
  readonly description: string;
  readonly ruleset: string;
  readonly cover: readonly CardFace[];
}

export interface PublishedGame extends Pick<GameListing, 'key'> {
  readonly source: GameSource;
  readonly pictures: Pictures;
  /** The shared collection, then any of the game's own. */
  readonly trophies: readonly ShownCollection[];
  readonly tutorials: readonly Tutorial[];
}

/** Where the page finds every `ShownCollection`, relative to itself. */
export const TROPHIES_PATH = 'trophies.json';

export interface ShownTrophy extends Trophy {
  /** The address of its sprite, or of a still picture of its model. */
  readonly picture: string;
  /** The address of its `Model`, as JSON. */
  readonly shape?: string;
}

export type ShownCollection = Collection<ShownTrophy>;
