import * as z from 'zod/mini';
import { REPLAY_FORMAT, type Replay } from '../core/replay.ts';
import type { Setup } from '../core/ruleset.ts';
import type { GameSource, SheetSource } from '../core/source.ts';

/** Makes a field added to one of these types, even an optional one, a compile error until it is read here too. */
export type Every<Fields> = Record<keyof Fields, unknown>;
const SHEET = z.object({
  name: z.string(),
  file: z.string(),
  rows: z.array(z.array(z.string())),
  decimalComma: z.optional(z.boolean()),
} satisfies Every<SheetSource>);
export const SOURCE = z.object({ sheets: z.array(SHEET) } satisfies Every<GameSource>);

export const REPLAY = z.object({
  format: z.literal(REPLAY_FORMAT),
  game: z.object({ hash: z.string(), source: SOURCE }),
  mode: z.string(),
  setup: z.object({
    decks: z.optional(z.array(z.nullable(z.array(z.int())))),
    presets: z.optional(z.array(z.nullable(z.int()))),
    trial: z.optional(z.object({ seat: z.int(), card: z.int(), holds: z.boolean() })),
    teams: z.optional(z.array(z.int())),
    loadouts: z.optional(z.array(z.unknown())),
  } satisfies Every<Setup>),
  seed: z.string(),
  players: z.array(z.string()),
  names: z.optional(z.array(z.string())),
  moves: z.array(z.tuple([z.int(), z.int()])),
  fates: z.optional(
    z.array(
      z.object({ after: z.int(), fate: z.union([z.int(), z.enum(['watch', 'leave'])]), seat: z.optional(z.int()) }),
    ),
  ),
} satisfies Every<Replay>);
