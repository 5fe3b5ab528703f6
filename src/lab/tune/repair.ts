import type { Reading } from './culprits.ts';
import type { Knob, Setting } from './knobs.ts';

/** Measures the card at a setting. Gives undefined if the sheets would not be legal. */
export type Gauge = (setting: Setting) => Promise<Reading | undefined>;

interface Attempt extends Reading {
  readonly setting: Setting;
  /** The size of the change plus a penalty for missing the aim. The lowest wins. */
  readonly loss: number;
}

/** Settings that lead away from a start, one step at a time. */
type Line = readonly Setting[];

/** Touching one more number counts as much as moving one across this share of its column's range. */
const TOUCH = 0.25;
/** The penalty for ending at the very edge of the margin, and for ending beyond it. */
const EDGE = 0.3;
const MISS = 100;
const NUDGES = 3;

/** The search for the smallest change that brings one card within the margin. */
export class Repair {
  readonly #printed: Setting;
  readonly #attempts = new Map<string, Attempt | undefined>();

  constructor(
    private readonly knobs: readonly Knob[],
    private readonly gauge: Gauge,
    private readonly margin: number,
    /** How far out the card should end, as a share of the margin. */
    private readonly aim: number,
  ) {
    this.#printed = knobs.map(({ start }) => start);
  }

  /**
   * Starts from the printed numbers each time, so that changes never pile up. Keeps `current` unless another setting
   * fits or is surely nearer.
   */
  async run(current: Setting): Promise<Setting> {
    const printed = await this.#attempt(this.#printed);
    if (printed === undefined) return current;
    if (Math.abs(printed.impact) + printed.error <= this.margin) return this.#printed;
    const standing = (await this.#attempt(current)) ?? printed;
    const side = Math.sign(printed.impact);

    const stats = [...this.knobs.keys()].filter((knob) => this.knobs[knob].better !== 0);
    const wayOf = (knob: number): number => -side * this.knobs[knob].better;
    const share = (knob: number): number => this.#room(knob, wayOf(knob)) / this.knobs[knob].ladder.length;
    const roomiest = stats.filter((knob) => share(knob) > 0).sort((a, b) => share(b) - share(a));
    const groups = [...roomiest.map((knob) => [knob]), ...roomiest.slice(1).map((_, at) => roomiest.slice(0, at + 2))];
    for (const group of groups) await this.#follow(this.#line(this.#printed, group, wayOf), side);
    await this.#nudge(stats);

    if (!this.#fits() && stats.length < this.knobs.length) {
      for (const { setting, impact } of new Set([printed, this.#ranked()[0]])) {
        for (const knob of [...this.knobs.keys()].filter((other) => !stats.includes(other))) {
          for (const way of [1, -1])
            await this.#follow(
              this.#line(setting, [knob], () => way),
              Math.sign(impact),
            );
        }
      }
      await this.#nudge([...this.knobs.keys()]);
    }

    const [best] = this.#ranked();
    const gain = Math.abs(standing.impact) - Math.abs(best.impact);
    return this.#fits() || gain > 2 * Math.hypot(standing.error, best.error) ? best.setting : current;
  }

  #size(setting: Setting): number {
    return this.knobs.reduce((sum, { ladder, start }, at) => {
      const steps = Math.abs(setting[at] - start);
      return steps === 0 ? sum : sum + TOUCH + steps / ladder.length;
    }, 0);
  }

  #penalty(impact: number): number {
    const out = Math.abs(impact) / this.margin;
    return out > 1 ? MISS + out : (EDGE * Math.max(0, out - this.aim)) / (1 - this.aim);
  }

  async #attempt(setting: Setting): Promise<Attempt | undefined> {
    const key = setting.join();
    if (!this.#attempts.has(key)) {
      const reading = await this.gauge(setting);
      const loss = this.#size(setting) + this.#penalty(reading?.impact ?? 0);
      this.#attempts.set(key, reading && { ...reading, setting, loss });
    }
    return this.#attempts.get(key);
  }

  #ranked(): Attempt[] {
    return [...this.#attempts.values()].flatMap((attempt) => attempt ?? []).sort((a, b) => a.loss - b.loss);
  }

  #fits(): boolean {
    return Math.abs(this.#ranked()[0].impact) <= this.margin;
  }

  #room(knob: number, way: number, from: Setting = this.#printed): number {
    return way > 0 ? this.knobs[knob].ladder.length - 1 - from[knob] : from[knob];
  }

  /** Moves a group of knobs together, so that all reach the ends of their ladders at once. */
  #line(from: Setting, group: readonly number[], wayOf: (knob: number) => number): Line {
    const rooms = from.map((_, knob) => (group.includes(knob) ? this.#room(knob, wayOf(knob), from) : 0));
    const length = Math.max(...rooms);
    return Array.from({ length }, (_, step) =>
      from.map((place, knob) => place + wayOf(knob) * Math.round((rooms[knob] * (step + 1)) / length)),
    );
  }

  /** Bisects for the first setting that reaches the aim, among those small enough to beat the best so far. */
  async #follow(line: Line, side: number): Promise<void> {
    const reaches = async (step: number): Promise<boolean> => {
      const attempt = await this.#attempt(line[step]);
      // An illegal setting has gone too far.
      return attempt === undefined || side * attempt.impact <= this.aim * this.margin;
    };
    const { loss } = this.#ranked()[0];
    let [short, far] = [-1, line.findLastIndex((setting) => this.#size(setting) < loss)];
    if (far < 0 || !(await reaches(far))) return;
    while (far - short > 1) {
      const middle = (short + far) >> 1;
      if (await reaches(middle)) far = middle;
      else short = middle;
    }
  }

  /** Where one step jumps clean over the margin, a step of another knob may bring the card back. */
  async #nudge(movable: readonly number[]): Promise<void> {
    for (let round = 0; round < NUDGES && !this.#fits(); round++) {
      for (const { setting, impact } of this.#ranked().slice(0, round + 2)) {
        for (const knob of movable) {
          const { better } = this.knobs[knob];
          for (const way of better === 0 ? [1, -1] : [-Math.sign(impact) * better])
            if (this.#room(knob, way, setting) > 0) await this.#attempt(setting.with(knob, setting[knob] + way));
        }
      }
    }
  }
}
