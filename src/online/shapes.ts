import * as z from 'zod/mini';
import { BOT_NAMES } from '../bots/bots.ts';
import { TOP_LEVEL } from '../rulesets/armada/fleet/rank.ts';
import { type Asked, LONGEST_TURN_SECONDS, type RequestName, SHORTEST_TURN_SECONDS } from './protocol.ts';

export const between = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));

export const COUNT = z.int().check(z.gte(0));
export const WORD = z.string().check(z.maxLength(200));
const NOTHING = z.object({});
const IN_MATCH = { match: COUNT };
const BRING = z.optional(
  z.object({ deck: z.optional(z.array(COUNT)), preset: z.optional(COUNT), loadout: z.optional(z.unknown()) }),
);
const BOT = z.nullable(
  z.object({ bot: z.enum(BOT_NAMES), preset: z.optional(COUNT), flagship: z.optional(z.unknown()) }),
);
const SITTING = { name: WORD, seat: z.optional(COUNT), bring: BRING };

/** What each request must look like. Any other field is dropped. */
export const SHAPES: { readonly [Name in RequestName]: z.ZodMiniType<Asked<Name>> } = {
  create: z.object({
    ...SITTING,
    game: WORD,
    mode: z.optional(WORD),
    teams: z.optional(z.array(z.int())),
    bots: z.optional(z.array(BOT)),
    level: z.optional(between(1, TOP_LEVEL)),
    turnSeconds: z.optional(between(SHORTEST_TURN_SECONDS, LONGEST_TURN_SECONDS)),
  }),
  enter: z.object({ code: WORD, token: z.optional(WORD) }),
  sit: z.object(SITTING),
  stand: NOTHING,
  arrange: z.object({ seat: COUNT, bot: BOT }),
  start: NOTHING,
  move: z.object({ ...IN_MATCH, number: COUNT, move: z.int() }),
  concede: z.object(IN_MATCH),
  decide: z.object({ ...IN_MATCH, fate: z.union([COUNT, z.enum(['watch', 'leave'])]) }),
  rematch: z.object({ ...IN_MATCH, bring: BRING }),
  sheets: NOTHING,
  replay: z.object(IN_MATCH),
};
