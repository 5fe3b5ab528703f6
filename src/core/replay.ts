import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Seed } from './rng.ts';
import type { Move, Seat, Setup } from './ruleset.ts';
import type { GameSource } from './source.ts';

export const REPLAY_FORMAT = 1;

/** What a person does once they are out of a match that goes on: they take over that seat, watch, or leave. */
export type Fate = Seat | 'watch' | 'leave';

/** A match, finished or not, as JSON. It carries its game's sheets, so it opens whatever becomes of the game. */
export interface Replay {
  readonly format: typeof REPLAY_FORMAT;
  readonly game: { readonly hash: string; readonly source: GameSource };
  readonly mode: string;
  readonly setup: Setup;
  readonly seed: Seed;
  /** By seat: `person`, a bot's name, or `friend` for someone who played on another device. */
  readonly players: readonly string[];
  /** By seat: what each was called, in a match among people or against a named opponent. */
  readonly names?: readonly string[];
  readonly moves: readonly (readonly [Seat, Move])[];
  /**
   * Each that the person chose, after so many moves. They change whose side is shown, and nothing in the match.
   * Among several people, `seat` says whose choice it was.
   */
  readonly fates?: readonly { readonly after: number; readonly fate: Fate; readonly seat?: Seat }[];
}

/** SHA-256, in hexadecimal. */
export function digest(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** The digest of the sheets' names and cells. */
export function contentHash({ sheets }: GameSource): string {
  const content = sheets.map(({ name, rows }) => JSON.stringify([name, rows])).sort();
  return digest(content.join('\n'));
}
