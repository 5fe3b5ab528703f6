/** What a room's stream holds. This is a stored format: see `LOG_FORMAT`. */

import type { BotName } from '../bots/bots.ts';
import type { Fate } from '../core/replay.ts';
import type { Seed } from '../core/rng.ts';
import type { Move, Seat } from '../core/ruleset.ts';
import type { Bring, RoomState } from './protocol.ts';

export interface Person {
  readonly kind: 'person';
  /** The digest of their token. */
  readonly key: string;
  readonly name: string;
  readonly bring: Bring;
}

export interface Bot {
  readonly kind: 'bot';
  readonly bot: BotName;
  readonly bring: Bring;
}

export type Holder = Person | Bot | null;

export type Terms = Pick<RoomState, 'game' | 'mode' | 'teams' | 'level' | 'turnSeconds'>;

export type Happening =
  | { readonly type: 'created'; readonly format: number; readonly terms: Terms; readonly seats: readonly Holder[] }
  /** A person who already has a seat leaves it for this one. */
  | { readonly type: 'seated'; readonly seat: Seat; readonly holder: Holder }
  /** Everyone first moves `shift` seats towards the first, and round from there to the last. */
  | { readonly type: 'dealt'; readonly seed: Seed; readonly shift?: number }
  /** `late` if a bot made it for a person whose time had run out. */
  | { readonly type: 'moved'; readonly seat: Seat; readonly move: Move; readonly late?: true }
  | { readonly type: 'conceded'; readonly seat: Seat }
  | { readonly type: 'decided'; readonly seat: Seat; readonly fate: Fate }
  | { readonly type: 'agreed'; readonly seat: Seat; readonly bring: Bring }
  | { readonly type: 'presence'; readonly key: string; readonly here: boolean }
  /** The room was unattended. The clocks start again, and everyone is away until a server says otherwise. */
  | { readonly type: 'resumed' };

export type Entry = Happening & { readonly at: number };
