import type { Seat } from '../../core/ruleset.ts';
import type { Frame } from '../../match/match.ts';
import type { News, Seen } from '../../online/client.ts';
import type { MatchState, Turn } from '../../online/protocol.ts';
import type { BoardKit } from '../boards/board.ts';
import { currentPace } from '../match/pace.ts';
import { WATCHING_FACTOR } from '../match/session/moment.ts';
import { Playback } from '../match/session/playback.ts';

/** The server waits for no animation, so a screen that is this many frames behind speeds up. */
const FAR_BEHIND = 80;
/** The part of a player's time for a turn that showing the last one may use up. */
const SHOWING_SHARE = 0.25;

/** The latest word on a match. */
export interface Standing {
  readonly match: MatchState;
  readonly seat: Seat | null;
  readonly helm: Seat | null;
  readonly view: unknown;
  readonly turn: Turn;
  /** By seat, as `performance.now()` counts: when the time of each person who is waited for runs out. */
  readonly deadlines: ReadonlyMap<Seat, number>;
}

/** One viewer's frames of one match, shown in turn as they arrive. A new history begins a new feed. */
export class Feed {
  static #made = 0;
  readonly id = Feed.#made++;
  readonly playback: Playback;
  #standing!: Standing;
  #received = 0;
  #turnMs = 0;

  constructor(kit: BoardKit, changed: () => void) {
    this.playback = new Playback(
      (event, _, next, shown) => kit.pause(event, next, shown) * currentPace().factor * this.#haste(shown.length),
      changed,
    );
  }

  get standing(): Standing {
    return this.#standing;
  }

  /** `at` is when it arrived. */
  take({ room, seat, helm, view, turn }: Required<Seen>, { history = [], frames }: News, at: number): void {
    const deadlines = new Map<Seat, number>();
    for (const [place, left] of turn.left?.entries() ?? [])
      if (left !== null) deadlines.set(turn.waiting[place], at + left);
    this.#standing = { match: room.match as MatchState, seat, helm, view, turn, deadlines };
    this.#turnMs = (room.turnSeconds ?? 0) * 1000;
    const past: Frame[] = history.map(([event, text]) => ({ event, text, view: frames[0]?.view ?? view }));
    this.#received += past.length + frames.length;
    this.playback.add([...past, ...frames], past.length);
  }

  #haste(shown: number): number {
    const { match, seat, helm, deadlines } = this.#standing;
    const fate = match.fates[seat ?? -1];
    const left = (deadlines.get(helm ?? -1) ?? Infinity) - performance.now();
    if (fate === 'leave' || left < this.#turnMs * (1 - SHOWING_SHARE)) return 0;
    return fate === 'watch' || this.#received - shown > FAR_BEHIND ? WATCHING_FACTOR : 1;
  }
}
