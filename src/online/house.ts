import type { BotName } from '../bots/bots.ts';
import type { Game } from '../core/game.ts';
import type { Seed } from '../core/rng.ts';
import type { Move, Seat } from '../core/ruleset.ts';
import type { Terms } from './entries.ts';
import type { Log } from './log.ts';
import type { Shelf } from './shelf.ts';

/** All that a bot is told. */
export interface Question {
  readonly bot: BotName;
  readonly seat: Seat;
  readonly view: unknown;
  readonly seed: Seed;
}

/** What rooms need from the server that holds them. */
export interface House {
  readonly log: Log;
  readonly shelf: Shelf;
  /** When this server started, or since then last lost the log or saw another server go. */
  upsetAt(): number;
  newSeed(): Seed;
  think(game: Game, terms: Terms, question: Question): Promise<Move>;
  report(error: unknown): void;
}
