import type { CardFace } from '../art/face.ts';
import type { Pictures } from '../core/picture.ts';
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
