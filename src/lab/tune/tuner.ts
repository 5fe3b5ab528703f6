import { type BotName, parseBotName } from '../../bots/bots.ts';
import { InputError } from '../../core/errors.ts';
import { type Game, modeOf } from '../../core/game.ts';
import type { GameSource } from '../../core/source.ts';
import { compileGame } from '../../sheets/compile.ts';
import { withCells } from '../../sheets/write.ts';
import { isSlow, mostGames } from '../balance/budget.ts';
import { reachOf } from '../balance/gains.ts';
import { Study } from '../balance/study.ts';
import type { Balance } from '../balance/types.ts';
import { cardsOf, MOST_GAMES, marginOf, seedOf, wholeNumber } from '../limits.ts';
import type { Pool } from '../pool/pool.ts';
import { type Allowance, allowanceFor } from './allowance.ts';
import { findCulprits } from './culprits.ts';
import { editOf, Knobs } from './knobs.ts';
import { readLocks } from './locks.ts';
import { Patient } from './patient.ts';
import { Search } from './search.ts';
import type { TuneOptions, Tuning } from './types.ts';

const NARROWEST_MARGIN = 0.005;

/** One search for a fairer version of a game. It needs no Node API: give `run` any pool. */
export class Tuner {
  readonly #mode: string;
  readonly #bot: BotName;
  readonly #seed: string;
  readonly #margin: number;
  /** How many cards the mode deals. */
  readonly #dealt: number;
  readonly #patients: readonly Patient[];
  readonly #allowance: Allowance;

  /** Throws an `InputError` for bad options. */
  constructor(
    private readonly game: Game,
    private readonly options: TuneOptions,
  ) {
    const { id: mode, ruleset } = modeOf(game, options.mode);
    this.#mode = mode;
    this.#dealt = ruleset.pool.length;
    this.#bot = parseBotName(options.bot ?? 'medium');
    if (isSlow(this.#bot)) throw new InputError(`The ${this.#bot} bot is too slow to tune with. Use hard.`);
    this.#seed = seedOf(options.seed);
    this.#margin = marginOf(options.margin);
    if (this.#margin < NARROWEST_MARGIN) throw new InputError('Tuning needs a margin of at least 0.5 points.');
    const cards = cardsOf(game, ruleset, options.cards);
    const games = options.games === undefined ? undefined : wholeNumber('games', options.games, MOST_GAMES);
    this.#allowance = allowanceFor(cards.length, this.#margin, mostGames(this.#bot, ruleset.slowness), games);
    const all = new Knobs(game, readLocks(game, options.lock ?? []));
    this.#patients = cards.map((card) => new Patient(card, all.of(card), this.#margin));
  }

  /** Measures cards to a third of the margin, as far as `most` matches go. */
  #study(
    game: Game,
    step: string,
    cards: TuneOptions['cards'],
    most: number,
    onProgress: TuneOptions['onProgress'],
  ): Study {
    const [margin, seed, { signal }] = [this.#margin, `${this.#seed} ${step}`, this.options];
    const terms = { mode: this.#mode, bot: this.#bot, margin, precision: margin / 3, strongerGames: 0 };
    return new Study(game, { ...terms, cards, seed, signal, onProgress }, most);
  }

  /** Reports one step's progress as that of the whole: `before` matches have been played, and some come `after`. */
  #progress(before: number, after: number): TuneOptions['onProgress'] {
    return (done, total) => this.options.onProgress?.(before + done, before + total + after);
  }

  /** The worst of the accused cards, as many as can be treated. */
  #triage(accused: Balance['cards']): Patient[] {
    const byId = new Map(this.#patients.map((patient) => [this.game.cards[patient.card].id, patient]));
    return accused
      .toSorted((a, b) => Math.abs(b.impact) - Math.abs(a.impact))
      .flatMap(({ id }) => byId.get(id) ?? [])
      .filter(({ knobs }) => knobs.length > 0)
      .slice(0, this.#allowance.patients)
      .sort((a, b) => a.card - b.card);
  }

  /** Those that are surely beyond the margin in their own right, and not just pushed there by a worse card. */
  #unmended({ cards }: Balance): Patient[] {
    const readings = cards.map(({ impact }) => ({ impact, error: 0 }));
    const doubt = (at: number): number => (cards[at].verdict === 'ok' ? Number.POSITIVE_INFINITY : reachOf(cards[at]));
    const ids = new Set(findCulprits(readings, this.#margin, doubt, this.#dealt).map(({ at }) => cards[at].id));
    return this.#patients.filter(({ card }) => ids.has(this.game.cards[card].id));
  }

  /** Call it once. */
  async run(pool: Pool): Promise<Tuning> {
    const started = performance.now();
    const { game, options } = this;
    const [margin, allowance] = [this.#margin, this.#allowance];
    const { budget, screening, verifying } = allowance;
    const screened =
      this.#patients.length > allowance.patients
        ? await this.#study(game, 'screen', options.cards, screening, this.#progress(0, budget + verifying)).run(pool)
        : undefined;
    const accused = screened?.cards.filter(({ verdict }) => verdict !== 'ok');
    const patients = accused === undefined ? this.#patients : this.#triage(accused);
    const before = screened?.games ?? 0;

    const search = new Search(
      game,
      patients,
      { pool, mode: this.#mode, bot: this.#bot, signal: options.signal },
      {
        seed: this.#seed,
        margin,
        dealt: this.#dealt,
        budget,
        mostPairs: allowance.pairsEach(patients.length),
        onProgress: this.#progress(before, verifying),
      },
    );
    const finished = await search.run();

    let games = before + search.played;
    const cards = accused?.map(({ id }) => id) ?? options.cards;
    const sourceNow = (): GameSource => withCells(game.source, search.changes.map(editOf));
    const verify = async (step: string): Promise<Balance> => {
      const study = this.#study(compileGame(sourceNow(), game.own), step, cards, verifying, this.#progress(games, 0));
      const measured = await study.run(search.venue().pool);
      games += measured.games;
      return measured;
    };
    const tried = screened !== undefined && cards?.length === 0 ? screened : await verify('verify');
    const withdrawn = search.withdraw(this.#unmended(tried).filter(({ drastic }) => drastic));
    const verified = withdrawn.length === 0 ? tried : await verify('verify again');
    const locked = new Set(
      this.#patients.flatMap(({ card, knobs }) => (knobs.length === 0 ? this.game.cards[card].id : [])),
    );
    return {
      changes: search.changes,
      withdrawn,
      source: sourceNow(),
      screened,
      verified,
      outside: verified.cards.flatMap(({ id, verdict }) => (verdict === 'ok' ? [] : { id, locked: locked.has(id) })),
      borderline: verified.cards.flatMap(({ id, verdict, impact }) =>
        verdict === 'ok' && Math.abs(impact) > margin ? id : [],
      ),
      capped: !finished || (patients.length === allowance.patients && (accused?.length ?? 0) > patients.length),
      games,
      seed: this.#seed,
      seconds: (performance.now() - started) / 1000,
    };
  }
}
