import { type BotName, parseBotName } from '../../bots/bots.ts';
import type { Game } from '../../core/game.ts';
import type { Seed } from '../../core/rng.ts';
import { type Move, type Result, resultFor, type Seat } from '../../core/ruleset.ts';
import type { Frame } from '../../match/match.ts';
import { PERSON, type Retraced, retrace } from '../../match/retrace.ts';
import type { SavedMatch } from '../../profile/latest.ts';
import type { Activity, Steering } from '../boards/board.ts';
import type { Saving } from '../profile/matches.ts';
import { Playback, type TimeFor } from './playback.ts';

export type Ending = Result | 'conceded';

/** All that the screen shows at one moment. */
export interface Moment {
  readonly frames: readonly Frame[];
  readonly view: unknown;
  readonly activity: Activity;
  readonly moves: readonly Move[];
  readonly steering: Steering;
  /** Set once the last frame has been shown. */
  readonly ending?: Ending;
  /** How the latest save went. An overtaken session takes no more moves. */
  readonly saving: Saving;
  readonly error?: unknown;
}

/** What a session needs from outside. */
export interface SessionHost {
  askBot(name: BotName, seat: Seat, view: unknown, seed: Seed): Promise<Move>;
  save(match: SavedMatch): Promise<Saving>;
  readonly timeFor: TimeFor;
}

/**
 * One person's live match against bots, in any ruleset. Each move is saved before anything of it is shown, so a reload
 * cannot take back a move whose result has been seen. Bots think while earlier frames are still being shown.
 */
export class Session {
  readonly seat: Seat;
  readonly names: readonly string[];
  readonly #retraced: Retraced;
  readonly #playback: Playback;
  readonly #listeners = new Set<() => void>();
  readonly #thinking = new Set<Seat>();
  #saved: SavedMatch;
  /** The match as last saved, which is as far as the screen may go. */
  #settled: Pick<Moment, 'view' | 'moves' | 'ending' | 'saving' | 'error'>;
  #moment!: Moment;
  /** Moves are made one at a time, each after the last one's save. */
  #queue: Promise<void> = Promise.resolve();
  #moving = false;
  #stopped = false;

  constructor(
    game: Game,
    saved: SavedMatch,
    private readonly host: SessionHost,
  ) {
    this.#saved = saved;
    this.#retraced = retrace(game, saved.replay);
    this.seat = this.#retraced.seat;
    this.names = this.#retraced.names;
    this.#settled = this.#settle('saved');
    this.#playback = new Playback(host.timeFor, () => this.#publish());
    this.#playback.add(this.#retraced.frames.splice(0));
    if (saved.replay.moves.length > 0) this.skip();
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
    this.#enqueue(() => this.#apply(this.seat, move), this.seat);
  };

  concede(): void {
    this.skip();
    this.#enqueue(() => ({ ...this.#saved, state: 'conceded' }));
  }

  /** Makes no further move. */
  stop(): void {
    this.#stopped = true;
    this.#playback.pause();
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

  #enqueue(change: () => SavedMatch, mover?: Seat): void {
    const commit = async (): Promise<void> => {
      if (this.#stopped || this.#saved.state !== 'playing') return;
      this.#saved = change();
      const saving = await this.host.save(this.#saved);
      if (saving === 'overtaken') return this.#halt({ saving });
      if (mover === this.seat) this.#moving = false;
      else if (mover !== undefined) this.#thinking.delete(mover);
      this.#settled = this.#settle(saving);
      this.#playback.add(this.#retraced.frames.splice(0));
      this.#askBots();
    };
    this.#queue = this.#queue.then(commit).catch((error) => this.#halt({ error }));
  }

  #halt(reason: Partial<Moment>): void {
    this.#settled = { ...this.#settled, ...reason, moves: [] };
    this.stop();
  }

  #askBots(): void {
    const { match } = this.#retraced;
    if (this.#stopped || this.#saved.state !== 'playing') return;
    for (const seat of match.waiting()) {
      if (match.players[seat] === PERSON || this.#thinking.has(seat)) continue;
      this.#thinking.add(seat);
      this.host.askBot(parseBotName(match.players[seat]), seat, match.view(seat), match.botSeed(seat)).then(
        (move) => this.#enqueue(() => this.#apply(seat, move), seat),
        (error) => this.#halt({ error }),
      );
    }
  }

  #settle(saving: Saving): Pick<Moment, 'view' | 'moves' | 'ending' | 'saving'> {
    const { match, seat } = this.#retraced;
    const { outcome } = match;
    const view = match.view(seat);
    if (this.#saved.state === 'conceded') return { view, saving, moves: [], ending: 'conceded' };
    const ending = outcome && resultFor(outcome, seat);
    return { view, saving, moves: match.moves(seat), ending };
  }

  #publish(): void {
    const playback = this.#playback;
    const { frames, busy, paused } = playback.showing;
    const steering: Steering = {
      paused,
      pause: () => playback.pause(),
      resume: () => playback.resume(),
      step: (by) => playback.step(by),
      skipTo: (type) => playback.skipTo(type),
      rewind: (frame) => playback.rewind(frame),
    };
    const settled = { ...this.#settled, frames, steering };
    if (busy || this.#moving) {
      const view = busy ? (frames.at(-1)?.view ?? settled.view) : settled.view;
      this.#moment = { ...settled, view, activity: 'showing', moves: [], ending: undefined };
    } else this.#moment = { ...settled, activity: settled.moves.length > 0 ? 'choosing' : 'waiting' };
    for (const listener of this.#listeners) listener();
  }
}
