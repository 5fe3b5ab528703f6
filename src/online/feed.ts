import type { Move, Seat, Viewer } from '../core/ruleset.ts';
import { Match } from '../match/match.ts';
import type { Contest } from './contest.ts';
import { diff } from './patch.ts';
import type { Notices, Play, Told, Turn, Update } from './protocol.ts';
import type { Room } from './room.ts';

const HISTORY_MOVES = 200;

/** Plays the match again, so that no room need keep its frames. */
function historyOf({ match, names }: Contest, viewer: Viewer): Told[] {
  const replay = match.replay();
  const again = new Match(match.game, replay);
  const history: Told[] = [];
  const unseen = Math.max(0, replay.moves.length - HISTORY_MOVES);
  for (const [seat, move] of replay.moves.slice(0, unseen)) again.play(seat, move);
  again.listen(viewer, (event, text) => history.push([event, text]), names);
  for (const [seat, move] of replay.moves.slice(unseen)) again.play(seat, move);
  return history;
}

/** Makes all that is sent to one player's sockets, or to the spectators', from that viewer's frames alone. */
export class Feed {
  readonly listeners = new Set<Notices>();
  #contest: Contest | undefined;
  #viewer: Viewer = 'spectator';
  /**
   * During a move: the view that the listeners have once they have been sent `#frames`. To keep it until the next
   * move would cost more in garbage collection than making it again.
   */
  #view: unknown;
  #frames: Play['frames'][number][] = [];
  /** The last moves that every listener has been offered. */
  #offered: readonly Move[] = [];
  #unwatch: (() => void) | undefined;

  constructor(
    private readonly room: Room,
    /** Undefined for spectators. */
    private readonly key: string | undefined,
    private readonly watchers: () => number,
  ) {
    this.#follow();
    this.#frames = [];
    this.#view = undefined;
  }

  /** Tells a newcomer everything. */
  add(listener: Notices, now: number): void {
    const contest = this.#contest;
    const play = contest && {
      ...this.#turn(contest, now, undefined),
      history: historyOf(contest, this.#viewer),
      frames: [],
      patch: [contest.match.view(this.#viewer)],
    };
    this.#offered = [];
    this.listeners.add(listener);
    listener.update({ ...this.#standing(), play });
  }

  /** To be called before each move. */
  prepare(): void {
    this.#view = this.#contest?.match.view(this.#viewer);
  }

  /** To be called after each entry. `moved` if it was a move that left the room's state as it was. */
  publish(moved: boolean, now: number): void {
    const afresh = !moved && this.#follow();
    const play = this.#contest && this.#play(this.#contest, afresh, now);
    const update = moved ? { play } : { play, ...this.#standing() };
    for (const listener of this.listeners) listener.update(update);
  }

  close(): void {
    this.#unwatch?.();
  }

  #standing(): Update {
    const seat = this.room.seatOf(this.key) ?? null;
    return {
      room: this.room.state(this.watchers()),
      seat,
      helm: seat === null ? null : (this.room.contest?.helms[seat] ?? seat),
    };
  }

  /** Turns to the room's present match, from the side that the viewer now has. False if neither has changed. */
  #follow(): boolean {
    const { contest } = this.room;
    const own = this.room.seatOf(this.key);
    const viewer = contest === undefined || own === undefined ? 'spectator' : contest.helms[own];
    if (contest === this.#contest && viewer === this.#viewer) return false;
    this.close();
    [this.#contest, this.#viewer, this.#view, this.#frames] = [contest, viewer, undefined, []];
    this.#unwatch = contest?.match.watch(
      viewer,
      ({ event, text, view }) => {
        const patch = diff(this.#view, view);
        this.#frames.push(patch === undefined ? [event, text] : [event, text, patch]);
        this.#view = view;
      },
      contest.names,
    );
    return true;
  }

  #play(contest: Contest, afresh: boolean, now: number): Play {
    const frames = this.#frames;
    const view = afresh || this.#view !== undefined ? contest.match.view(this.#viewer) : undefined;
    const patch = diff(this.#view, view);
    this.#frames = [];
    this.#view = undefined;
    const history = !afresh ? undefined : contest.match.movesPlayed === 0 ? [] : historyOf(contest, this.#viewer);
    const { waiting, moves, number, left, successors } = this.#turn(contest, now, view);
    return { waiting, moves: this.#ifNew(moves), number, left, successors, history, frames, patch };
  }

  #ifNew(moves: readonly Move[]): readonly Move[] | undefined {
    const offered = this.#offered;
    if (moves.length === 0) return moves;
    if (moves.length === offered.length && moves.every((move, at) => move === offered[at])) return undefined;
    this.#offered = moves;
    return moves;
  }

  #turn(contest: Contest, now: number, view: unknown): Turn {
    const { waiting, clocks, match } = contest;
    const timeOf = (seat: Seat): number | null =>
      clocks === undefined || contest.pilotOf(seat) === undefined ? null : Math.max(0, clocks.deadline(seat) - now);
    const left = clocks && waiting.map(timeOf);
    const own = this.room.seatOf(this.key);
    if (own === undefined) return { waiting, moves: [], number: 0, left };
    const helm = contest.helms[own];
    const moves = waiting.includes(helm) && contest.people.includes(own) ? match.moves(helm) : [];
    return {
      waiting,
      moves,
      number: contest.made[helm].length,
      left,
      successors: contest.successorsOf(own, view),
    };
  }
}
