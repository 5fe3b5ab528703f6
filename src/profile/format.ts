/** A profile as text: the same in a browser's storage, the terminal's file and an export. */
import * as z from 'zod/mini';
import { InputError } from '../core/errors.ts';
import { RESULTS } from '../core/ruleset.ts';
import { type Every, REPLAY, SOURCE } from '../match/replay-shape.ts';
import { PROGRESS } from './fleet/shape.ts';
import type { CardRecord, GameRecord, PastMatch, Profile, Settings, Trophies } from './profile.ts';
import { MATCH_STATES, PROFILE_FORMAT, SPEEDS } from './profile.ts';
import type { TradeRecord } from './trophies/trade.ts';

const LAST_DATE = 8.64e15;

const tableOf = <Value extends z.ZodMiniType>(value: Value): z.ZodMiniRecord<z.ZodMiniString<string>, Value> =>
  z.record(z.string(), value);

const COUNT = z.int().check(z.gte(0));
const VOLUME = z.number().check(z.gte(0), z.lte(1));
const NAMES = z.array(z.string());
const TALLY = z.object({ won: COUNT, drawn: COUNT, lost: COUNT });
const PACKED = z.extend(z.omit(REPLAY, { game: true }), { hash: z.string() });

const GAME = z.object({
  title: z.string(),
  player: z.object({
    byOpponent: tableOf(TALLY),
    byDay: z.record(z.iso.date(), TALLY),
    cardsPlayed: COUNT,
    byGroup: z.optional(tableOf(tableOf(TALLY))),
  }),
  cards: tableOf(
    z.object({
      decks: COUNT,
      plays: COUNT,
      roundsWon: COUNT,
      roundsLost: COUNT,
      matchesWon: COUNT,
      matchesLost: COUNT,
    } satisfies Every<CardRecord>),
  ),
  decks: tableOf(z.object({ saved: z.array(z.object({ name: z.string(), cards: NAMES })), last: NAMES })),
  levelsWon: z.optional(NAMES),
  fleet: z.optional(PROGRESS),
} satisfies Every<GameRecord>);

const PAST_MATCH = z.object({
  id: z.string(),
  game: z.string(),
  endedAt: COUNT.check(z.lte(LAST_DATE)),
  bot: z.string(),
  result: z.enum(RESULTS),
  conceded: z.boolean(),
  turns: COUNT,
  lead: z.number(),
  replay: PACKED,
} satisfies Every<PastMatch>);

const AWARD = z.object({ collection: z.string(), number: COUNT, copies: COUNT });
const HAUL = z.object({ seed: z.string(), awards: z.array(AWARD), announced: z.boolean() });

const LOT = z.object({ collection: z.string(), number: COUNT, name: z.string(), count: COUNT });
const LOTS = z.array(LOT);
const GAINS = z.array(z.extend(LOT, { copies: COUNT, first: z.boolean() }));
const TRADE = z.object({
  token: z.string(),
  at: COUNT,
  friend: z.optional(z.string()),
  pledge: z.optional(z.object({ round: COUNT, give: LOTS, get: LOTS })),
  abandoned: z.optional(z.boolean()),
  ending: z.optional(z.object({ gave: LOTS, got: GAINS, reported: z.boolean(), seen: z.boolean() })),
} satisfies Every<TradeRecord>);

const STAMP = z.object({ format: z.int() });
const PROFILE: z.ZodMiniType<Profile> = z.object({
  format: z.literal(PROFILE_FORMAT),
  settings: z.object({
    speed: z.enum(SPEEDS),
    reducedMotion: z.boolean(),
    effectsVolume: VOLUME,
    musicVolume: VOLUME,
    muted: z.boolean(),
  } satisfies Every<Settings>),
  name: z.optional(z.string()),
  recordedOnline: z.optional(NAMES),
  tutorialsDone: NAMES,
  tutorialsDeclined: z.optional(NAMES),
  trophies: z.object({
    copies: tableOf(tableOf(COUNT)),
    deeds: tableOf(z.number()),
    latest: z.optional(tableOf(HAUL)),
    trades: z.optional(tableOf(TRADE)),
  } satisfies Every<Trophies>),
  games: tableOf(GAME),
  latest: tableOf(z.object({ replay: PACKED, state: z.enum(MATCH_STATES) })),
  history: z.array(PAST_MATCH),
  sources: tableOf(SOURCE),
} satisfies Every<Profile>);

/** `fault` is a sentence that says why the text cannot be used. */
export type Reading =
  { readonly profile: Profile; readonly fault?: undefined } | { readonly profile?: undefined; readonly fault: string };

export function readProfile(text: string): Reading {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { fault: 'It is damaged or cut short, or is not a Cardwright profile.' };
  }
  const { data: stamp } = STAMP.safeParse(json);
  if (stamp === undefined) return { fault: 'It is not a Cardwright profile.' };
  if (stamp.format > PROFILE_FORMAT) {
    return { fault: `It was saved by a newer Cardwright (format ${stamp.format}). Update, then import it.` };
  }
  const { data: profile, error } = PROFILE.safeParse(json);
  if (error !== undefined) {
    const place = error.issues[0].path.join('.');
    return { fault: `It is damaged, or is not a Cardwright profile: "${place}" is missing or wrong.` };
  }
  const matches = [...Object.values(profile.latest), ...profile.history];
  if (matches.every(({ replay }) => Object.hasOwn(profile.sources, replay.hash))) return { profile };
  return { fault: 'It is damaged: the sheets of one of its matches are missing.' };
}

/** For a file that a person has chosen. Throws an `InputError` that says what is wrong with it. */
export function parseProfile(text: string): Profile {
  const { profile, fault } = readProfile(text);
  if (profile === undefined) throw new InputError(`That file cannot be imported. ${fault} Nothing was changed.`);
  return profile;
}

const written = new WeakMap<object, string>();

/** A profile is saved after every move, and its largest parts seldom change. */
function keptText(part: object): string {
  const text = written.get(part) ?? JSON.stringify(part);
  written.set(part, text);
  return text;
}

export function profileText({ history, sources, ...rest }: Profile): string {
  const games = Object.entries(sources).map(([hash, source]) => `${JSON.stringify(hash)}:${keptText(source)}`);
  return `${JSON.stringify(rest).slice(0, -1)},"history":${keptText(history)},"sources":{${games.join()}}}\n`;
}
