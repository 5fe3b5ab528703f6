import { chooseMove, parseBotName } from '../bots/bots.ts';
import { FUNCTION, GAME, requireArguments } from '../core/arguments.ts';
import { InputError } from '../core/errors.ts';
import { type Game, type Mode, modeOf } from '../core/game.ts';
import { contentHash, digest, REPLAY_FORMAT, type Replay } from '../core/replay.ts';
import { makeRng, type Rng, type Seed } from '../core/rng.ts';
import type { Deal, GameEvent, Log, Move, Outcome, Ruleset, Seat, Viewer } from '../core/ruleset.ts';
import { hasSeat } from '../core/ruleset.ts';
import { rulesetFor } from '../core/setup.ts';
import type { GameSource } from '../core/source.ts';
import { MATCH_OPTIONS, NAMES, REPLAY, seatAmong, viewerAmong } from './arguments.ts';
import { unpredictableSeed } from './deal.ts';

/** A match is saved after every move, and its sheets never change. */
const hashes = new WeakMap<GameSource, string>();

/** One event as a viewer may know it, its sentence, and their view just after it. A screen shows frames in turn. */
export interface Frame<View = unknown, Event = GameEvent> {
  readonly event: Event;
  readonly text: string;
  readonly view: View;
}

export interface MatchOptions extends Deal {
  readonly mode?: string;
  /** By seat: `person`, or a bot's name. */
  readonly players: readonly string[];
}

/** Makes a match's first state in place of a deal. No replay holds it, so such a match cannot be stored. */
export type Opening = (ruleset: Ruleset, rng: Rng, log: Log<GameEvent>) => unknown;

/** The authority over one live match. It holds the secrets, checks each move, and does no I/O. */
export class Match<View = unknown, Event extends GameEvent = GameEvent> {
  readonly mode: Mode;
  /** The mode's rules, tailored to this match's teams and loadouts. */
  readonly ruleset: Ruleset<unknown, View, Event>;
  readonly #options: MatchOptions;
  readonly #seats: readonly Seat[];
  readonly #state: unknown;
  readonly #opening: Event[] = [];
  readonly #moves: [Seat, Move][] = [];
  readonly #watchers = new Set<(event: Event) => void>();

  /** By default the `setup` is empty, and the `seed` cannot be guessed. */
  constructor(
    readonly game: Game,
    given: Partial<MatchOptions> & Pick<MatchOptions, 'players'>,
    opening: Opening = (ruleset, rng, log) => ruleset.start(given.setup ?? {}, rng, log),
  ) {
    requireArguments('new Match', { game: GAME, options: MATCH_OPTIONS }, [game, given]);
    const { mode, players, setup = {}, seed = unpredictableSeed() } = given;
    const options = { mode, players, setup, seed };
    this.mode = modeOf(game, options.mode);
    this.ruleset = rulesetFor(this.mode.ruleset, options.setup) as Ruleset<unknown, View, Event>;
    if (options.players.length !== this.ruleset.seats) {
      throw new InputError(`This game needs ${this.ruleset.seats} players, not ${options.players.length}.`);
    }
    this.#options = structuredClone(options);
    this.#seats = [...options.players.keys()];
    this.#state = opening(this.ruleset, makeRng(options.seed), this.#opening);
  }

  /** Carries on from the end of a replay of this game. Every move is checked again. */
  static resume<View, Event extends GameEvent>(game: Game, replay: Replay): Match<View, Event> {
    requireArguments('Match.resume', { game: GAME, replay: REPLAY }, [game, replay]);
    const match = new Match<View, Event>(game, replay);
    for (const [seat, move] of replay.moves) match.play(seat, move);
    return match;
  }

  get players(): readonly string[] {
    return this.#options.players;
  }

  get outcome(): Outcome | undefined {
    return this.ruleset.outcome(this.#state);
  }

  get movesPlayed(): number {
    return this.#moves.length;
  }

  get turns(): number {
    return this.ruleset.turns(this.#state);
  }

  lead(seat: Seat): number {
    this.#requireSeat('lead', seat);
    return this.ruleset.lead(this.#state, seat);
  }

  waiting(): Seat[] {
    const waiting = this.ruleset.waiting(this.#state);
    return this.#seats.filter((seat) => hasSeat(waiting, seat));
  }

  /** Empty unless the seat is waited for. */
  moves(seat: Seat): readonly Move[] {
    this.#requireSeat('moves', seat);
    return this.#isWaitedFor(seat) ? this.ruleset.moves(this.#state, seat).slice() : [];
  }

  #isWaitedFor(seat: Seat): boolean {
    return this.#seats.includes(seat) && hasSeat(this.ruleset.waiting(this.#state), seat);
  }

  view(viewer: Viewer): View {
    if (!this.#seats.includes(viewer as Seat))
      requireArguments('match.view', { viewer: viewerAmong(this.#seats.length) }, [viewer]);
    return this.ruleset.view(this.#state, viewer);
  }

  /** A few words for a legal move. */
  label(seat: Seat, move: Move): string {
    this.#requireLegal('label', seat, move);
    return this.ruleset.label(this.view(seat), move);
  }

  /** What a bot would play for a waiting seat, from its view alone. By default, the bot that `players` puts there. */
  botMove(seat: Seat, bot: string = this.players[seat]): Move {
    this.#requireTurn('botMove', seat);
    return chooseMove(this.ruleset, parseBotName(String(bot)), seat, this.view(seat), this.botSeed(seat));
  }

  /** A seed for the next move of the bot in that seat, so that a resumed match goes on as it would have. */
  botSeed(seat: Seat): Seed {
    const own = this.#moves.filter(([mover]) => mover === seat).length;
    return digest(`${this.#options.seed} ${seat} ${own}`);
  }

  /**
   * Calls `show` for each later event that the viewer may know of, and at once for the deal's events if no move
   * has been made. It is called in mid-move, so it must only collect. Returns a function that stops the calls.
   * The sentences use the `names`, which are by seat.
   */
  watch(viewer: Viewer, show: (frame: Frame<View, Event>) => void, names?: readonly string[]): () => void {
    requireArguments('match.watch', { viewer: viewerAmong(this.#seats.length), show: FUNCTION, names: NAMES }, [
      viewer,
      show,
      names,
    ]);
    return this.listen(viewer, (event, text) => show({ event, text, view: this.view(viewer) }), names);
  }

  /** As `watch`, without the cost of a view for each event. */
  listen(viewer: Viewer, hear: (event: Event, text: string) => void, names?: readonly string[]): () => void {
    requireArguments('match.listen', { viewer: viewerAmong(this.#seats.length), hear: FUNCTION }, [viewer, hear]);
    const watcher = (secret: Event): void => {
      const event = this.ruleset.redact(secret, viewer);
      if (event !== undefined) hear(event, this.ruleset.describe(event, viewer, names));
    };
    if (this.#moves.length === 0) this.#opening.forEach(watcher);
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Throws an `InputError`, and changes nothing, if the move is not legal now. */
  play(seat: Seat, move: Move): void {
    this.#requireLegal('play', seat, move);
    this.#moves.push([seat, move]);
    this.ruleset.apply(this.#state, seat, move, {
      push: (event: Event): void => {
        for (const watcher of this.#watchers) watcher(event);
      },
    });
  }

  #requireSeat(method: string, seat: Seat): void {
    if (!this.#seats.includes(seat))
      requireArguments(`match.${method}`, { seat: seatAmong(this.#seats.length) }, [seat]);
  }

  #requireTurn(method: string, seat: Seat): void {
    if (this.outcome !== undefined) throw new InputError('The match is over.');
    if (!Number.isInteger(seat)) this.#requireSeat(method, seat);
    if (!this.#isWaitedFor(seat)) throw new InputError(`It is not seat ${seat + 1}'s move.`);
  }

  #requireLegal(method: string, seat: Seat, move: Move): void {
    this.#requireTurn(method, seat);
    if (!this.moves(seat).includes(move)) throw new InputError(`Seat ${seat + 1} cannot make that move now.`);
  }

  /** Holds the seed and any sealed move: show it to no player before the match ends. */
  replay(): Replay {
    const { setup, seed, players } = this.#options;
    const { source } = this.game;
    const game = { hash: hashes.get(source) ?? contentHash(source), source };
    hashes.set(source, game.hash);
    return { format: REPLAY_FORMAT, game, mode: this.mode.id, setup, seed, players, moves: [...this.#moves] };
  }
}
