/** What the screen shows of a live match. */
import { type Move, type Result, resultFor, type Seat } from '../../../core/ruleset.ts';
import type { Frame } from '../../../match/match.ts';
import type { Retraced } from '../../../match/retrace.ts';
import type { SavedMatch } from '../../../profile/latest.ts';
import type { Activity, Steering } from '../../boards/board.ts';
import type { Saving } from '../../profile/matches.ts';
import { chosenIn } from './changes.ts';
import { nextHolder } from './hot-seat.ts';
import type { Showing } from './playback.ts';

export type Ending = Result | 'conceded';

/** A person who is out of the match watches the rest this much faster. */
export const WATCHING_FACTOR = 0.35;

/** The person is out of a match that goes on. */
export interface Fall {
  /** The computer allies whom they could take over. */
  readonly successors: readonly Seat[];
  /** Until they choose, nobody moves. */
  readonly chosen?: 'watch' | 'leave';
}

/** All that the screen shows at one moment. */
export interface Moment {
  /** The seat that the person plays now. */
  readonly seat: Seat;
  readonly frames: readonly Frame[];
  readonly view: unknown;
  readonly activity: Activity;
  readonly moves: readonly Move[];
  readonly steering: Steering;
  /** Set once the last frame has been shown. */
  readonly ending?: Ending;
  /** Set once their defeat has been shown. */
  readonly fall?: Fall;
  /** Set while a shared device is on its way to this seat. Nothing else of the moment may then be shown. */
  readonly handOver?: Seat;
  /** How the latest save went. An overtaken session takes no more moves. */
  readonly saving: Saving;
  readonly error?: unknown;
}

/** The match as last saved, which is as far as the screen may go. */
export type Settled = Pick<Moment, 'seat' | 'view' | 'moves' | 'ending' | 'fall' | 'handOver' | 'saving' | 'error'>;

/** `seated`: whether somebody has said who is holding a shared device. */
export function settle(retraced: Retraced, { state, replay }: SavedMatch, seated: boolean): Omit<Settled, 'saving'> {
  const { match, helm } = retraced;
  const seat = helm();
  const view = match.view(seat);
  if (state === 'conceded') return { seat, view, moves: [], ending: 'conceded' };
  const ending = match.outcome && resultFor(match.outcome, seat);
  const chosen = chosenIn(replay);
  const successors = retraced.successors();
  const fall = (successors || chosen) && { successors: successors ?? [], chosen };
  return { seat, view, moves: match.moves(seat), ending, fall, handOver: nextHolder(retraced, seated) };
}

/** While frames are being shown, or the person is `moving`, what they lead to is held back. */
export function momentOf(
  settled: Settled,
  { frames, busy }: Showing,
  moving: boolean,
  seated: boolean,
): Omit<Moment, 'steering'> {
  if (!busy && !moving) return { ...settled, frames, activity: settled.moves.length > 0 ? 'choosing' : 'waiting' };
  return {
    ...settled,
    frames,
    view: busy ? (frames.at(-1)?.view ?? settled.view) : settled.view,
    activity: 'showing',
    moves: [],
    ending: undefined,
    fall: settled.fall?.chosen && settled.fall,
    handOver: seated ? undefined : settled.handOver,
  };
}
