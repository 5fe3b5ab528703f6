import type { Game } from '../../core/game.ts';
import type { Replay } from '../../core/replay.ts';
import type { Move } from '../../core/ruleset.ts';
import { afterStep, movesAllowed } from '../../tutorial/script.ts';
import type { Step } from '../../tutorial/tutorial.ts';
import type { Moment } from '../match/session/moment.ts';
import { Session, type SessionHost } from '../match/session/session.ts';
import { Watched } from '../watched.ts';

export interface LessonMoment extends Pick<Moment, 'frames' | 'view' | 'activity' | 'moves' | 'steering' | 'error'> {
  /** The match as it stood at the start of each step so far. While moves are `showing`, the last is still to come. */
  readonly trail: readonly Replay[];
}

/** A real session that keeps nothing, in which the steps say what the player may do and what the opponent does. */
export class Lesson extends Watched {
  readonly #session: Session;
  #trail: readonly Replay[];
  #allowed: readonly Move[] = [];
  /** How many moves the session has made. */
  #made: number;
  /** Gives the session the opponent's move that it has asked for. */
  #answer: ((move: Move) => void) | undefined;
  #moment!: LessonMoment;

  /** Begins at the last step of the trail. */
  constructor(
    private readonly game: Game,
    private readonly steps: readonly Step[],
    trail: readonly Replay[],
    timeFor: SessionHost['timeFor'],
  ) {
    super();
    this.#trail = trail;
    this.#made = this.#replay.moves.length;
    this.#allow();
    this.#session = new Session(
      game,
      { replay: this.#replay, state: 'playing' },
      {
        timeFor,
        askBot: () =>
          new Promise((answer) => {
            this.#answer = answer;
            this.#moveOpponent(this.#made);
          }),
        save: async ({ replay }) => {
          this.#made = replay.moves.length;
          return 'saved';
        },
      },
    );
    this.#session.subscribe(() => this.#publish());
    this.skip();
  }

  readonly moment = (): LessonMoment => this.#moment;

  readonly skip = (): void => this.#session.skip();

  /** Ends the step with one of its moves, or with none if it has none. Anything else does nothing. */
  readonly advance = (move?: Move): void => {
    const { activity, moves } = this.#moment;
    const step = this.steps[this.#trail.length - 1];
    if (step === undefined || (move === undefined ? activity !== 'waiting' : !moves.includes(move))) return;
    this.#trail = [...this.#trail, afterStep(this.game, this.#replay, step, move)];
    this.#allow();
    if (move !== undefined) this.#session.play(move);
    this.#moveOpponent(this.#made + (move === undefined ? 0 : 1));
    this.#publish();
  };

  stop(): void {
    this.#session.stop();
  }

  get #replay(): Replay {
    return this.#trail[this.#trail.length - 1];
  }

  #allow(): void {
    const step = this.steps[this.#trail.length - 1];
    this.#allowed = step === undefined ? [] : movesAllowed(this.game, this.#replay, step);
  }

  /** Hands over the move with that number, once it is both planned and asked for. */
  #moveOpponent(number: number): void {
    const planned = this.#replay.moves.at(number);
    if (planned === undefined) return;
    this.#answer?.(planned[1]);
    this.#answer = undefined;
  }

  #publish(): void {
    const { frames, view, activity, steering, error } = this.#session.moment();
    const busy = activity === 'showing' || this.#made < this.#replay.moves.length;
    const moves = busy ? [] : this.#allowed;
    const settled = moves.length > 0 ? 'choosing' : 'waiting';
    this.#moment = { frames, view, steering, error, moves, activity: busy ? 'showing' : settled, trail: this.#trail };
    this.announce();
  }
}
