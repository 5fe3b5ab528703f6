import type { TableEvent } from '../abilities/perspective/events.ts';
import { type BotName, seatBot } from '../bots/bots.ts';
import { makeRng, type Seed } from '../core/rng.ts';
import { firstSeat, type GameEvent, hasSeat, type Log, type Ruleset, type Seat } from '../core/ruleset.ts';
import { END, type NamedMove, type Stage, type StagedPosition, type StandingPosition } from '../core/staging.ts';

/** A state, and how many events had led to it. */
interface Stop {
  readonly state: unknown;
  readonly events: number;
}

/**
 * A scenario's match. Rules may pass a turn by themselves, and so run far ahead of the last move. The scenario is
 * shown the match as it stood when each turn was about to end, until it says `end turn`.
 */
export class Run {
  readonly #state: unknown;
  readonly #events: GameEvent[] = [];
  readonly #stops: Stop[] = [];
  readonly #log: Log<GameEvent>;
  /** Where the events of the latest move begin. */
  #latest = 0;
  /** How much of the story has been matched by `expect log`. */
  matched = 0;

  constructor(
    readonly ruleset: Ruleset,
    private readonly stage: Stage,
    private readonly seed: Seed,
    /** Undefined for an ordinary deal. */
    position: StagedPosition | undefined,
    /** The scenario has this many steps, and so can reach no more turns than that. */
    steps: number,
  ) {
    const rng = makeRng(seed);
    const state = position === undefined ? ruleset.start({}, rng) : stage.arrange(position, rng);
    this.#state = state;
    this.#log = {
      push: (event) => {
        if (stage.endsTurn?.(event) && this.#stops.length <= steps)
          this.#stops.push({ state: ruleset.clone(state), events: this.#events.length });
        this.#events.push(event);
      },
    };
    // A deal is made twice over, as the log needs the state before the first event.
    if (position === undefined) ruleset.start({}, rng, this.#log, state);
    else stage.resume(state, this.#log);
  }

  /** Whether it is waiting for an `end turn` that the rules have already made. */
  get paused(): boolean {
    return this.#stops.length > 0;
  }

  get state(): unknown {
    return this.#stops[0]?.state ?? this.#state;
  }

  get position(): StandingPosition {
    const { stage } = this;
    const position = stage.read(this.state);
    const shown = stage.amountsIn && this.#events.map(stage.amountsIn).findLast(Boolean);
    const recalled = stage.pilesIn?.(this.#events);
    const sides = position.sides.map(({ amounts, piles }, seat) => ({
      amounts: { ...amounts, ...shown?.[seat] },
      piles: { ...piles, ...recalled?.[seat] },
    }));
    return { ...position, sides };
  }

  /** The log so far, as the first player reads it. */
  get story(): string[] {
    const { ruleset } = this;
    const seen = this.#events.slice(0, this.#stops[0]?.events).flatMap((event) => ruleset.redact(event, 0) ?? []);
    return seen.map((event) => ruleset.describe(event, 0)).filter((line) => line !== '');
  }

  /** The ids of the abilities that have acted since the latest move, in order. */
  get acted(): string[] {
    return this.#events
      .slice(this.#latest, this.#stops[0]?.events)
      .flatMap((event) => (event.type === 'triggered' ? ((event as TableEvent).cause?.ability ?? []) : []));
  }

  moves(seat: Seat): NamedMove[] {
    if (this.#stops.length > 0) return seat === this.position.active ? [{ move: -1, verb: END, things: [] }] : [];
    return hasSeat(this.ruleset.waiting(this.#state), seat) ? this.stage.moves(this.#state, seat) : [];
  }

  /** Takes one of `moves`. */
  make(seat: Seat, { move, verb }: NamedMove): void {
    this.#latest = this.#stops[0]?.events ?? this.#events.length;
    if (this.#stops.length === 0) this.ruleset.apply(this.#state, seat, move, this.#log);
    if (verb === END) this.#stops.shift();
  }

  /** Lets a bot play every seat to the end. */
  finish(bot: BotName): void {
    const { ruleset } = this;
    const state = this.#state;
    const rng = makeRng(`${this.seed} ${bot}`);
    this.#latest = this.#stops[0]?.events ?? this.#events.length;
    this.#stops.length = 0;
    while (ruleset.waiting(state) !== 0) {
      const seat = firstSeat(ruleset.waiting(state));
      const { policy, sight } = seatBot(ruleset, bot, state, seat);
      ruleset.apply(state, seat, policy(sight, ruleset.moves(state, seat), rng), this.#events);
    }
  }
}

/** A line after the position. Gives what was found instead, if the line does not hold. */
export type Step = (run: Run) => string | undefined;
