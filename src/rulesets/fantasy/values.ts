import type { CardIndex } from '../../core/ruleset.ts';
import { type Environment, type FantasyFacts, valuesIn } from './content.ts';

/** Every card's stats in one environment, or as printed, worked out once so that play only looks them up. */
export class ValueTable {
  readonly #stats: number;
  readonly #values: Float64Array;
  /** By card: its highest stat (the first, on a tie), and that stat's value. */
  readonly bestStat: Int32Array;
  readonly bestValue: Float64Array;

  constructor(facts: FantasyFacts, environment?: Environment) {
    const { cards, stats } = facts;
    this.#stats = stats.length;
    this.#values = new Float64Array(cards.length * stats.length);
    this.bestStat = new Int32Array(cards.length);
    this.bestValue = new Float64Array(cards.length);
    for (const [index, card] of cards.entries()) {
      const values = valuesIn(facts, card, environment);
      this.#values.set(values, index * stats.length);
      this.bestValue[index] = Math.max(...values);
      this.bestStat[index] = values.indexOf(this.bestValue[index]);
    }
  }

  value(card: CardIndex, stat: number): number {
    return this.#values[card * this.#stats + stat];
  }

  values(card: CardIndex): number[] {
    return Array.from(this.#values.subarray(card * this.#stats, (card + 1) * this.#stats));
  }
}
