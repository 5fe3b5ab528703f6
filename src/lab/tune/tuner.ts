import { type BotName, parseBotName } from '../../bots/bots.ts';
import { InputError } from '../../core/errors.ts';
import { type Game, modeOf } from '../../core/game.ts';
import { compileGame } from '../../sheets/compile.ts';
import { withCells } from '../../sheets/write.ts';
import { isSlow } from '../balance/budget.ts';
import { Study } from '../balance/study.ts';
import { cardsOf, MOST_GAMES, marginOf, seedOf, wholeNumber } from '../limits.ts';
import type { Pool } from '../pool/pool.ts';
import { editOf, Knobs } from './knobs.ts';
import { readLocks } from './locks.ts';
import { Patient } from './patient.ts';
import { Search } from './search.ts';
import type { TuneOptions, Tuning } from './types.ts';

const NARROWEST_MARGIN = 0.005;
/** The matches that the search may play for each card, at a margin of 1. They grow as its square shrinks. */
const GAMES_A_CARD = 81;
/** A few cards get the matches of this many. */
const FEWEST_CARDS = 30;

/** One search for a fairer version of a game. It needs no Node API: give `run` any pool. */
export class Tuner {
  readonly #mode: string;
  readonly #bot: BotName;
  readonly #seed: string;
  readonly #margin: number;
  readonly #patients: readonly Patient[];
  readonly #budget: number;

  /** Throws an `InputError` for bad options. */
  constructor(
    private readonly game: Game,
    private readonly options: TuneOptions,
  ) {
    const { id: mode, ruleset } = modeOf(game, options.mode);
    this.#mode = mode;
    this.#bot = parseBotName(options.bot ?? 'medium');
    if (isSlow(this.#bot)) throw new InputError(`The ${this.#bot} bot is too slow to tune with. Use hard.`);
    this.#seed = seedOf(options.seed);
    this.#margin = marginOf(options.margin);
    if (this.#margin < NARROWEST_MARGIN) throw new InputError('Tuning needs a margin of at least 0.5 points.');
    const cards = cardsOf(game, ruleset, options.cards);
    const usual = (GAMES_A_CARD * Math.max(FEWEST_CARDS, cards.length)) / this.#margin ** 2;
    this.#budget = options.games === undefined ? usual : wholeNumber('games', options.games, MOST_GAMES);
    const all = new Knobs(game, readLocks(game, options.lock ?? []));
    this.#patients = cards.map((card) => new Patient(card, all.of(card), this.#margin));
  }

  /** Call it once. */
  async run(pool: Pool): Promise<Tuning> {
    const started = performance.now();
    const { signal, onProgress } = this.options;
    const margin = this.#margin;
    const dealt = modeOf(this.game, this.#mode).ruleset.pool.length;
    const terms = { seed: this.#seed, margin, dealt, budget: this.#budget, onProgress };
    const search = new Search(this.game, this.#patients, { pool, mode: this.#mode, bot: this.#bot, signal }, terms);
    const capped = !(await search.run());

    const { changes, played: searched } = search;
    const source = withCells(this.game.source, changes.map(editOf));
    const verified = await new Study(compileGame(source, this.game.own), {
      mode: this.#mode,
      bot: this.#bot,
      cards: this.options.cards,
      margin,
      precision: margin / 3,
      strongerGames: 0,
      seed: `${this.#seed} verify`,
      signal,
      onProgress: (done, total) => onProgress?.(searched + done, searched + total),
    }).run(search.venue().pool);
    const locked = new Set(
      this.#patients.flatMap(({ card, knobs }) => (knobs.length === 0 ? this.game.cards[card].id : [])),
    );
    return {
      changes,
      source,
      verified,
      outside: verified.cards.flatMap(({ id, verdict }) => (verdict === 'ok' ? [] : { id, locked: locked.has(id) })),
      borderline: verified.cards.flatMap(({ id, verdict, impact }) =>
        verdict === 'ok' && Math.abs(impact) > margin ? id : [],
      ),
      capped,
      games: searched + verified.games,
      seed: this.#seed,
      seconds: (performance.now() - started) / 1000,
    };
  }
}
