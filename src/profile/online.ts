/** A match that was played on a server, as one player's profile keeps it. */

import { digest, type Replay } from '../core/replay.ts';
import type { Result, Seat } from '../core/ruleset.ts';
import { FRIEND, PERSON } from '../match/retrace.ts';
import type { KeyedGame } from './latest.ts';
import type { Profile } from './profile.ts';
import { recordMatch } from './record.ts';
import { summarise } from './summary.ts';

/** Far more than can be played before a server forgets the first of them. */
const MOST_REMEMBERED = 500;
/** A win by concession is rewarded only once the winner has made this many moves. */
const MOVES_TO_EARN = 5;

/** The server's replay with that seat as its one person. For a spectator, it has none. */
export function replayFor(replay: Replay, own: Seat | null): Replay {
  const players = replay.players.map((player, seat) => (player === PERSON && seat !== own ? FRIEND : player));
  return { ...replay, players };
}

export interface OnlineMatch {
  /** From `replayFor`. */
  readonly replay: Replay;
  /** The moves alone do not show who gave up. */
  readonly ending: Result | 'conceded';
}

/** Leaves the profile as it is if the match is there already, or was only watched. The match in progress is untouched. */
export function recordOnline(profile: Profile, open: KeyedGame, { replay, ending }: OnlineMatch, now: number): Profile {
  const { recordedOnline = [] } = profile;
  const mark = digest(replay.seed).slice(0, 12);
  if (!replay.players.includes(PERSON) || recordedOnline.includes(mark)) return profile;
  const conceded = ending === 'conceded';
  const summary = summarise(open.key, open.game, replay, now);
  const moves = replay.moves.filter(([seat]) => seat === summary.seat).length;
  const walkover = ending === 'won' && summary.conceded && moves < MOVES_TO_EARN;
  return recordMatch(
    { ...profile, recordedOnline: [mark, ...recordedOnline].slice(0, MOST_REMEMBERED) },
    { ...summary, result: conceded ? 'lost' : ending, conceded, walkover },
    open.trophies,
  );
}
