/** The shapes of a loadout's parts, for JSON that comes from a file or from another player. */
import * as z from 'zod/mini';
import type { FlagshipDesign, Loadout, Mercenary } from './types.ts';

const COUNT = z.int().check(z.gte(0));
const RANKED = z.array(z.object({ id: z.string(), rank: COUNT }));
const ROWS = z.array(z.record(z.string(), z.string()));

export const FLAGSHIP = z.object({
  name: z.string(),
  attack: COUNT,
  defense: COUNT,
  modules: RANKED,
  colors: z.array(z.string()),
  cost: COUNT,
  picture: z.string(),
  tint: z.nullable(COUNT),
  flip: z.boolean(),
} satisfies Record<keyof FlagshipDesign, unknown>);

export const GEM = z.object({ id: z.string(), level: COUNT });

export const MERCENARY = z.object({
  id: z.string(),
  card: z.string(),
  name: z.string(),
  attack: COUNT,
  defense: COUNT,
  modules: RANKED,
} satisfies Record<keyof Mercenary, unknown>);

export const LOADOUT: z.ZodMiniType<Loadout> = z.object({
  deck: z.array(z.string()),
  level: z.optional(COUNT),
  flagship: z.optional(FLAGSHIP),
  medals: z.optional(RANKED),
  gems: z.optional(z.array(GEM)),
  mercenary: z.optional(MERCENARY),
  extra: z.optional(z.object({ cards: ROWS, abilities: ROWS })),
  rung: z.optional(COUNT),
} satisfies Record<keyof Loadout, unknown>);
