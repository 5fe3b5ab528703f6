import type { CardIndex } from '../../core/ruleset.ts';
import { type Environment, type FantasyFacts, valuesIn } from './content.ts';
import type { HeldCard } from './duel/view.ts';

/**
 * Every card's stats in one environment, or as printed, worked out once so that play only looks them up.
 * Play compares ranks: whole numbers in the same order as the values, which may be decimal.
 */
export class ValueTable {
  /** By card: its highest stat (the first, on a tie), and that stat's rank. */
  readonly bestStat: Int32Array;
  readonly bestRank: Int32Array;
  private readonly stats: number;
  private readonly numbers: Float64Array;
  private readonly ranks: Int32Array;
  private readonly heldCards: HeldCard[] = [];

  constructor(facts: FantasyFacts, environment?: Environment) {
    this.stats = facts.stats.length;
    this.numbers = Float64Array.from(facts.cards.flatMap((card) => valuesIn(facts, card, environment)));
    const rankOf = new Map(Array.from(this.numbers.toSorted(), (value, rank) => [value, rank]));
    this.ranks = Int32Array.from(this.numbers, (value) => rankOf.get(value) as number);
    this.bestRank = Int32Array.from(facts.cards, (_, card) => Math.max(...this.#row(this.ranks, card)));
    this.bestStat = this.bestRank.map((rank, card) => this.#row(this.ranks, card).indexOf(rank));
  }

  #row(table: Float64Array | Int32Array, card: CardIndex): number[] {
    return Array.from(table.subarray(card * this.stats, (card + 1) * this.stats));
  }

  rank(card: CardIndex, stat: number): number {
    return this.ranks[(Math.imul(card, this.stats) + stat) | 0];
  }

  values(card: CardIndex): readonly number[] {
    return this.held(card).values;
  }

  /** Always the same object, so that views share it and are quick to build and to compare. */
  held(card: CardIndex): HeldCard {
    this.heldCards[card] ??= { card, values: this.#row(this.numbers, card) };
    return this.heldCards[card];
  }
}
