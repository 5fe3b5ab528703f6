import { type BotName, parseBotName } from '../../../bots/bots.ts';
import type { Game } from '../../../core/game.ts';
import type { Fate, Replay } from '../../../core/replay.ts';
import type { Seed } from '../../../core/rng.ts';
import { type Move, type Result, resultFor, type Seat } from '../../../core/ruleset.ts';
import type { Frame, Opening } from '../../../match/match.ts';
import { isHotSeat, PERSON, type Retraced, retrace } from '../../../match/retrace.ts';
import type { SavedMatch } from '../../../profile/latest.ts';
import type { Activity, Steering } from '../../boards/board.ts';
import type { Saving } from '../../profile/matches.ts';
import { nextHolder, otherWinner } from './hot-seat.ts';
import { Playback, type TimeFor } from './playback.ts';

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

type Settled = Pick<Moment, 'seat' | 'view' | 'moves' | 'ending' | 'fall' | 'handOver' | 'saving' | 'error'>;

/** What a session needs from outside. */
export interface SessionHost {
  askBot(name: BotName, seat: Seat, view: unknown, seed: Seed): Promise<Move>;
  save(match: SavedMatch): Promise<Saving>;
  readonly timeFor: TimeFor;
  readonly opening?: Opening;
}

/**
 * A live match on this device, in any ruleset. Each move is saved before anything of it is shown, so a reload
 * cannot take back a move whose result has been seen. Bots think while earlier frames are still being shown.
 */
export class Session {
  /** The person's own, whichever they may take over. */
  readonly seat: Seat;
  readonly names: readonly string[];
  #retraced: Retraced;
  #playback: Playback;
  /** On a shared device, by seat: the frames that its person has been shown. */
  readonly #seen = new Map<Seat, number>();
  /** Whether the match was under way when it was opened. What came before is not shown again. */
  readonly #resumed: boolean;
  /** False until somebody has said who is holding a shared device. */
  #seated: boolean;
  readonly #listeners = new Set<() => void>();
  readonly #thinking = new Set<Seat>();
  #saved: SavedMatch;
  /** The match as last saved, which is as far as the screen may go. */
  #settled: Settled;
  #moment!: Moment;
  /** Moves are made one at a time, each after the last one's save. */
  #queue: Promise<void> = Promise.resolve();
  #moving = false;
  #stopped = false;

  constructor(
    private readonly game: Game,
    saved: SavedMatch,
    private readonly host: SessionHost,
  ) {
    this.#saved = saved;
    this.#resumed = saved.replay.moves.length > 0;
    this.#seated = !isHotSeat(saved.replay) || saved.state !== 'playing';
    this.#retraced = retrace(game, saved.replay, { opening: host.opening });
    this.seat = this.#retraced.seat;
    this.names = this.#retraced.names;
    this.#settled = this.#settle('saved');
    this.#playback = this.#newPlayback();
    this.#playback.add(this.#retraced.frames.splice(0));
    if (this.#resumed || !this.#seated) this.skip();
    this.#askBots();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** The same object until something changes. */
  readonly moment = (): Moment => this.#moment;

  readonly skip = (): void => this.#playback.skip();

  /** Does nothing unless the move is on offer, so a double press makes one move. */
  readonly play = (move: Move): void => {
    if (!this.#moment.moves.includes(move)) return;
    this.#moving = true;
    this.#playback.resume();
    const { seat } = this.#moment;
    this.#enqueue(
      () => this.#apply(seat, move),
      () => (this.#moving = false),
    );
  };

  /** Does nothing unless that fate is open to the person. One who is watching may still choose another. */
  readonly decide = (fate: Fate): void => {
    this.#enqueue(() => {
      const successors = this.#retraced.successors();
      const open = typeof fate === 'number' ? successors?.includes(fate) : successors !== undefined;
      if (!open || this.#chosen === fate || this.#chosen === 'leave') return undefined;
      if (typeof fate === 'number') this.#retraced.takeOver(fate);
      const { replay, state } = this.#saved;
      return { state, replay: { ...replay, fates: [...(replay.fates ?? []), { after: replay.moves.length, fate }] } };
    });
    this.#playback.resume();
  };

  /** The person whom the device was handed to has it. They are shown what has happened since they last did. */
  readonly takeSeat = (): void => {
    const { handOver, seat, frames } = this.#moment;
    if (handOver === undefined) return;
    if (this.#seated) this.#seen.set(seat, frames.length);
    this.#seated = true;
    this.#turnTo(handOver, this.#seen.get(handOver) ?? (this.#resumed ? Infinity : 0));
  };

  /** The match as last saved. */
  get replay(): Replay {
    return this.#saved.replay;
  }

  concede(): void {
    this.skip();
    this.#enqueue(() => ({ ...this.#saved, state: 'conceded' }));
  }

  /** Makes no further move. */
  stop(): void {
    this.#stopped = true;
    this.#playback.pause();
  }

  get #chosen(): Fall['chosen'] {
    const fate = this.#saved.replay.fates?.at(-1)?.fate;
    return typeof fate === 'number' ? undefined : fate;
  }

  #newPlayback(): Playback {
    return new Playback(
      (...shown) => this.host.timeFor(...shown) * (this.#chosen === undefined ? 1 : WATCHING_FACTOR),
      () => {
        this.#publish();
        if (this.#chosen === 'watch') this.#askBots();
      },
    );
  }

  /** Shows the match from another person's side, running from that frame of theirs. */
  #turnTo(seat: Seat, from: number): void {
    this.#retraced = retrace(this.game, this.#saved.replay, { seat, opening: this.host.opening });
    this.#settled = this.#settle(this.#settled.saving);
    const frames = this.#retraced.frames.splice(0);
    this.#playback = this.#newPlayback();
    this.#playback.add(frames, Math.min(from, frames.length));
  }

  #apply(seat: Seat, move: Move): SavedMatch {
    const { match } = this.#retraced;
    const { replay } = this.#saved;
    match.play(seat, move);
    return {
      replay: { ...replay, moves: [...replay.moves, [seat, move]] },
      state: match.outcome ? 'finished' : 'playing',
    };
  }

  /** `change` gives undefined if there turns out to be nothing to do. `done` is called before anything is shown. */
  #enqueue(change: () => SavedMatch | undefined, done?: () => void): void {
    const commit = async (): Promise<void> => {
      if (this.#stopped || this.#saved.state !== 'playing') return;
      const gone = this.#chosen === 'leave';
      const changed = change();
      this.#saved = changed ?? this.#saved;
      // With nobody to see them, the moves need no saving until the last: a reload would make the same ones.
      if (changed === undefined || (gone && changed.state === 'playing')) {
        done?.();
        return this.#askBots();
      }
      const saving = await this.host.save(changed);
      if (saving === 'overtaken') return this.#halt({ saving });
      done?.();
      this.#settled = this.#settle(saving);
      this.#playback.add(this.#retraced.frames.splice(0));
      if (this.#chosen === 'leave') this.skip();
      this.#askBots();
    };
    this.#queue = this.#queue.then(commit).catch((error) => this.#halt({ error }));
  }

  #halt(reason: Partial<Moment>): void {
    this.#settled = { ...this.#settled, ...reason, moves: [] };
    this.stop();
  }

  /** For a watcher the bots keep to the pace of the screen, so that a reload or a change of mind finds the match as seen. */
  #botsMustWait(): boolean {
    if (this.#chosen === undefined) return this.#retraced.successors() !== undefined;
    const { busy, paused } = this.#playback.showing;
    return this.#chosen === 'watch' && (busy || paused);
  }

  #askBots(): void {
    const { match, helm } = this.#retraced;
    if (this.#stopped || this.#saved.state !== 'playing' || this.#botsMustWait()) return;
    for (const seat of match.waiting()) {
      if (match.players[seat] === PERSON || seat === helm() || this.#thinking.has(seat)) continue;
      this.#thinking.add(seat);
      this.host.askBot(parseBotName(match.players[seat]), seat, match.view(seat), match.botSeed(seat)).then(
        (move) =>
          this.#enqueue(
            () => (seat === helm() ? undefined : this.#apply(seat, move)),
            () => this.#thinking.delete(seat),
          ),
        (error) => this.#halt({ error }),
      );
    }
  }

  #settle(saving: Saving): Settled {
    const { match, helm } = this.#retraced;
    const { outcome } = match;
    const seat = helm();
    const view = match.view(seat);
    if (this.#saved.state === 'conceded') return { seat, view, saving, moves: [], ending: 'conceded' };
    const ending = outcome && resultFor(outcome, seat);
    const chosen = this.#chosen;
    const successors = this.#retraced.successors();
    const fall = (successors || chosen) && { successors: successors ?? [], chosen };
    return {
      seat,
      view,
      saving,
      moves: match.moves(seat),
      ending,
      fall,
      handOver: nextHolder(this.#retraced, this.#seated),
    };
  }

  #publish(): void {
    const playback = this.#playback;
    const { frames, busy } = playback.showing;
    const winner = !busy && this.#settled.ending === 'lost' ? otherWinner(this.#retraced) : undefined;
    if (winner !== undefined) {
      this.#turnTo(winner, Infinity);
      return;
    }
    const settled = { ...this.#settled, frames, steering: playback.steering };
    if (busy || this.#moving) {
      const view = busy ? (frames.at(-1)?.view ?? settled.view) : settled.view;
      const fall = settled.fall?.chosen && settled.fall;
      const handOver = this.#seated ? undefined : settled.handOver;
      this.#moment = { ...settled, view, fall, activity: 'showing', moves: [], ending: undefined, handOver };
    } else this.#moment = { ...settled, activity: settled.moves.length > 0 ? 'choosing' : 'waiting' };
    for (const listener of this.#listeners) listener();
  }
}
