import { sampleCorrelation } from 'simple-statistics';
import { note, type Section } from './parts.ts';
import { scatter } from './scatter.ts';
import type { Subject } from './subject.ts';

/** A weaker correlation is not worth a designer's notice. */
const LEAST_TREND = 0.4;

export function valueSection(subject: Subject): Section {
  const { cards, margin } = subject.balance;
  const byCost = new Set(cards.map(({ id }) => subject.card(id).stats.cost ?? 0)).size > 1;
  const measure = byCost ? 'cost' : 'score';
  const values = cards.map(({ id }) => (byCost ? (subject.card(id).stats.cost ?? 0) : subject.card(id).score));
  const impacts = cards.map(({ impact }) => impact);
  const head = { id: 'value', title: `Impact against ${measure}` };
  if (new Set(values).size < 2)
    return { ...head, answer: 'Every card has the same cost and score, so there is nothing to compare.' };

  const correlation = sampleCorrelation(values, impacts);
  const trend = Math.abs(correlation) > Math.max(LEAST_TREND, 2 / Math.sqrt(cards.length)) ? Math.sign(correlation) : 0;

  const answers = byCost
    ? [
        'Cheap cards tend to help more than expensive ones.',
        'No cost is clearly a better buy than another.',
        'Expensive cards tend to help more than cheap ones.',
      ]
    : [
        'Cards that look stronger on paper tend to do worse in play.',
        'How strong a card looks on paper says little about how it plays.',
        'Cards that look stronger on paper tend to be stronger in play.',
      ];
  const axis = byCost ? 'Cost' : 'Score on paper';
  const label = `Each card’s impact against its ${measure}. ${answers[trend + 1]}`;
  const meaning = byCost
    ? 'If costs are right, cards of every cost sit in the green fair zone. Impact is for a card held from the start, which can favour cheap cards.'
    : 'A card’s score is a rough guess at its strength, from its printed numbers and rules alone.';
  return {
    ...head,
    wide: true,
    answer: answers[trend + 1],
    body: [
      scatter({ cards, values, margin, axis, label, trend: trend !== 0 }),
      note(`${meaning}${trend === 0 ? '' : ' The dashed line is the trend.'}`),
    ],
  };
}
