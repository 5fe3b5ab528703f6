import type { Seat } from '../core/ruleset.ts';

/** Time to watch a move being shown, which comes on top of a turn's. */
const SHOWING_MS = 2000;
const MOST_SHOWING_MS = 30_000;

interface Clock {
  /** The turn of the match that `left` is for. */
  turn: number;
  left: number;
  /** When it began to run; undefined while the seat is not waited for. */
  since: number | undefined;
  /** How many moves have been shown since it last ran. */
  shown: number;
  /** The turns in which it has run out since the seat's own last move. */
  readonly missed: Set<number>;
}

/** Gives each seat so much time in each turn, which passes only while that seat is waited for. */
export class Clocks {
  readonly #clocks: Clock[];

  constructor(
    private readonly turnMs: number,
    seats: number,
  ) {
    const blank = (): Clock => ({ turn: -1, left: 0, since: undefined, shown: 0, missed: new Set() });
    this.#clocks = Array.from({ length: seats }, blank);
  }

  /** Stops the mover's clock. */
  moved(seat: Seat, at: number, late: boolean): void {
    const clock = this.#clocks[seat];
    for (const other of this.#clocks) if (other.since === undefined) other.shown++;
    clock.left = late ? 0 : Math.max(0, this.deadline(seat) - at);
    clock.shown = late ? 0 : 1;
    clock.since = undefined;
    if (late) clock.missed.add(clock.turn);
    else clock.missed.clear();
  }

  /** Starts those that are not running already. */
  run(waiting: readonly Seat[], turn: number, at: number): void {
    for (const seat of waiting) {
      const clock = this.#clocks[seat];
      if (clock.since !== undefined) continue;
      clock.left =
        (clock.turn === turn ? clock.left : this.turnMs) + Math.min(MOST_SHOWING_MS, clock.shown * SHOWING_MS);
      clock.turn = turn;
      clock.since = at;
    }
  }

  /** Gives a seat whose clock is running a whole turn's time from now. */
  refill(seat: Seat, at: number): void {
    const clock = this.#clocks[seat];
    if (clock.since !== undefined) [clock.left, clock.since] = [this.turnMs, at];
  }

  deadline(seat: Seat): number {
    const { since, left } = this.#clocks[seat];
    return (since ?? Infinity) + left;
  }

  /** How many turns before this one the seat has let run out, with no move of its own since. */
  missed(seat: Seat): number {
    const { missed, turn } = this.#clocks[seat];
    return missed.size - Number(missed.has(turn));
  }
}
