import type { Line } from './lines.ts';

/** A card this far from its aim has its stray numbers reined in at one stroke. */
const GROSS = 0.1;
/** The most that a step may grow on the one before, since impacts level off. */
const MOST_GROWTH = 2;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, Math.round(value)));

/** A search along a line for the place where a card's impact meets an aim, by the secant method. */
export class Walk {
  at = 0;
  /** By place: how far the impact was short of the aim. Below 0, the place is too far along. */
  readonly #gaps = new Map<number, number>();
  #previous = 0;
  #end: number;
  #slope: number;

  constructor(readonly line: Line) {
    this.#end = line.settings.length - 1;
    this.#slope = line.slope;
  }

  /** Readings go stale as the other cards change. Only their slope is kept, if it is steeper than was guessed. */
  forget(): void {
    const [first, ...later] = this.#gaps;
    for (const [place, gap] of later) this.#slope = Math.max(this.#slope, (first[1] - gap) / (place - first[0]));
    this.#gaps.clear();
  }

  /** Takes back the last step, and ends the line before the place that it reached. */
  retreat(): void {
    if (this.at > this.#previous) this.#end = this.at - 1;
    this.at = this.#previous;
  }

  /** Moves on, given the impact here. If it cannot, gives the neighbouring place when the aim lies between the two. */
  step(impact: number, aim: number): 'moved' | 'ended' | number {
    const { at, line } = this;
    const gap = line.side * impact - aim;
    const way = gap > 0 ? 1 : -1;
    const room = way > 0 ? this.#end - at : at;
    this.#gaps.set(at, gap);
    if (room === 0) return 'ended';
    const [across] = [...this.#gaps]
      .filter(([place, other]) => way * (place - at) > 0 && way * other <= 0)
      .sort(([a], [b]) => way * (a - b));
    if (across?.[0] === at + way) return at + way;
    const steps = across === undefined ? this.#stride(gap) : this.#between(gap, ...across);
    this.#previous = at;
    this.at += way * Math.min(steps, room);
    return 'moved';
  }

  #between(gap: number, place: number, other: number): number {
    const distance = Math.abs(place - this.at);
    // Beyond the usual values an impact hardly changes, so a straight line through them would mislead.
    if (place < this.line.stray && this.at >= this.line.stray) return Math.min(distance >> 1, this.#guess(gap));
    return clamp(distance * Math.max(0.2, Math.min(0.8, gap / (gap - other))), 1, distance - 1);
  }

  #stride(gap: number): number {
    const { stray } = this.line;
    if (this.at === 0) return Math.max(this.#guess(gap), Math.abs(gap) > GROSS ? stray : 0);
    const before = this.#gaps.get(this.#previous);
    if (before === undefined || (this.#previous === 0 && this.at === stray)) return this.#guess(gap);
    const distance = Math.max(1, Math.abs(this.at - this.#previous));
    const progress = Math.max(Math.abs(before) - Math.abs(gap), Math.abs(gap) / MOST_GROWTH);
    return clamp((distance * Math.abs(gap)) / progress, 1, MOST_GROWTH * distance);
  }

  #guess(gap: number): number {
    return Math.max(1, Math.round(Math.min(Math.abs(gap), GROSS) / this.#slope));
  }
}
