import {
  ANY,
  FLAG,
  having,
  type Kind,
  kind,
  listOf,
  nullable,
  object,
  optional,
  TEXT,
  WHOLE,
} from '../core/arguments.ts';
import type { Setup } from '../core/ruleset.ts';

export const SETUP = object<Setup>({
  decks: optional(listOf(nullable(listOf(WHOLE)))),
  presets: optional(listOf(nullable(WHOLE))),
  trial: optional(having({ seat: WHOLE, card: WHOLE, holds: FLAG })),
  teams: optional(listOf(WHOLE)),
  loadouts: optional(listOf(ANY)),
});

/** A replay will do, so other fields are let through. */
export const MATCH_OPTIONS = having({
  players: listOf(TEXT),
  setup: optional(SETUP),
  seed: optional(TEXT),
  mode: optional(TEXT),
});

export const REPLAY = having({ moves: listOf(listOf(WHOLE)), seed: TEXT });
export const NAMES = optional(listOf(TEXT));

const isSeat = (seat: unknown, seats: number): boolean =>
  Number.isInteger(seat) && Number(seat) >= 0 && Number(seat) < seats;

export const seatAmong = (seats: number): Kind => kind(`a seat from 0 to ${seats - 1}`, (seat) => isSeat(seat, seats));

export const viewerAmong = (seats: number): Kind =>
  kind(`a seat from 0 to ${seats - 1}, or "spectator"`, (viewer) => viewer === 'spectator' || isSeat(viewer, seats));
