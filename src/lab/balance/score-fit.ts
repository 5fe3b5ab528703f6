/** How well the scores on paper foretell the impacts that were measured. */

import { mean, sampleCorrelation } from 'simple-statistics';
import type { Card } from '../../core/cards.ts';
import { groupBy } from '../../core/tally.ts';
import { Z_95 } from '../intervals.ts';
import type { CardImpact, ScoreFit } from './types.ts';

/** A card's score and impact, each less the mean of the cards of its cost. */
export interface Residual {
  readonly card: CardImpact;
  readonly cost: number;
  readonly score: number;
  readonly impact: number;
}

/** A tier is a price too. In a game with neither, every card costs the same. */
export function costOf({ stats }: Card): number {
  return stats.cost ?? stats.tier ?? 0;
}

export const haveCosts = (cards: readonly Card[]): boolean => new Set(cards.map(costOf)).size > 1;

/** By cost. A card that is alone at its cost has nothing to be compared with, and is left out. */
export function residualsOf(cards: readonly Card[], impacts: readonly CardImpact[]): Residual[][] {
  const costs = new Map(cards.map((card) => [card.id, costOf(card)]));
  const groups = [...groupBy(impacts, ({ id }) => costs.get(id) ?? 0)].filter(([, group]) => group.length > 1);
  return groups.map(([cost, group]) => {
    const [score, impact] = [mean(group.map((card) => card.score)), mean(group.map((card) => card.impact))];
    return group.map((card) => ({ card, cost, score: card.score - score, impact: card.impact - impact }));
  });
}

/** Null when the cards of equal cost are too few, or too alike, to say. */
export function scoreFit(cards: readonly Card[], impacts: readonly CardImpact[]): ScoreFit | null {
  const groups = residualsOf(cards, impacts);
  const all = groups.flat();
  // Each cost's mean takes one degree of freedom, and Fisher's interval two more.
  const freedom = all.length - groups.length - 2;
  const varies = (measure: 'score' | 'impact'): boolean => all.some((card) => Math.abs(card[measure]) > 1e-9);
  if (freedom < 1 || !varies('score') || !varies('impact')) return null;
  const measured = sampleCorrelation(
    all.map(({ score }) => score),
    all.map(({ impact }) => impact),
  );
  const correlation = Math.max(-1, Math.min(1, measured));
  const bound = (side: number): number => Math.tanh(Math.atanh(correlation) + (side * Z_95) / Math.sqrt(freedom));
  return { correlation, low: bound(-1), high: bound(1), cards: all.length, byCost: haveCosts(cards) };
}
