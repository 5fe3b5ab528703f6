import { LRUCache } from 'lru-cache';
import type { Game } from '../core/game.ts';
import { contentHash } from '../core/replay.ts';
import type { GameSource } from '../core/source.ts';
import { compileGame } from '../sheets/compile.ts';
import type { Log } from './log.ts';
import { LONGEST_LIFE_MS } from './room.ts';

/** Sheets are kept this much longer than they must be, so that most new rooms need not ask again. */
const SPARE_MS = 60 * 60 * 1000;
const MOST_COMPILED = 16;

const streamOf = (hash: string): string => `sheets:${hash}`;

/** The games that rooms began with. Each version's sheets are in the log once, and outlast its rooms. */
export class Shelf {
  readonly #compiled = new LRUCache<string, Game>({ max: MOST_COMPILED });
  #stored = new WeakMap<Game, { readonly hash: string; readonly until: number }>();

  constructor(private readonly log: Log) {}

  /** Gives the hash to `take` it by. */
  async put(game: Game, now: number): Promise<string> {
    const stored = this.#stored.get(game);
    if (stored !== undefined && stored.until >= now + LONGEST_LIFE_MS) return stored.hash;
    const [hash, until] = [contentHash(game.source), now + LONGEST_LIFE_MS + SPARE_MS];
    if (!(await this.log.keep(streamOf(hash), until))) await this.log.append(streamOf(hash), 0, game.source, until);
    this.#stored.set(game, { hash, until });
    return hash;
  }

  forgetStored(): void {
    this.#stored = new WeakMap();
  }

  async take(hash: string): Promise<Game> {
    const known = this.#compiled.get(hash);
    if (known !== undefined) return known;
    const [source] = await this.log.read(streamOf(hash), 0);
    if (source === undefined) throw new Error(`The sheets ${hash} are missing from the log.`);
    const game = this.#compiled.get(hash) ?? compileGame(source as GameSource);
    this.#compiled.set(hash, game);
    return game;
  }
}
