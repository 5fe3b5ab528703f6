import { below, pick, type Rng } from '../../../core/rng.ts';
import type { CardIndex, Trial } from '../../../core/ruleset.ts';
import { Urn } from '../../../core/urn.ts';
import type { FantasyFacts } from '../content.ts';

/** Every copy of every card, and how the cards compare. */
export class Pack {
  /** A card for each copy, in sheet order. */
  readonly copies: readonly CardIndex[];
  /**
   * The cards dealt to each player. No round reaches deeper into a pile than the round limit, so the rest of a
   * larger pack is left out, which changes no result.
   */
  readonly each: number;
  /** Both piles, and the odd card of a pack that is dealt whole. */
  readonly inPlay: number;
  readonly stats: number;
  /** By card, then stat: its value, negated where lower is better. */
  readonly #merits: Float64Array;
  /** By card, then stat: the copies that it beats, less those that beat it. */
  readonly #margins: Int32Array;
  /** By stat. */
  readonly #ranges: { readonly worst: number; readonly best: number }[] = [];
  readonly #urn: Urn;
  readonly #dealt: Int32Array;

  constructor({ cards, stats }: Omit<FantasyFacts, 'environments'>, pool: readonly CardIndex[], roundLimit: number) {
    this.copies = pool.flatMap((card) => Array<CardIndex>(cards[card].copies).fill(card));
    this.inPlay = Math.min(this.copies.length, 2 * roundLimit);
    this.each = this.inPlay >> 1;
    this.stats = stats.length;
    this.#merits = new Float64Array(cards.length * stats.length);
    this.#margins = new Int32Array(this.#merits.length);
    for (const [stat, { id, lowerIsBetter }] of stats.entries()) {
      for (const card of pool)
        this.#merits[card * this.stats + stat] = (lowerIsBetter ? -1 : 1) * cards[card].stats[id];
      this.#rank(stat, pool);
    }
    this.#urn = new Urn([...this.copies.keys()]);
    this.#dealt = new Int32Array(this.inPlay);
  }

  #rank(stat: number, pool: readonly CardIndex[]): void {
    const sorted = Float64Array.from(this.copies, (card) => this.#merit(card, stat)).sort();
    const margins = new Map<number, number>();
    for (let from = 0, to = 0; from < sorted.length; from = to) {
      while (sorted[to] === sorted[from]) to++;
      margins.set(sorted[from], from - (sorted.length - to));
    }
    for (const card of pool) this.#margins[card * this.stats + stat] = margins.get(this.#merit(card, stat)) as number;
    this.#ranges.push({ worst: sorted[0], best: sorted[sorted.length - 1] });
  }

  #merit(card: CardIndex, stat: number): number {
    return this.#merits[card * this.stats + stat];
  }

  /** 1 if `card` beats `other` on the stat, -1 if it loses, and 0 on a tie. */
  compare(card: CardIndex, other: CardIndex, stat: number): number {
    const own = this.#merit(card, stat);
    const theirs = this.#merit(other, stat);
    return +(own > theirs) - +(own < theirs);
  }

  /** The sum of `compare` over the whole pack. */
  margin(card: CardIndex, stat: number): number {
    return this.#margins[card * this.stats + stat];
  }

  /** Where a value lies between the pack's worst, 0, and its best, 1. */
  standing(card: CardIndex, stat: number): number {
    const { worst, best } = this.#ranges[stat];
    return best === worst ? 0 : (this.#merit(card, stat) - worst) / (best - worst);
  }

  /** Seat 0's pile, then seat 1's, then any odd card. The next deal overwrites it. */
  deal(rng: Rng, trial?: Trial): Int32Array {
    const dealt = this.#dealt;
    this.#urn.draw(rng, dealt);
    const place = trial === undefined ? -1 : this.#plant(rng, trial);
    for (let at = 0; at < dealt.length; at++) dealt[at] = this.copies[dealt[at]];
    // The other cards stay where they are, so the stand-in may be a second copy of one of them.
    if (trial !== undefined) {
      const standIn = this.#otherThan(trial.card, rng);
      if (!trial.holds) dealt[place] = standIn;
    }
    return dealt;
  }

  /** Swaps one copy of the card into a random place in the seat's pile, and gives that place. */
  #plant(rng: Rng, { seat, card }: Trial): number {
    const first = this.copies.indexOf(card);
    const copy = first + below(rng, this.copies.lastIndexOf(card) + 1 - first);
    const place = seat * this.each + below(rng, this.each);
    const from = this.#dealt.indexOf(copy);
    if (from >= 0) this.#dealt[from] = this.#dealt[place];
    this.#dealt[place] = copy;
    return place;
  }

  #otherThan(card: CardIndex, rng: Rng): CardIndex {
    let other = card;
    while (other === card && this.copies[0] !== this.copies.at(-1)) other = pick(rng, this.copies);
    return other;
  }
}
