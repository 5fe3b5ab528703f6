import type { CardIndex } from '../../core/ruleset.ts';
import { AIM, type Reading } from './culprits.ts';
import { changesOf, type Knob, type Setting } from './knobs.ts';
import { abilityLines, type Lever, type Line, leversOf, statLine } from './lines.ts';
import type { Change } from './types.ts';
import { Walk } from './walk.ts';

/** A course is the moves that follow one measurement of the whole game. */
const MOST_COURSES = 8;
const MOST_MOVES = 20;
/** A card within this share of the margin is left where it is. */
const LANDED = 5 / 6;
/** How often other stats are tried when one rung jumps clean over the margin. */
const MOST_DETOURS = 4;
/** Touching one more number counts as much as moving one across this share of its column's usual values. */
const TOUCH = 0.25;
/** A number that grows or shrinks this many times makes another card. Reining in a stray one does not count. */
const DRASTIC = 2;

interface Visit extends Reading {
  readonly setting: Setting;
}

/** One card's numbers, and the search for better ones. It measures nothing: it is told each reading. */
export class Patient {
  readonly printed: Setting;
  setting: Setting;
  /** Those of the present course. */
  #visits: Visit[] = [];
  /** Where the last course ended, if it failed. */
  #stuck: Visit | undefined;
  #walk: Walk | undefined;
  #abilityLines: Line[] | undefined;
  #detours = 0;
  #courses = 0;

  constructor(
    readonly card: CardIndex,
    readonly knobs: readonly Knob[],
    private readonly margin: number,
  ) {
    this.printed = knobs.map(({ start }) => start);
    this.setting = this.printed;
  }

  get changes(): Change[] {
    return changesOf(this.knobs, this.setting);
  }

  get drastic(): boolean {
    return this.knobs.some(({ ladder, start, usual }, knob) => {
      const place = this.setting[knob];
      const reined = Math.max(usual[0], Math.min(usual[1], start));
      if ((place - start) * (place - reined) <= 0) return false;
      const sizes = [ladder[start], ladder[reined]].map(Math.abs);
      const size = Math.abs(ladder[place]);
      return size >= DRASTIC * Math.max(...sizes) || DRASTIC * size <= Math.min(...sizes);
    });
  }

  /** After a failure, it is worth another course only when changes to other cards have surely moved it. */
  treatable({ impact, error }: Reading): boolean {
    const stuck = this.#stuck;
    if (this.knobs.length === 0 || this.#courses >= MOST_COURSES) return false;
    return stuck === undefined || Math.abs(impact - stuck.impact) > 3 * Math.hypot(error, stuck.error);
  }

  /** Begins a course of moves. `probe` gives a rough impact at a setting, always on the same deals. */
  async admit(impact: number, probe: (setting: Setting) => Promise<number | undefined>): Promise<void> {
    this.#courses++;
    [this.#visits, this.#stuck, this.#abilityLines, this.#detours] = [[], undefined, undefined, 0];
    const side = Math.sign(impact);
    const walk = this.#walk;
    if (walk !== undefined && (walk.line.side === side || walk.at > 0)) return walk.forget();
    const from = this.setting;
    const levers = leversOf(this.knobs, from, side);
    this.#walk = new Walk(statLine(levers, from, side));
    if (levers.length < 2 || levers.some(({ near }) => near !== undefined)) return;

    // Only play can tell which stat matters: in some games, none but the card's best does.
    const before = (await probe(from)) ?? impact;
    const need = Math.abs(impact) - AIM * this.margin;
    const tried: { lever: Lever; slope: number; cost: number }[] = [];
    for (const lever of levers) {
      const rungs = Math.abs(lever.far - from[lever.knob]);
      const effect = Math.max(0, side * (before - ((await probe(from.with(lever.knob, lever.far))) ?? before)));
      const size = TOUCH + (rungs / lever.width) * Math.min(1, need / effect);
      tried.push({ lever, slope: effect / rungs, cost: size * Math.max(1, need / (effect + 1e-6)) ** 2 });
    }
    tried.sort((a, b) => a.cost - b.cost);
    this.#walk = new Walk(
      statLine(
        tried.map(({ lever }) => lever),
        from,
        side,
        tried[0].slope,
      ),
    );
  }

  /** Takes the reading at the present setting. Gives whether it has moved to another that needs measuring. */
  move(reading: Reading): boolean {
    const { impact } = reading;
    this.#visits.push({ ...reading, setting: this.setting });
    if (Math.abs(impact) <= LANDED * this.margin) return false;
    if (this.#visits.length > MOST_MOVES) return this.giveUp();
    const side = Math.sign(impact);
    const walk = this.#walk as Walk;
    const result = this.#step(walk, impact);
    if (result === 'moved') return true;
    if (Math.abs(impact) <= this.margin) return false;
    if (result === 'ended' && side === walk.line.side && this.#detours === 0) return this.#tryAbility(impact);

    const neighbour = result === 'ended' ? this.setting : walk.line.settings[result];
    const there = this.#visits.findLast(({ setting }) => setting === neighbour);
    if (result !== 'ended' && there !== undefined && Math.abs(there.impact) <= this.margin) {
      [walk.at, this.setting] = [result, neighbour];
      return false;
    }
    const others = leversOf(this.knobs, this.setting, side).filter(
      ({ knob }) => neighbour[knob] === this.setting[knob],
    );
    const detour = statLine(others, this.setting, side);
    return (this.#detours++ < MOST_DETOURS && this.#follow(detour, impact)) || this.#tryAbility(impact);
  }

  /** Takes back a move that the sheets do not allow. */
  retreat(to: Setting): void {
    this.#walk?.retreat();
    this.setting = to;
  }

  /** Ends the course at the best setting seen, or where it began if none was surely better. */
  giveUp(): false {
    const [first] = this.#visits;
    const [best] = this.#visits.toSorted((a, b) => Math.abs(a.impact) - Math.abs(b.impact));
    const gain = Math.abs(first.impact) - Math.abs(best.impact);
    const better = Math.abs(best.impact) <= this.margin || gain > 2 * Math.hypot(first.error, best.error);
    this.#stuck = better ? best : first;
    this.adopt(this.#stuck.setting);
    return false;
  }

  /** Takes a setting that is off its line. */
  adopt(setting: Setting): void {
    this.setting = setting;
    this.#walk = undefined;
  }

  #step(walk: Walk, impact: number): ReturnType<Walk['step']> {
    // A card that keeps drifting out is aimed at the middle.
    const result = walk.step(impact, this.#courses <= 2 ? AIM * this.margin : 0);
    if (result === 'moved') this.setting = walk.line.settings[walk.at];
    return result;
  }

  #follow(line: Line, impact: number): boolean {
    this.#walk = new Walk(line);
    return this.#step(this.#walk, impact) === 'moved';
  }

  #tryAbility(impact: number): boolean {
    this.#abilityLines ??= abilityLines(this.knobs, this.setting, Math.sign(impact));
    for (let line = this.#abilityLines.shift(); line !== undefined; line = this.#abilityLines.shift())
      if (this.#follow(line, line.side * Math.abs(impact))) return true;
    return this.giveUp();
  }
}
