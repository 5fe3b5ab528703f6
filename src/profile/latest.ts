/** Each game's latest match. It is recorded in the very change that ends it, which is what makes it count once. */

import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import type { Replay } from '../core/replay.ts';
import { isHotSeat, PERSON } from '../match/retrace.ts';
import { compileGame } from '../sheets/compile.ts';
import { rememberDeck } from './decks.ts';
import { spendMercenary } from './fleet/mercenaries.ts';
import { pack, unpack, withSources } from './history.ts';
import { entryOf, type LatestMatch, type Profile } from './profile.ts';
import { recordMatch } from './record.ts';
import { summarise } from './summary.ts';
import type { Collection } from './trophies/trophy.ts';

export interface SavedMatch extends Pick<LatestMatch, 'state'> {
  readonly replay: Replay;
}

/** A game as a match is being played in it. */
export interface KeyedGame {
  readonly key: string;
  readonly game: Game;
  /** What can be won in it. */
  readonly trophies?: readonly Collection[];
}

export function latestMatch(profile: Profile, key: string): SavedMatch | undefined {
  const latest = entryOf(profile.latest, key);
  return latest && { state: latest.state, replay: unpack(profile, latest.replay) };
}

function withLatest(profile: Profile, key: string, { replay, state }: SavedMatch): Profile {
  return withSources(
    { ...profile, latest: { ...profile.latest, [key]: { state, replay: pack(replay) } } },
    replay.game,
  );
}

function abandon(profile: Profile, { key, trophies }: KeyedGame, now: number): Profile {
  const old = latestMatch(profile, key);
  if (old?.state !== 'playing' || isHotSeat(old.replay)) return profile;
  try {
    return recordMatch(profile, summarise(key, compileGame(old.replay.game.source), old.replay, now), trophies);
  } catch (error) {
    // A match that can no longer be played was not given up, and must not stand in the way of a new one.
    if (error instanceof InputError) return profile;
    throw error;
  }
}

/** Takes the place of the game's latest match. If that was unfinished, it is recorded as a loss. */
export function startMatch(profile: Profile, open: KeyedGame, replay: Replay, now: number): Profile {
  const { key, game } = open;
  const started = withLatest(abandon(profile, open, now), key, { replay, state: 'playing' });
  const deck = replay.setup.decks?.[replay.players.indexOf(PERSON)];
  const ids = deck?.map((card) => game.cards[card].id);
  return ids === undefined ? started : rememberDeck(started, { key, mode: replay.mode }, ids);
}

function continues({ moves, seed }: Replay, { replay, state }: LatestMatch): boolean {
  const same = ([seat, move]: readonly number[], at: number): boolean =>
    moves[at]?.[0] === seat && moves[at][1] === move;
  return state === 'playing' && replay.seed === seed && replay.moves.every(same);
}

/** Gives undefined if the stored match has ended or gone another way, as it may in another tab. */
export function advanceMatch(
  profile: Profile,
  { key, game, trophies }: KeyedGame,
  match: SavedMatch,
  now: number,
): Profile | undefined {
  const stored = entryOf(profile.latest, key);
  if (stored === undefined || !continues(match.replay, stored)) return undefined;
  const advanced = withLatest(profile, key, match);
  // A profile is one person's, and nothing says which seat of a shared match was theirs.
  if (isHotSeat(match.replay)) return advanced;
  return match.state === 'playing'
    ? spendMercenary(advanced, key, game, match.replay)
    : recordMatch(advanced, summarise(key, game, match.replay, now), trophies);
}
