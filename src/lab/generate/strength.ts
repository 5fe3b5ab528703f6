import { max, mean } from 'simple-statistics';
import type { Card } from '../../core/cards.ts';
import type { Game } from '../../core/game.ts';

export type Strength = (card: Card) => number;

/**
 * What the generators rank cards by: their scores. Card Fantasy's score is a card's highest stat and its abilities, which
 * ties many cards and ignores a stat's scale. There, each stat counts by how many of the game's cards it beats.
 */
export function strengthIn({ ruleset, cards, stats }: Game): Strength {
  if (ruleset !== 'fantasy') return ({ score }) => score;
  const columns = stats.map(({ id, lowerIsBetter }) => {
    const sign = lowerIsBetter ? -1 : 1;
    const sorted = cards.map((card) => sign * card.stats[id]).sort((a, b) => a - b);
    const marks = Array.from({ length: 100 }, (_, at) => sorted[Math.floor((at * sorted.length) / 100)]);
    return (card: Card): number => marks.filter((mark) => mark < sign * card.stats[id]).length;
  });
  const known = new WeakMap<Card, number>();
  return (card) => {
    if (!known.has(card)) {
      const ranks = columns.map((rankOf) => rankOf(card));
      const abilities = card.abilities.length === 0 ? 0 : card.score - max(Object.values(card.stats));
      known.set(card, (max(ranks) + 2 * mean(ranks)) / 3 + abilities / 2);
    }
    return known.get(card) as number;
  };
}
