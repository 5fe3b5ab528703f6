import { haveCosts, residualsOf } from '../lab/balance/score-fit.ts';
import { sayFit, signed } from './figures.ts';
import { folded, note, type Section, table } from './parts.ts';
import { scatter } from './scatter.ts';
import type { Subject } from './subject.ts';

const MOST_ROWS = 300;

export function scoreSection({ game, balance }: Subject): Section {
  const { scoreFit, margin } = balance;
  const byCost = haveCosts(game.cards);
  const head = { id: 'score', title: byCost ? 'Score among cards of equal cost' : 'Score as a forecast' };
  if (scoreFit === null)
    return { ...head, answer: `Too few cards ${byCost ? 'share a cost and ' : ''}differ in score to tell.` };
  const groups = residualsOf(game.cards, balance.cards);
  const answer = sayFit(scoreFit);
  // With one cost, the section before this one has drawn the same chart.
  if (groups.length === 1) return { ...head, answer };
  const all = groups.flat().sort((a, b) => b.card.impact - a.card.impact);
  const rows = all
    .toSorted((a, b) => a.cost - b.cost || b.score - a.score)
    .slice(0, MOST_ROWS)
    .map(({ card, cost }) => [card.name, String(cost), String(card.score), signed(card.impact)]);
  const chart = scatter({
    cards: all.map(({ card }) => card),
    values: all.map(({ score }) => score),
    margin,
    axis: 'Score, less the mean at its cost',
    label: `Each card’s impact against its score. ${answer}`,
    trend: scoreFit.low > 0 || scoreFit.high < 0,
  });
  return {
    ...head,
    wide: true,
    answer,
    body: [
      chart,
      note(
        'A correlation of 1 would mean that the score foretells a card’s impact exactly, and 0 not at all. Noise in the measured impacts lowers it, so more matches may raise it.',
      ),
      folded('Scores and impacts, by cost', table('Scores and impacts', ['Card', 'Cost', 'Score', 'Impact'], rows)),
    ],
  };
}
