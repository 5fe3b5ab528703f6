import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { makeRng } from '../core/rng.ts';
import { type CardIndex, firstSeat, type Move, type Seat } from '../core/ruleset.ts';
import { bare, END, type Stage, type StagedPosition, type StandingPosition } from '../core/staging.ts';
import { capitalise } from '../core/words.ts';
import { capture, TOTAL, withAmount, withPile } from './capture.ts';
import { type Scenario, splitScenarios } from './file.ts';
import { linesOf } from './position.ts';
import { Run } from './run.ts';
import { blankPosition, readStart, type Start } from './start.ts';

/** While one of these moves is on offer, no draft, journey or choice is under way. */
const ORDINARY_VERBS = ['play', 'attack', 'fight', END];

const refuse = (_line: number, message: string): never => {
  throw new InputError(capitalise(message));
};

function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A position that can be changed, played from, and written as a scenario. Each change gives a new sandbox. */
export class Sandbox {
  readonly stage: Stage;
  /** The position once it is set up: with the defaults, the passives, and any cards that fill the places left. */
  readonly standing: StandingPosition;

  /** Throws an `InputError` if the rules could never reach the position. */
  private constructor(
    readonly start: Start,
    readonly position: StagedPosition,
  ) {
    this.stage = start.names.stage;
    this.standing = this.run(0).position;
  }

  /** The position that a scenario starts from; for `deal`, the first ordinary turn. Throws an `InputError` at a mistake. */
  static open(game: Game, scenario: Scenario): Sandbox {
    const start = readStart(game, scenario, refuse) as Start;
    const sandbox = new Sandbox(start, start.position ?? blankPosition(start.names));
    return start.position === undefined ? sandbox.at(sandbox.#dealt()) : sandbox;
  }

  /** As `open`, for a scenario's lines without its name. */
  static read(game: Game, lines: readonly string[]): Sandbox {
    return Sandbox.open(game, splitScenarios(['scenario: Sandbox', ...lines].join('\n'), refuse)[0]);
  }

  /** Names cards by id, so that it can be read again after the sheets have changed. */
  get lines(): string[] {
    return [...this.start.terms, ...linesOf(this.start.names, this.position)];
  }

  /** For a scenario of up to that many steps. */
  run(steps: number): Run {
    return new Run(this.start.ruleset, this.stage, this.start.seed, this.position, steps);
  }

  /** Throws an `InputError` if the rules could never reach it. */
  with(position: StagedPosition): Sandbox {
    return new Sandbox(this.start, position);
  }

  #try(position: StagedPosition): Sandbox | undefined {
    return unlessRefused(() => this.with(position));
  }

  /** Whether a position could say all that matters about this state. */
  isOrdinary(state: unknown): boolean {
    const waiting = this.start.ruleset.waiting(state);
    return (
      waiting !== 0 && this.stage.moves(state, firstSeat(waiting)).some(({ verb }) => ORDINARY_VERBS.includes(verb))
    );
  }

  /** The position of a state of the same mode and teams, as nearly as a scenario can write it. */
  at(state: unknown): Sandbox {
    const blank = blankPosition(this.start.names);
    const { circumstances = {}, ...standing } = this.stage.read(state);
    const settable = Object.entries(circumstances).filter(([name]) => this.stage.circumstances?.[name]);
    const wanted = { ...standing, circumstances: Object.fromEntries(settable) };
    return this.with(capture(wanted, blank, (position) => this.#try(position)?.standing));
  }

  #dealt(): unknown {
    const { ruleset, seed } = this.start;
    const rng = makeRng(seed);
    const state = ruleset.start({}, rng);
    const isFirstTurn = (): boolean => this.isOrdinary(state) && firstSeat(ruleset.waiting(state)) === 0;
    while (ruleset.waiting(state) !== 0 && !isFirstTurn()) {
      const seat = firstSeat(ruleset.waiting(state));
      const moves: readonly Move[] = ruleset.moves(state, seat);
      ruleset.apply(state, seat, ruleset.policies.medium(ruleset.sight(state, seat), moves, rng));
    }
    return state;
  }

  /** The piles that a position can give that seat. */
  pilesOf(seat: Seat): string[] {
    const blank = blankPosition(this.start.names);
    return this.stage.piles.filter((pile) => this.#try(withPile(blank, seat, pile, [])));
  }

  amountsOf(seat: Seat): string[] {
    const { amounts } = this.standing.sides[seat];
    return this.stage.amounts.filter(
      (name) => name !== TOTAL && name in amounts && this.#try(withAmount(this.position, seat, name, amounts[name])),
    );
  }

  /** Whether that kind of card may ever be in the pile. */
  suits(seat: Seat, pile: string, card: CardIndex): boolean {
    if (this.stage.cards?.includes(card) === false) return false;
    return this.#try(withPile(blankPosition(this.start.names), seat, pile, [bare(card)])) !== undefined;
  }

  /**
   * Adds a card at the end of a pile. If it must, the card leaves the seat's other piles, and then takes the place of
   * the pile's last one. Throws an `InputError` if it still cannot be there.
   */
  adding(seat: Seat, pile: string, card: CardIndex): Sandbox {
    const added = (position: StagedPosition, kept: number = Infinity): StagedPosition =>
      withPile(position, seat, pile, [...(position.sides[seat].piles[pile] ?? []).slice(0, kept), bare(card)]);
    const without = Object.entries(this.position.sides[seat].piles).reduce(
      (position, [name, cards]) =>
        withPile(
          position,
          seat,
          name,
          cards.filter((one) => one.card !== card),
        ),
      this.position,
    );
    return (
      this.#try(added(this.position)) ??
      this.#try(added(this.position, -1)) ??
      this.#try(added(without)) ??
      this.with(added(without, -1))
    );
  }
}
