import { type BotName, parseBotName } from '../../../bots/bots.ts';
import type { Game } from '../../../core/game.ts';
import type { Fate, Replay } from '../../../core/replay.ts';
import type { Seed } from '../../../core/rng.ts';
import type { Move, Seat } from '../../../core/ruleset.ts';
import type { Opening } from '../../../match/match.ts';
import { isHotSeat, PERSON, type Retraced, retrace } from '../../../match/retrace.ts';
import type { SavedMatch } from '../../../profile/latest.ts';
import type { Saving } from '../../profile/matches.ts';
import { Watched } from '../../watched.ts';
import { afterFate, afterMove, chosenIn } from './changes.ts';
import { otherWinner } from './hot-seat.ts';
import { type Fall, type Moment, momentOf, type Settled, settle, WATCHING_FACTOR } from './moment.ts';
import { Playback, type TimeFor } from './playback.ts';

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
export class Session extends Watched {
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
  readonly #thinking = new Set<Seat>();
  #saved: SavedMatch;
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
    super();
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
      () => afterMove(this.#retraced, this.#saved, seat, move),
      () => (this.#moving = false),
    );
  };

  /** Does nothing unless that fate is open to the person. One who is watching may still choose another. */
  readonly decide = (fate: Fate): void => {
    this.#enqueue(() => afterFate(this.#retraced, this.#saved, fate));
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
    return chosenIn(this.#saved.replay);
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
            () => (seat === helm() ? undefined : afterMove(this.#retraced, this.#saved, seat, move)),
            () => this.#thinking.delete(seat),
          ),
        (error) => this.#halt({ error }),
      );
    }
  }

  #settle(saving: Saving): Settled {
    return { ...settle(this.#retraced, this.#saved, this.#seated), saving };
  }

  #publish(): void {
    const { showing, steering } = this.#playback;
    const winner = !showing.busy && this.#settled.ending === 'lost' ? otherWinner(this.#retraced) : undefined;
    if (winner !== undefined) {
      this.#turnTo(winner, Infinity);
      return;
    }
    this.#moment = { ...momentOf(this.#settled, showing, this.#moving, this.#seated), steering };
    this.announce();
  }
}
