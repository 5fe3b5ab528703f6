import type { GameEvent } from '../../../core/ruleset.ts';
import type { Frame } from '../../../match/match.ts';
import type { Steering } from '../../boards/board.ts';

export interface Showing {
  /** Those shown so far; the last is on screen. */
  readonly frames: readonly Frame[];
  /** Whether a frame is still having its time, or more are to come. */
  readonly busy: boolean;
  readonly paused: boolean;
}

/** How long an event stays on screen, in milliseconds. `shown` ends with its own frame. */
export type TimeFor = (event: GameEvent, text: string, next: GameEvent | undefined, shown: readonly Frame[]) => number;

/** Shows frames in order, giving each its time. */
export class Playback {
  readonly #frames: Frame[] = [];
  #shown = 0;
  #paused = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    /** A frame that needs none passes at once. */
    private readonly timeFor: TimeFor,
    private readonly changed: () => void,
  ) {}

  get showing(): Showing {
    const busy = this.#timer !== undefined || this.#shown < this.#frames.length;
    return { frames: this.#frames.slice(0, this.#shown), busy, paused: this.#paused };
  }

  get steering(): Steering {
    return {
      paused: this.#paused,
      pause: () => this.pause(),
      resume: () => this.resume(),
      step: (by) => this.step(by),
      skipTo: (type) => this.skipTo(type),
      rewind: (frame) => this.rewind(frame),
    };
  }

  /** The first `seen` of them count as shown already. */
  add(frames: readonly Frame[], seen: number = 0): void {
    this.#shown += seen;
    for (const frame of frames) this.#frames.push(frame);
    this.#advance();
  }

  skip(): void {
    this.#jump(this.#frames.length, this.#paused);
  }

  pause(): void {
    this.#jump(this.#shown, true);
  }

  resume(): void {
    this.#jump(this.#shown, false);
  }

  /** Runs from this place among the frames. */
  rewind(frame: number): void {
    this.#jump(frame, false);
  }

  /** Runs from the next event of a type, or from the end. */
  skipTo(type: string): void {
    const next = this.#frames.findIndex(({ event }, at) => at >= this.#shown && event.type === type);
    this.#jump(next < 0 ? this.#frames.length : next, false);
  }

  /** Pauses on the next or the previous event of a type, or else on the last frame or the first. */
  leap(by: 1 | -1, type: string): void {
    let shown = this.#shown + by;
    while (shown > 1 && shown < this.#frames.length && this.#frames[shown - 1].event.type !== type) shown += by;
    this.#jump(Math.min(Math.max(shown, 1), this.#frames.length), true);
  }

  /** From the start again, if the end has been reached. */
  play(): void {
    this.#jump(this.#shown === this.#frames.length ? 0 : this.#shown, false);
  }

  /** Pauses on the next or the previous frame that has words, or else on the last or the first. */
  step(by: 1 | -1): void {
    let shown = this.#shown + by;
    while (this.#frames[shown - 1]?.text === '') shown += by;
    this.#jump(Math.min(Math.max(shown, 1), this.#frames.length), true);
  }

  #jump(shown: number, paused: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#shown = shown;
    this.#paused = paused;
    this.#advance();
  }

  #advance(): void {
    while (this.#timer === undefined && !this.#paused && this.#shown < this.#frames.length) {
      const { event, text } = this.#frames[this.#shown++];
      const time = this.timeFor(event, text, this.#frames[this.#shown]?.event, this.#frames.slice(0, this.#shown));
      if (time > 0) this.#timer = setTimeout(() => this.#jump(this.#shown, false), time);
    }
    this.changed();
  }
}
