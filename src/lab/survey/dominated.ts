import type { Game } from '../../core/game.ts';
import type { CardIndex } from '../../core/ruleset.ts';
import { groupBy } from '../../core/tally.ts';
import { traitsIn } from './traits.ts';

/** `by` is the same as `card` in all that matters, with no number worse and some better. */
export interface Dominated {
  readonly card: CardIndex;
  readonly by: CardIndex;
}

/** A tree that halves its cards by one stat after another, so that a search skips any half with nothing better. */
interface Branch {
  /** By stat: the best value below here. Higher is always better. */
  readonly best: readonly number[];
  readonly card?: CardIndex;
  readonly halves?: readonly Branch[];
}

function grow(leaves: readonly Branch[], depth: number): Branch {
  if (leaves.length === 1) return leaves[0];
  const stat = depth % leaves[0].best.length;
  const sorted = leaves.toSorted((a, b) => b.best[stat] - a.best[stat]);
  const middle = sorted.length >> 1;
  const halves = [grow(sorted.slice(0, middle), depth + 1), grow(sorted.slice(middle), depth + 1)];
  return { best: halves[0].best.map((value, at) => Math.max(value, halves[1].best[at])), halves };
}

function findBetter({ best, card, halves }: Branch, values: readonly number[]): CardIndex | undefined {
  if (best.some((value, at) => value < values[at]) || best.every((value, at) => value === values[at])) return undefined;
  return halves === undefined ? card : (findBetter(halves[0], values) ?? findBetter(halves[1], values));
}

/** In sheet order. */
export function dominatedIn(game: Game, pool: readonly CardIndex[]): Dominated[] {
  const traitsOf = traitsIn(game);
  const valuesOf = (card: CardIndex): number[] =>
    game.stats.map(({ id, lowerIsBetter }) => (game.cards[card].stats[id] ?? 0) * (lowerIsBetter ? -1 : 1));
  const found = [...groupBy(pool, (card) => traitsOf(game.cards[card])).values()].flatMap((alike) => {
    const leaves = alike.map((card) => ({ card, best: valuesOf(card) }));
    const tree = grow(leaves, 0);
    return leaves.flatMap(({ card, best }) => {
      const by = findBetter(tree, best);
      return by === undefined ? [] : { card, by };
    });
  });
  return found.sort((a, b) => a.card - b.card);
}
