import * as z from 'zod/mini';
import type { Every } from '../../match/replay-shape.ts';
import { FLAGSHIP, GEM, MERCENARY } from '../../rulesets/armada/fleet/shapes.ts';
import type { DuelPlan, FleetDeck, Progress, Reward, SeatPlan } from './types.ts';

const COUNT = z.int().check(z.gte(0));
const COUNTS = z.record(z.string(), COUNT);
const IDS = z.array(z.string());

const REWARD = z.object({
  seed: z.string(),
  kind: z.enum(['won', 'fallen', 'drawn', 'lost', 'conceded']),
  experience: COUNT,
  levels: z.tuple([COUNT, COUNT]),
  cards: IDS,
  components: COUNTS,
  mercenary: z.optional(MERCENARY),
  rung: z.optional(COUNT),
  modules: IDS,
  medals: IDS,
} satisfies Every<Reward>);

const SEAT_PLAN = z.object({ bot: z.string(), deck: z.string() } satisfies Every<SeatPlan>);

const PLAN = z.object({
  format: z.string(),
  mode: z.string(),
  ally: SEAT_PLAN,
  enemies: z.array(SEAT_PLAN),
  code: z.string(),
  starter: z.string(),
} satisfies Every<DuelPlan>);

export const PROGRESS = z.object({
  experience: COUNT,
  given: COUNTS,
  won: COUNTS,
  components: COUNTS,
  gems: COUNTS,
  mercenaries: z.array(MERCENARY),
  decks: z.array(z.object({ name: z.string(), cards: IDS, gems: z.array(GEM) } satisfies Every<FleetDeck>)),
  flagship: z.optional(FLAGSHIP),
  deck: z.optional(z.string()),
  mercenary: z.optional(z.string()),
  plan: z.optional(PLAN),
  rung: COUNT,
  totals: COUNTS,
  reward: z.optional(REWARD),
} satisfies Every<Progress>);
