import type { Game } from '../../core/game.ts';
import { checkSource } from '../../sheets/compile.ts';
import { withCells } from '../../sheets/write.ts';
import { sureZ } from '../balance/gains.ts';
import { playRound, sharingDeals, type Venue } from '../balance/rounds.ts';
import { type Culprit, findCulprits, type Reading } from './culprits.ts';
import { gauge } from './gauge.ts';
import { editOf, type Setting } from './knobs.ts';
import type { Patient } from './patient.ts';
import type { Change, TuneOptions } from './types.ts';

/** An untouched card less than this share as far out as the worst waits for the next pass, which may clear it. */
const WORST_SHARE = 1 / 4;
/** In margins. */
const FAR = 2;
const PROBE_PAIRS = 600;
/** For the forecast: the matches that measure a card once, at a margin of 1. */
const TYPICAL_GAMES = 10;

interface Terms extends Pick<TuneOptions, 'onProgress'> {
  readonly seed: string;
  readonly margin: number;
  /** How many cards the mode deals, of which the patients may be only some. */
  readonly dealt: number;
  readonly budget: number;
  /** The most pairs in one measurement of one card. */
  readonly mostPairs: number;
}

/** Moves the patients' numbers. All the cards that are out of line move together, and share each measurement. */
export class Search {
  played = 0;
  #forecast = 0;
  /** What every card would gain if the culprits that are not being treated were mended. */
  #lift = 0;

  constructor(
    private readonly game: Game,
    private readonly patients: readonly Patient[],
    private readonly place: Omit<Venue, 'onPlayed'>,
    private readonly terms: Terms,
  ) {}

  /** Gives false if it ran out of matches before it had dealt with every card. */
  async run(): Promise<boolean> {
    if (!(await this.#mend())) return false;
    return !(await this.#undo()) || this.#mend();
  }

  get changes(): Change[] {
    return this.patients.flatMap((patient) => patient.changes);
  }

  /** Puts these cards back as they were printed, where the sheets allow that. Gives the changes that they had. */
  withdraw(patients: readonly Patient[]): Change[] {
    return patients.flatMap((patient) => {
      if (this.#venueWith(patient, patient.printed) === undefined) return [];
      const { changes } = patient;
      patient.adopt(patient.printed);
      return changes;
    });
  }

  /** Plays the game as it now stands. */
  venue(): Venue {
    const { pool } = this.place;
    const edits = this.changes.map(editOf);
    return {
      ...this.place,
      pool: { ...pool, run: (task) => pool.run({ ...task, edits }) },
      onPlayed: (games) => {
        this.played += games;
        this.terms.onProgress?.(this.played, Math.max(this.played, this.#forecast));
      },
    };
  }

  #spent(): boolean {
    return this.played >= this.terms.budget;
  }

  #legal(): boolean {
    return checkSource(withCells(this.game.source, this.changes.map(editOf)), this.game.own).game !== undefined;
  }

  async #mend(): Promise<boolean> {
    const { patients } = this;
    const { seed, margin, budget, mostPairs } = this.terms;
    for (let pass = 0; ; pass++) {
      this.#forecast = Math.min(budget, this.played + Math.round((3 * patients.length * TYPICAL_GAMES) / margin ** 2));
      let due = await this.#scan();
      if (due.length === 0) return true;
      if (this.#spent()) return false;
      for (const [patient, { impact }] of due) await patient.admit(impact, (setting) => this.#probe(patient, setting));
      // While some card is far out, the others will have to be looked at again anyway.
      const rough = due.some(([, { impact }]) => Math.abs(impact) > FAR * margin);
      for (let moved = this.#move(due); moved.length > 0; moved = this.#move(due)) {
        const cards = moved.map(({ card }) => card);
        const readings = await gauge(this.venue(), {
          cards,
          seed: `${seed} pass ${pass}`,
          margin,
          lift: this.#lift,
          rough,
          mostPairs,
        });
        due = moved.map((patient, at) => [patient, readings[at]]);
        if (!this.#spent()) continue;
        const unfinished = this.#move(due);
        for (const patient of unfinished) patient.giveUp();
        return false;
      }
    }
  }

  /** Gives each patient its reading, and returns those that need another. */
  #move(due: readonly [Patient, Reading][]): Patient[] {
    const before = due.map(([patient]) => patient.setting);
    const moved = due.flatMap(([patient, reading]) => (patient.move(reading) ? patient : []));
    if (this.#legal()) return moved;
    const after = due.map(([patient]) => patient.setting);
    for (const [at, [patient]] of due.entries()) patient.setting = before[at];
    for (const [at, [patient]] of due.entries()) {
      patient.setting = after[at];
      if (!this.#legal()) patient.retreat(before[at]);
    }
    return moved;
  }

  /**
   * Measures every card, only until some are surely to blame or none can be. Every pass plays the same deals, so
   * that more passes give noise no more chances.
   */
  async #scan(): Promise<[Patient, Reading][]> {
    const { patients } = this;
    const { seed, margin, mostPairs } = this.terms;
    const z = sureZ(4 * patients.length);
    const blame = (readings: readonly Reading[], errors: (at: number) => number): Culprit[] =>
      findCulprits(readings, margin, (at) => errors(at) * readings[at].error, this.terms.dealt);
    const enough = (readings: readonly Reading[]): boolean =>
      blame(readings, () => z).some(({ at, impact }) => patients[at].treatable({ ...readings[at], impact }));
    const cards = patients.map(({ card }) => card);
    const readings = await gauge(this.venue(), { cards, seed: `${seed} scan`, margin, mostPairs, sure: z, enough });

    // Likely cards go along with the sure ones. One that is changed already gets less benefit of the doubt.
    const treatable = ({ at, impact }: Culprit): boolean => patients[at].treatable({ ...readings[at], impact });
    const doubt = enough(readings) ? 2 : 1;
    const touched = (at: number): boolean => patients[at].changes.length > 0;
    const culprits = blame(readings, (at) => doubt - +touched(at));
    const worst = culprits.filter(treatable).reduce((most, { excess }) => Math.max(most, excess), 0);
    const isDue = (one: Culprit): boolean => treatable(one) && (touched(one.at) || one.excess >= WORST_SHARE * worst);
    this.#lift = culprits.reduce((sum, culprit) => sum + (isDue(culprit) ? 0 : culprit.lift), 0);
    return culprits.filter(isDue).map(({ at, impact }) => [patients[at], { impact, error: readings[at].error }]);
  }

  /** Takes back each changed number, or else a part of it, if its card stays within the margin. Gives whether any. */
  async #undo(): Promise<boolean> {
    let undone = false;
    for (const patient of this.patients) {
      for (const [knob, start] of patient.printed.entries()) {
        const place = patient.setting[knob];
        const part = place + Math.sign(start - place) * Math.ceil(Math.abs(start - place) / 4);
        const stepsBack = place === start ? [] : new Set([start, part]);
        for (const back of stepsBack) {
          if (this.#spent() || !(await this.#adoptIfFair(patient, patient.setting.with(knob, back)))) continue;
          undone = true;
          break;
        }
      }
    }
    return undone;
  }

  /** Plays the game with one card set otherwise, if the sheets allow that. */
  #venueWith(patient: Patient, setting: Setting): Venue | undefined {
    const before = patient.setting;
    patient.setting = setting;
    const venue = this.#legal() ? this.venue() : undefined;
    patient.setting = before;
    return venue;
  }

  async #probe(patient: Patient, setting: Setting): Promise<number | undefined> {
    const venue = this.#venueWith(patient, setting);
    if (venue === undefined) return undefined;
    const [subject] = sharingDeals([patient.card], `${this.terms.seed} probe`);
    await playRound(venue, [[subject, PROBE_PAIRS]]);
    return subject.gains.mean;
  }

  async #adoptIfFair(patient: Patient, setting: Setting): Promise<boolean> {
    const { seed, margin, mostPairs } = this.terms;
    const venue = this.#venueWith(patient, setting);
    if (venue === undefined) return false;
    const enough = ([{ impact, error }]: readonly Reading[]): boolean => Math.abs(impact) - error > margin;
    const question = {
      cards: [patient.card],
      seed: `${seed} undo ${patient.card}`,
      margin,
      mostPairs,
      lift: this.#lift,
      enough,
    };
    const [{ impact, error }] = await gauge(venue, question);
    const fair = Math.abs(impact) + 2 * error <= margin;
    if (fair) patient.adopt(setting);
    return fair;
  }
}
