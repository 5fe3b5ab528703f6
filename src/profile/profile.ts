/** What a player keeps across all games. It is JSON, and every change to it is a pure function. */

import type { Replay } from '../core/replay.ts';
import type { Result } from '../core/ruleset.ts';
import type { GameSource } from '../core/source.ts';
import type { Progress } from './fleet/types.ts';
import type { TradeRecord } from './trophies/trade.ts';
import type { Haul } from './trophies/trophy.ts';

export const PROFILE_FORMAT = 1;

/** Its keys come from users, so read it with `entryOf`. */
export type Table<Value> = Readonly<Record<string, Value>>;

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

export interface Settings {
  readonly speed: (typeof SPEEDS)[number];
  /** Motion is also reduced whenever the system asks for that. */
  readonly reducedMotion: boolean;
  /** From 0 to 1. */
  readonly effectsVolume: number;
  readonly musicVolume: number;
  /** Silences both, and keeps their volumes. */
  readonly muted: boolean;
}

export interface Trophies {
  /** By collection, then by trophy number. */
  readonly copies: Table<Table<number>>;
  /** Progress towards deeds, by counter. */
  readonly deeds: Table<number>;
  /** By game key: what its last recorded match gave. */
  readonly latest?: Table<Haul>;
  /** By code: every trade that is not over, and the last few that are. */
  readonly trades?: Table<TradeRecord>;
}

export type Tally = Readonly<Record<Result, number>>;

export interface PlayerRecord {
  /** By bot name. Together they are the totals. */
  readonly byOpponent: Table<Tally>;
  /** By the player's own date: `2027-01-31`. */
  readonly byDay: Table<Tally>;
  readonly cardsPlayed: number;
  /** By kind, then by group: see a ruleset's `groupsOf`. */
  readonly byGroup?: Table<Table<Tally>>;
}

export interface CardRecord {
  readonly decks: number;
  readonly plays: number;
  readonly roundsWon: number;
  readonly roundsLost: number;
  /** Matches in which the player had it in their deck, or played it. */
  readonly matchesWon: number;
  readonly matchesLost: number;
}

export interface SavedDeck {
  readonly name: string;
  /** Card ids. */
  readonly cards: readonly string[];
}

export interface ModeDecks {
  readonly saved: readonly SavedDeck[];
  /** The card ids of the deck last played. */
  readonly last: readonly string[];
}

export interface GameRecord {
  /** As of its last recorded match; empty before that. */
  readonly title: string;
  readonly player: PlayerRecord;
  /** By card id. */
  readonly cards: Table<CardRecord>;
  /** By mode id. */
  readonly decks: Table<ModeDecks>;
  /** In an Armada game. Read it with `progressIn`. */
  readonly fleet?: Progress;
  /** In a game for one: the ids of the levels that have been won. No reset clears them. */
  readonly levelsWon?: readonly string[];
}

/** A replay whose sheets are in `Profile.sources`. */
export interface PackedReplay extends Omit<Replay, 'game'> {
  readonly hash: string;
}

export interface PastMatch {
  readonly id: string;
  /** The game's key. */
  readonly game: string;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly bot: string;
  readonly result: Result;
  readonly conceded: boolean;
  readonly turns: number;
  readonly lead: number;
  readonly replay: PackedReplay;
}

export const MATCH_STATES = ['playing', 'finished', 'conceded'] as const;

export interface LatestMatch {
  readonly replay: PackedReplay;
  readonly state: (typeof MATCH_STATES)[number];
}

export interface Profile {
  readonly format: typeof PROFILE_FORMAT;
  readonly settings: Settings;
  /** What the player is called online, as they typed it. */
  readonly name?: string;
  /** Digests of the seeds of the latest online matches that have been recorded, so that none is counted twice. */
  readonly recordedOnline?: readonly string[];
  /** Each is a game's key, a slash, and the tutorial's id. */
  readonly tutorialsDone: readonly string[];
  /** The keys of the games whose invitation to a tutorial was declined. */
  readonly tutorialsDeclined?: readonly string[];
  readonly trophies: Trophies;
  /** By game key: see `gameKey`. */
  readonly games: Table<GameRecord>;
  /** By game key. A match stays after it ends, so that its result survives a reload. */
  readonly latest: Table<LatestMatch>;
  /** Newest first, and bounded. No total is worked out from it. */
  readonly history: readonly PastMatch[];
  /** By content hash: the sheets of the matches in `latest` and `history`. */
  readonly sources: Table<GameSource>;
}

/** Must be pure: a store may run it again on a fresher profile. */
export type Change = (profile: Profile) => Profile;

export const NEW_PROFILE: Profile = {
  format: PROFILE_FORMAT,
  settings: { speed: 'normal', reducedMotion: false, effectsVolume: 0.7, musicVolume: 0.4, muted: false },
  tutorialsDone: [],
  trophies: { copies: {}, deeds: {} },
  games: {},
  latest: {},
  history: [],
  sources: {},
};

export const NEW_GAME: GameRecord = {
  title: '',
  player: { byOpponent: {}, byDay: {}, cardsPlayed: 0 },
  cards: {},
  decks: {},
};

/** Safe for a key such as `constructor`. */
export function entryOf<Value>(table: Table<Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function gameRecord(profile: Profile, key: string): GameRecord {
  return entryOf(profile.games, key) ?? NEW_GAME;
}

export function withGame(profile: Profile, key: string, changed: Partial<GameRecord>): Profile {
  return { ...profile, games: { ...profile.games, [key]: { ...gameRecord(profile, key), ...changed } } };
}

export function withSettings(profile: Profile, changed: Partial<Settings>): Profile {
  return { ...profile, settings: { ...profile.settings, ...changed } };
}
