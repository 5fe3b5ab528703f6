import { type BotName, parseBotName } from '../../bots/bots.ts';
import { InputError } from '../../core/errors.ts';
import { type Game, modeOf } from '../../core/game.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { checkSource, compileGame } from '../../sheets/compile.ts';
import { type CellEdit, withCells } from '../../sheets/write.ts';
import { isSlow } from '../budget.ts';
import { type Gains, sureZ } from '../gains.ts';
import { MOST_GAMES, marginOf, seedOf, wholeNumber } from '../limits.ts';
import type { Pool } from '../pool.ts';
import { playRound, type Share, subjectOf, type Venue } from '../rounds.ts';
import { Study } from '../study.ts';
import { AIM, type Culprit, findCulprits, type Reading } from './culprits.ts';
import { changesOf, type Knob, Knobs, type Setting } from './knobs.ts';
import { readLocks } from './locks.ts';
import { Repair } from './repair.ts';
import type { Change, TuneOptions, Tuning } from './types.ts';

const NARROWEST_MARGIN = 0.005;
/** The matches that the search may play for each card, at a margin of 1. They grow as its square shrinks. */
const GAMES_A_CARD = 100;
/** A few cards get the matches of this many. */
const FEWEST_CARDS = 30;
/** Searches for one card. One that changes nothing counts double. */
const MOST_TRIES = 10;
const FIRST_PAIRS = 300;
/** Standard errors, as shares of the margin: for a setting on trial, and for deciding to touch a card at all. */
const SETTING_ERROR = 1 / 6;
const CULPRIT_ERROR = 1 / 8;
/** Cards less than this share as far out as the worst wait for the next pass, which may find them innocent. */
const WORST_SHARE = 1 / 4;

interface Patient {
  readonly card: CardIndex;
  readonly id: string;
  readonly knobs: readonly Knob[];
  setting: Setting;
  changes: readonly Change[];
  tries: number;
}

const readingOf = ({ mean, error }: Gains): Reading => ({ impact: mean, error });
const editOf = ({ sheet, row, column, to }: Change): CellEdit => ({ sheet, row, column, value: to });

/** Further pairs towards a standard error: at most as many again, so that a clear case stops early. */
function pairsTowards({ pairs, error }: Gains, goal: number): number {
  if (pairs === 0) return FIRST_PAIRS;
  return error <= goal ? 0 : Math.min(pairs, Math.ceil(pairs * (1.02 * (error / goal) ** 2 - 1)));
}

/** One search for a fairer version of a game. It needs no Node API: give `run` any pool. */
export class Tuner {
  readonly #mode: string;
  readonly #bot: BotName;
  readonly #seed: string;
  readonly #margin: number;
  readonly #patients: readonly Patient[];
  readonly #budget: number;
  #played = 0;
  #forecast = 0;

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
    const usual = (GAMES_A_CARD * Math.max(FEWEST_CARDS, ruleset.pool.length)) / this.#margin ** 2;
    this.#budget = options.games === undefined ? usual : wholeNumber('games', options.games, MOST_GAMES);
    const all = new Knobs(game, readLocks(game, options.lock ?? []));
    this.#patients = ruleset.pool.map((card) => {
      const knobs = all.of(card);
      return { card, id: game.cards[card].id, knobs, setting: knobs.map(({ start }) => start), changes: [], tries: 0 };
    });
  }

  /** Call it once. */
  async run(pool: Pool): Promise<Tuning> {
    const started = performance.now();
    while (this.#played < this.#budget) {
      const culprits = await this.#scan(pool);
      if (culprits.length === 0) break;
      let lift = culprits.reduce((sum, culprit) => sum + culprit.lift, 0);
      for (const [done, culprit] of culprits.entries()) {
        if (this.#played >= this.#budget) break;
        this.#expect(4 * (culprits.length - done) + this.#patients.length);
        lift -= culprit.lift;
        await this.#repair(pool, this.#patients[culprit.at], lift);
      }
    }

    const changes = this.#changes();
    const source = withCells(this.game.source, changes.map(editOf));
    const [margin, searched] = [this.#margin, this.#played];
    const verified = await new Study(compileGame(source), {
      mode: this.#mode,
      bot: this.#bot,
      margin,
      precision: margin / 3,
      strongerGames: 0,
      seed: `${this.#seed} verify`,
      signal: this.options.signal,
      onProgress: (done, total) => this.options.onProgress?.(searched + done, searched + total),
    }).run(this.#venue(pool, changes).pool);
    const locked = new Set(this.#patients.flatMap(({ id, knobs }) => (knobs.length === 0 ? id : [])));
    return {
      changes,
      source,
      verified,
      outside: verified.cards.flatMap(({ id, verdict }) => (verdict === 'ok' ? [] : { id, locked: locked.has(id) })),
      borderline: verified.cards.flatMap(({ id, verdict, impact }) =>
        verdict === 'ok' && Math.abs(impact) > margin ? id : [],
      ),
      capped: searched >= this.#budget,
      games: searched + verified.games,
      seed: this.#seed,
      seconds: (performance.now() - started) / 1000,
    };
  }

  /** Forecasts that many more measurements of a card, and then the verification. */
  #expect(measurements: number): void {
    const typicalGames = 0.5 / (SETTING_ERROR * this.#margin) ** 2;
    this.#forecast = this.#played + Math.round((measurements + this.#patients.length) * typicalGames);
  }

  #changes(except?: Patient): Change[] {
    return this.#patients.flatMap((patient) => (patient === except ? [] : patient.changes));
  }

  #venue(pool: Pool, changes: readonly Change[]): Venue {
    const edits = changes.map(editOf);
    return {
      pool: { size: pool.size, run: (task) => pool.run({ ...task, edits }), close: () => pool.close() },
      mode: this.#mode,
      bot: this.#bot,
      signal: this.options.signal,
      onPlayed: (games) => {
        this.#played += games;
        this.options.onProgress?.(this.#played, Math.max(this.#played, this.#forecast));
      },
    };
  }

  /**
   * Measures the game as it stands, only until some card is surely to blame or none can be. Every pass plays the
   * same deals, so that more passes give noise no more chances.
   */
  async #scan(pool: Pool): Promise<Culprit[]> {
    const [patients, margin] = [this.#patients, this.#margin];
    const venue = this.#venue(pool, this.#changes());
    const subjects = patients.map(({ card, id }) => subjectOf(card, id, `${this.#seed} scan`));
    const treatable = (at: number): boolean => patients[at].knobs.length > 0 && patients[at].tries < MOST_TRIES;
    const z = sureZ(4 * patients.length);
    this.#expect(patients.length);
    for (;;) {
      const shares = subjects.map((subject, at): Share => {
        const { gains } = subject;
        const settled = Math.abs(gains.mean) + 2 * gains.error < margin || !treatable(at);
        const clear = settled || Math.abs(gains.mean) - z * gains.error > margin;
        const goal = clear ? margin / 2 : CULPRIT_ERROR * margin;
        return [subject, pairsTowards(gains, goal)];
      });
      const finished = shares.every(([, pairs]) => pairs === 0);
      await playRound(venue, shares);
      const readings = subjects.map(({ gains }) => readingOf(gains));
      const blame = (errors: (at: number) => number): Culprit[] =>
        findCulprits(readings, margin, (at) => errors(at) * readings[at].error).filter(({ at }) => treatable(at));
      if (!finished && blame(() => z).length === 0) continue;
      // Likely cards go along with the sure ones, since a repair first measures its card afresh. One that has been
      // changed already gets no benefit of the doubt.
      const culprits = blame((at) => (patients[at].changes.length > 0 ? 0 : finished ? 1 : 2));
      const worst = culprits.reduce((most, { excess }) => Math.max(most, excess), 0);
      return culprits.filter(({ excess }) => excess >= WORST_SHARE * worst);
    }
  }

  /** `lift` is what the repairs still to come will add to the card. Every setting plays the same deals. */
  async #repair(pool: Pool, patient: Patient, lift: number): Promise<void> {
    const others = this.#changes(patient);
    const margin = this.#margin;
    const gauge = async (setting: Setting): Promise<Reading | undefined> => {
      const changes = [...others, ...changesOf(patient.knobs, setting)];
      if (checkSource(withCells(this.game.source, changes.map(editOf))).game === undefined) return undefined;
      const venue = this.#venue(pool, changes);
      const subject = subjectOf(patient.card, patient.id, `${this.#seed} try ${patient.tries}`);
      const { gains } = subject;
      for (;;) {
        const pairs = pairsTowards(gains, SETTING_ERROR * margin);
        const impact = gains.mean + lift;
        if (pairs === 0 || Math.abs(impact) - 2.5 * gains.error > margin) return { impact, error: gains.error };
        await playRound(venue, [[subject, pairs]]);
      }
    };
    // A card that keeps drifting out is aimed nearer the middle.
    const aim = patient.tries < 2 ? AIM : AIM / 3;
    const setting = await new Repair(patient.knobs, gauge, margin, aim).run(patient.setting);
    patient.tries += setting.join() === patient.setting.join() ? 2 : 1;
    patient.setting = setting;
    patient.changes = changesOf(patient.knobs, setting);
  }
}
